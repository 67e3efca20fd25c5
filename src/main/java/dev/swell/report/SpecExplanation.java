package dev.swell.report;

import dev.swell.cluster.spec.GitLocation;
import dev.swell.cluster.spec.Layer;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A cluster's merged spec, with the file and line that each value came from. */
public record SpecExplanation(Spec spec, GitLocation gitops) {
    private static final int WIDEST = 60;

    private record Line(String text, String origin) {}

    private Mapping document() {
        Mapping fields = spec.written().with("extends", null);
        if (gitops.known() && spec.gitops().path().isEmpty()) {
            fields = fields.with(List.of("gitops", "path"), gitops.path());
        }
        Scalar name = new Scalar(spec.name(), Scalar.Kind.STRING, spec.namePosition());
        return Mapping.of(
                "apiVersion",
                Spec.API_VERSION,
                "kind",
                "Cluster",
                "metadata",
                Mapping.builder()
                        .put("name", name)
                        .putUnlessEmpty("labels", spec.labels().mapped((key, label) -> asRead(label)))
                        .build(),
                "spec",
                fields);
    }

    /** A label is text, so {@code region: no} must not be shown as false. */
    private static Node asRead(Node label) {
        return label.isSet()
                        && label instanceof Scalar scalar
                        && !scalar.canonical().equals(scalar.text())
                ? new Scalar(scalar.text(), Scalar.Kind.STRING, scalar.position())
                : label;
    }

    /** YAML, with the origins as comments. */
    public String text(TerminalStyle style) {
        List<Line> lines = new ArrayList<>();
        block(document(), "", lines);
        int width = lines.stream()
                .mapToInt(line -> line.text().length())
                .filter(n -> n <= WIDEST)
                .max()
                .orElse(0);
        StringBuilder out = new StringBuilder();
        spec.origin().layers().forEach(layer -> out.append(style.dim("# layer " + layer.file()))
                .append('\n'));
        for (Line line : lines) {
            out.append(line.text());
            if (!line.origin().isEmpty()) {
                out.append(" ".repeat(Math.max(0, width - line.text().length()) + 2))
                        .append(style.dim("# " + line.origin()));
            }
            out.append('\n');
        }
        return out.toString();
    }

    private static void block(Node node, String indent, List<Line> lines) {
        node.entries().forEach((key, value) -> line(indent + inline(Scalar.of(key)) + ":", value, indent, lines));
        node.items().forEach(item -> line(indent + "-", item, indent, lines));
    }

    private static void line(String lead, Node value, String indent, List<Line> lines) {
        if (isLeaf(value)) {
            lines.add(new Line(lead + " " + inline(value), value.position().toString()));
        } else {
            lines.add(new Line(lead, ""));
            block(value, indent + "  ", lines);
        }
    }

    private static boolean isLeaf(Node node) {
        return node.entries().isEmpty() && node.items().isEmpty();
    }

    private static String inline(Node leaf) {
        return leaf.text().contains("\n") ? Json.write(leaf) : Yaml.write(leaf).strip();
    }

    public Mapping json() {
        List<Mapping> origins = new ArrayList<>();
        origins(document(), List.of(), origins);
        return Mapping.of(
                "cluster", spec.name(),
                "layers", spec.origin().layers().stream().map(Layer::file).toList(),
                "merged", document(),
                "origins", origins);
    }

    private static void origins(Node node, List<Object> path, List<Mapping> origins) {
        if (isLeaf(node) && node.position().known()) {
            origins.add(Mapping.of(
                    "path",
                    path,
                    "file",
                    node.position().file(),
                    "line",
                    node.position().line()));
        }
        node.entries().forEach((key, value) -> origins(value, below(path, key), origins));
        for (int i = 0; i < node.items().size(); i++) {
            origins(node.items().get(i), below(path, i), origins);
        }
    }

    private static List<Object> below(List<Object> path, Object step) {
        return Stream.concat(path.stream(), Stream.of(step)).toList();
    }
}
