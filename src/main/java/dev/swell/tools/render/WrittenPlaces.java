package dev.swell.tools.render;

import dev.swell.argocd.ApplicationSource;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import dev.swell.source.manifests.ManifestReader;
import dev.swell.source.manifests.RenderRequest;
import dev.swell.source.manifests.RenderedSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Gives rendered objects the positions in the user's files that findings should point at. */
final class WrittenPlaces {
    private final RenderRequest request;
    private final Map<List<String>, Mapping> written = new HashMap<>();
    private final Map<String, List<String>> templates = new HashMap<>();

    /** @param read the same source as far as it can be read with no program */
    WrittenPlaces(RenderRequest request, RenderedSource read) {
        this.request = request;
        for (Mapping object : read.objects()) {
            if (object.position().known()) {
                written.put(identity(object, true), object);
                written.putIfAbsent(identity(object, false), object);
            }
        }
    }

    private static List<String> identity(Node object, boolean whole) {
        return List.of(
                object.get("kind").text(),
                object.at("metadata", "name").text(),
                whole ? object.at("metadata", "namespace").text() : "*");
    }

    /** Where a source says what to render: its version, which is what a bump changes, or else its path. */
    static Position of(RenderRequest request) {
        ApplicationSource source = request.source();
        return (request.folder() == null ? source.targetRevision().position() : Position.NONE)
                .or(source.path().position())
                .or(source.chart().position())
                .or(source.node().position());
    }

    Mapping locate(Mapping object, String template) {
        Mapping original = written.getOrDefault(identity(object, true), written.get(identity(object, false)));
        if (original != null) {
            return all(object, original, original.position()).asMapping();
        }
        Position at = inTemplate(template, object.get("kind").text()).or(of(request));
        // The schema of a CRD is most of a chart, and nothing points into it.
        return place(object, Node.ABSENT, at, object.get("kind").text().endsWith("Definition") ? 2 : Integer.MAX_VALUE)
                .asMapping();
    }

    /** The line of a template in the checkout that names this kind, or else its first. */
    private Position inTemplate(String template, String kind) {
        Path folder = request.folder();
        Path file = folder == null || template.isEmpty()
                ? null
                : folder.resolve(template).normalize();
        if (file == null || !Files.isRegularFile(file) || !request.repository().contains(file)) {
            return Position.NONE;
        }
        List<String> lines =
                templates.computeIfAbsent(template, key -> Objects.toString(new ManifestReader().text(file), "")
                        .lines()
                        .toList());
        return new Position(file.toString(), Math.max(0, lines.indexOf("kind: " + kind)) + 1, 1);
    }

    /** A tree in which each node stands where the same node of another does, or else where its parent does. */
    static Node all(Node node, Node original, Position parent) {
        return place(node, original, parent, Integer.MAX_VALUE);
    }

    private static Node place(Node node, Node original, Position parent, int depth) {
        Position at = original.position().or(parent);
        if (depth == 0) {
            return node;
        } else if (node instanceof Mapping) {
            Mapping.Builder placed = Mapping.builder(at, node.entries().size());
            node.entries()
                    .forEach((key, value) -> placed.put(
                            key,
                            place(value, original.get(key), at, depth - 1),
                            original.asMapping().keyPosition(key).or(at)));
            return placed.build();
        } else if (node instanceof Sequence) {
            List<Node> items = new ArrayList<>();
            for (Node item : node.items()) {
                items.add(place(
                        item,
                        items.size() < original.items().size()
                                ? original.items().get(items.size())
                                : Node.ABSENT,
                        at,
                        depth - 1));
            }
            return new Sequence(items, at);
        }
        return node instanceof Scalar scalar ? new Scalar(scalar.text(), scalar.kind(), at) : node;
    }

    /** Where the longest start of a path is written among some values. */
    static Position ofValue(Mapping values, List<String> path) {
        Position found = Position.NONE;
        Node node = values;
        for (String key : path) {
            boolean index = key.matches("\\d{1,6}")
                    && Integer.parseInt(key) < node.items().size();
            Node next = index ? node.items().get(Integer.parseInt(key)) : node.get(key);
            if (!next.isPresent()) {
                break;
            }
            Position keyAt = index ? Position.NONE : node.asMapping().keyPosition(key);
            Position valueAt = first(next);
            boolean beside = keyAt.file().equals(valueAt.file())
                    && Math.abs(valueAt.line() - keyAt.line()) <= (next instanceof Scalar ? 0 : 1);
            found = (beside ? keyAt : valueAt).or(keyAt).or(found);
            node = next;
        }
        return found;
    }

    /** A tree that was merged keeps the positions of its scalars alone. */
    private static Position first(Node node) {
        return node.position().known()
                ? node.position()
                : node.entries().values().stream()
                        .map(WrittenPlaces::first)
                        .filter(Position::known)
                        .findFirst()
                        .orElse(Position.NONE);
    }
}
