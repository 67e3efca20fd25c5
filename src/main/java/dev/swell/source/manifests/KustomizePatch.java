package dev.swell.source.manifests;

import dev.swell.argocd.LabelSelector;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Sequence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/**
 * One Kustomize patch. Lists are replaced and not merged, which is what Kustomize does for a custom resource.
 *
 * @param body a mapping to merge, or a list of RFC 6902 operations
 * @param target absent if the body names its object
 */
record KustomizePatch(Node body, Node target) {
    /** @param former the metadata that an object had before each kustomization that renamed or moved it */
    List<Mapping> apply(List<Mapping> objects, Function<Mapping, List<Node>> former) {
        List<Mapping> result = new ArrayList<>();
        for (Mapping object : objects) {
            List<Node> known = new ArrayList<>(former.apply(object));
            known.add(object.get("metadata"));
            if (!selects(object, known)) {
                result.add(object);
            } else if (body instanceof Sequence) {
                Node patched = object;
                for (Node operation : body.items()) {
                    patched = operate(patched, operation);
                }
                result.add(patched.asMapping());
            } else if (!body.get("$patch").text().equals("delete")) {
                result.add(object.mergePatch(body.asMapping()
                        .with("apiVersion", null)
                        .with("kind", null)
                        .with(List.of("metadata", "name"), null)
                        .with(List.of("metadata", "namespace"), null)));
            }
        }
        return result;
    }

    /** A body may use any name that its object has had, and a target the first or the present one. */
    private boolean selects(Mapping object, List<Node> known) {
        Node metadata = object.get("metadata");
        if (!target.isSet()) {
            return body.get("kind").equals(object.get("kind"))
                    && known.stream()
                            .anyMatch(one -> body.at("metadata", "name").equals(one.get("name")));
        }
        String apiVersion = object.get("apiVersion").text();
        int slash = apiVersion.indexOf('/');
        return matches("kind", object.get("kind").text())
                && Stream.of(known.get(0), metadata)
                        .anyMatch(one -> matches("name", one.get("name").text()))
                && matches("group", apiVersion.substring(0, Math.max(0, slash)))
                && matches("version", apiVersion.substring(slash + 1))
                && Stream.of(known.get(0), metadata)
                        .anyMatch(
                                one -> matches("namespace", one.get("namespace").textOr("default")))
                && LabelSelector.of(target.get("labelSelector").text()).test(metadata.get("labels"))
                && LabelSelector.of(target.get("annotationSelector").text()).test(metadata.get("annotations"));
    }

    private boolean matches(String field, String text) {
        String pattern = target.get(field).text();
        try {
            return pattern.isEmpty() || pattern.equals(text) || Pattern.matches(pattern, text);
        } catch (PatternSyntaxException e) {
            return false;
        }
    }

    private static Node operate(Node object, Node operation) {
        List<String> path = pointer(operation.get("path"));
        List<String> from = pointer(operation.get("from"));
        return switch (operation.get("op").text()) {
            case "add" -> put(object, path, operation.get("value"), true);
            case "replace" -> put(object, path, operation.get("value"), false);
            case "remove" -> put(object, path, Node.ABSENT, false);
            case "copy" -> put(object, path, get(object, from), true);
            case "move" -> put(put(object, from, Node.ABSENT, false), path, get(object, from), true);
            default -> object;
        };
    }

    private static List<String> pointer(Node path) {
        return Arrays.stream(path.text().split("/", -1))
                .skip(1)
                .limit(100)
                .map(step -> step.replace("~1", "/").replace("~0", "~"))
                .toList();
    }

    private static Node get(Node root, List<String> path) {
        Node node = root;
        for (String step : path) {
            int index = index(node, step);
            node = index < node.items().size() ? node.items().get(index) : node.get(step);
        }
        return node;
    }

    private static Node put(Node node, List<String> path, Node value, boolean insert) {
        if (path.isEmpty()) {
            return value;
        }
        String step = path.get(0);
        Node child = put(get(node, List.of(step)), path.subList(1, path.size()), value, insert);
        if (!(node instanceof Sequence) && !step.equals("-")) {
            return node.asMapping().toBuilder()
                    .put(
                            step,
                            child,
                            path.size() == 1
                                    ? value.position()
                                    : node.asMapping().keyPosition(step))
                    .build();
        }
        List<Node> items = new ArrayList<>(node.items());
        int index = index(node, step);
        if (index < items.size() && !(insert && path.size() == 1)) {
            items.remove(index);
        }
        if (!child.equals(Node.ABSENT)) {
            items.add(index, child);
        }
        return new Sequence(items, node.position());
    }

    private static int index(Node list, String step) {
        int size = list.items().size();
        return step.matches("[0-9]{1,9}") ? Math.min(size, Integer.parseInt(step)) : size;
    }
}
