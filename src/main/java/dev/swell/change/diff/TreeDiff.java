package dev.swell.change.diff;

import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import dev.swell.source.manifests.SecretValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares two trees field by field, and hides what must not be printed. */
final class TreeDiff {
    private static final Pattern VERSION_LABEL = Pattern.compile(
            "(?:.*\\.)?metadata\\.labels(?:\\[helm\\.sh/chart]|\\[app\\.kubernetes\\.io/version]|\\.chart|\\.version)");

    private final SecretValues secrets;
    private final List<FieldDiff> fields = new ArrayList<>();

    private TreeDiff(SecretValues secrets) {
        this.secrets = secrets;
    }

    static List<FieldDiff> of(String path, Node before, Node after, SecretValues secrets) {
        TreeDiff diff = new TreeDiff(secrets);
        diff.walk(path, before, after, false);
        return List.copyOf(diff.fields);
    }

    private void walk(String path, Node before, Node after, boolean secret) {
        if (before.equals(after)) {
            return;
        }
        Map<String, Node> was = children(before, after);
        Map<String, Node> now = children(after, before);
        boolean replaced = before.isSet() && after.isSet() && !before.getClass().equals(after.getClass());
        if ((was.isEmpty() && now.isEmpty()) || replaced) {
            leaf(path, before, after, secret);
            return;
        }
        for (String key : Stream.concat(was.keySet().stream(), now.keySet().stream())
                .distinct()
                .toList()) {
            boolean item = before instanceof Sequence || after instanceof Sequence;
            walk(
                    item ? path + "[" + (secret ? "" : secrets.redact(key)) + "]" : step(path, key),
                    was.getOrDefault(key, Node.ABSENT),
                    now.getOrDefault(key, Node.ABSENT),
                    secret
                            || (!item
                                    && (SecretValues.holdsSecret(before, key)
                                            || SecretValues.holdsSecret(after, key))));
        }
    }

    static String step(String path, String key) {
        return key.contains(".") ? path + "[" + key + "]" : path.isEmpty() ? key : path + "." + key;
    }

    /** A list's items go by their names if all have one, and else by their places. A list of scalars has no children. */
    private static Map<String, Node> children(Node node, Node counterpart) {
        if (!(node instanceof Sequence)) {
            return node.entries();
        }
        Map<String, Node> items = new LinkedHashMap<>();
        boolean named = isNamed(node) && isNamed(counterpart);
        if (Stream.concat(node.items().stream(), counterpart.items().stream())
                .anyMatch(item -> !(item instanceof Scalar))) {
            node.items()
                    .forEach(item -> items.put(named ? item.get("name").text() : Integer.toString(items.size()), item));
        }
        return items;
    }

    private static boolean isNamed(Node list) {
        return list.items().stream()
                        .map(item -> item.get("name").text())
                        .filter(name -> !name.isEmpty())
                        .distinct()
                        .count()
                == list.items().size();
    }

    private void leaf(String path, Node before, Node after, boolean secret) {
        boolean label = VERSION_LABEL.matcher(path).matches() && before.isSet() && after.isSet();
        if (secret
                || (before.isSet()
                        && after.isSet()
                        && !(before instanceof Scalar && after instanceof Scalar)
                        && !isScalars(before, after))) {
            fields.add(new FieldDiff(path, summary(before, secret), summary(after, secret), false));
            return;
        }
        List<String> was = lines(before);
        List<String> now = lines(after);
        List<String> gone = without(was, now);
        List<String> come = without(now, was);
        boolean several =
                Math.max(was.size(), now.size()) > 1 || before instanceof Sequence || after instanceof Sequence;
        if (several && !(gone.isEmpty() && come.isEmpty())) {
            fields.add(new FieldDiff(
                    path,
                    gone.isEmpty() ? null : String.join("\n", gone),
                    come.isEmpty() ? null : String.join("\n", come),
                    false));
        } else {
            boolean quote = was.equals(now);
            fields.add(new FieldDiff(path, whole(before, was, quote), whole(after, now, quote), label));
        }
    }

    private static boolean isScalars(Node before, Node after) {
        return before instanceof Sequence && after instanceof Sequence;
    }

    private static @Nullable String summary(Node node, boolean secret) {
        return !node.isPresent() ? null : secret || node instanceof Scalar ? SecretValues.HIDDEN : node.describe();
    }

    /** @param quote whether the two sides read alike, so that only their types, or a hidden part, can differ */
    private static @Nullable String whole(Node node, List<String> lines, boolean quote) {
        if (!node.isPresent()) {
            return null;
        } else if (lines.size() > 1) {
            return quote ? "(" + lines.size() + " lines, which differ in a hidden part)" : String.join("\n", lines);
        }
        String text = lines.isEmpty() ? "" : lines.get(0);
        boolean string = node instanceof Scalar scalar && scalar.kind() == Scalar.Kind.STRING;
        return string
                ? (quote || text.isEmpty() ? "\"" + text + "\"" : text)
                : text.isEmpty() ? Json.write(node) : text;
    }

    private List<String> lines(Node node) {
        if (node instanceof Sequence) {
            List<String> items = new ArrayList<>();
            boolean follows = false;
            for (String item : node.texts()) {
                // As in a command's "--password", "hunter2".
                items.add(follows ? SecretValues.HIDDEN : secrets.redactValue(item));
                follows = item.matches("--?[\\w.-]+") && SecretValues.looksSecret(item);
            }
            return items;
        }
        return secrets.redactValue(node.text()).lines().toList();
    }

    private static List<String> without(List<String> lines, List<String> others) {
        Map<String, Integer> counts = new HashMap<>();
        others.forEach(line -> counts.merge(line, 1, Integer::sum));
        return lines.stream()
                .filter(line -> counts.merge(line, -1, Integer::sum) < 0)
                .toList();
    }
}
