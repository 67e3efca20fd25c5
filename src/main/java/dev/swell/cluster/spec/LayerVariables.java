package dev.swell.cluster.spec;

import dev.swell.catalog.template.InterpolatedString;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import dev.swell.version.Version;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Fills in {@code ${cluster.name}}, {@code ${labels.env}} and inputs, for one cluster. */
final class LayerVariables {
    private final String ownFile;
    private final String cluster;
    private final Mapping labels;
    private final Mapping spec;
    private final BiFunction<Mapping, String, @Nullable Node> defaults;
    private final Set<String> inputsRead = new HashSet<>();
    private final Set<String> reading = new HashSet<>();

    /**
     * @param spec merged, and not yet filled in
     * @param defaults the value of an input that the spec does not give, or null if nothing declares it
     */
    LayerVariables(
            Path ownFile,
            String cluster,
            Mapping labels,
            Mapping spec,
            BiFunction<Mapping, String, @Nullable Node> defaults) {
        this.ownFile = ownFile.toString();
        this.cluster = cluster;
        this.labels = labels;
        this.spec = spec;
        this.defaults = defaults;
    }

    Set<String> inputsRead() {
        return inputsRead;
    }

    /** The inputs that the variables in a tree name. */
    static Set<String> inputsIn(Node tree) {
        Set<String> names = new HashSet<>();
        collectInputs(tree, names);
        return Set.copyOf(names);
    }

    private static void collectInputs(Node node, Set<String> names) {
        node.items().forEach(item -> collectInputs(item, names));
        node.entries().forEach((key, value) -> {
            collectInputs(Scalar.of(key), names);
            collectInputs(value, names);
        });
        if (node.text().contains("${")) {
            Problems reportedWhenFilled = new Problems();
            reportedWhenFilled.attempt(
                    () -> InterpolatedString.of(node.text(), Position.NONE).text(path -> {
                        if (!path.get(0).equals("cluster") && !path.get(0).equals("labels")) {
                            names.add(inInputs(path).get(0));
                        }
                        return Scalar.of("");
                    }));
        }
    }

    /** {@code ${inputs.NAME}} and {@code ${NAME}} are the same. */
    private static List<String> inInputs(List<String> path) {
        return path.get(0).equals("inputs") && path.size() > 1 ? path.subList(1, path.size()) : path;
    }

    /**
     * A layer's spec, with each {@code NAME: VARIABLE} filled in that comes to true or false, since those do not merge
     * as a version does. The same instance if it has none.
     */
    Mapping withSwitchesFilled(Mapping layer) {
        if (!(layer.get("components") instanceof Mapping written)) {
            return layer;
        }
        Mapping components = written.mapped((name, entry) -> {
            if (!(entry instanceof Scalar) || !entry.text().contains("${")) {
                return entry;
            }
            Problems reportedIfItLasts = new Problems();
            Node value = inLayers(entry, reportedIfItLasts);
            return SpecMerge.isFlag(value) ? value : entry;
        });
        return layer.mapped((field, value) -> field.equals("components") ? components : value);
    }

    /** With the texts and keys that came from layers filled in. The cluster's own stay as they are. */
    Node inLayers(Node node, Problems problems) {
        if (node instanceof Scalar scalar) {
            return isTemplate(scalar.text(), scalar.position())
                    ? Objects.requireNonNullElse(problems.attempt(() -> filled(scalar)), scalar)
                    : scalar;
        } else if (node instanceof Sequence list) {
            return list.mapped(item -> inLayers(item, problems));
        } else if (!(node instanceof Mapping)) {
            return node;
        }
        Mapping mapping = node.asMapping().mapped((key, value) -> inLayers(value, problems));
        for (String key : mapping.keys()) {
            if (key.contains("${") && isTemplate(key, mapping.keyPosition(key))) {
                mapping = withKeyFilled(mapping, key, problems);
            }
        }
        return mapping;
    }

    private Mapping withKeyFilled(Mapping mapping, String key, Problems problems) {
        Position at = mapping.keyPosition(key);
        String name = Objects.requireNonNullElse(problems.attempt(() -> text(key, at)), key);
        Mapping rest = mapping.with(key, null);
        // A key that is written out is the more particular of the two, so it wins.
        return Mapping.builder(mapping.position())
                .put(name, mapping.get(key), at)
                .build()
                .mergeKeepingNulls(rest);
    }

    /** The path of a values file, the one text of a cluster's own that has variables. */
    String inPath(Node path) {
        return path.position().file().equals(ownFile) ? text(path.text(), path.position()) : path.text();
    }

    private boolean isTemplate(String text, Position at) {
        return text.contains("${") && !at.file().equals(ownFile);
    }

    private String text(String template, Position at) {
        return InterpolatedString.of(template, at).text(path -> lookup(path, at));
    }

    private Node filled(Scalar template) {
        Position at = template.position();
        return placed(InterpolatedString.of(template.text(), at).value(path -> lookup(path, at)), at);
    }

    /** A path counts from the file that holds the variable, and not from the one that gives its value. */
    private static Node placed(Node value, Position at) {
        return value instanceof Scalar scalar ? new Scalar(scalar.text(), scalar.kind(), at) : value;
    }

    private Node lookup(List<String> path, Position at) {
        String written = "${" + String.join(".", path) + "}";
        Node value =
                switch (path.get(0)) {
                    case "cluster" -> ofCluster(path, written, at);
                    case "labels" ->
                        path.size() == 1 ? labels.mapped((key, label) -> Scalar.of(label.text())) : label(path);
                    default -> input(inInputs(path), written, at);
                };
        if (!value.isSet()) {
            throw new BadInput(at, written + " has no value for the cluster " + cluster + " (" + ownFile + ")");
        }
        return value;
    }

    /** A label's name may hold dots. */
    private Node label(List<String> path) {
        Node label = labels.get(String.join(".", path.subList(1, path.size())));
        return label.isSet() ? Scalar.of(label.text()) : Node.ABSENT;
    }

    private Node ofCluster(List<String> path, String written, Position at) {
        String field = String.join(".", path.subList(1, path.size()));
        if (field.equals("name")) {
            return Scalar.of(cluster);
        } else if (!Spec.CLUSTER_VARIABLES.contains(field)) {
            throw new BadInput(at, "unknown variable " + written + Suggestion.forName(field, Spec.CLUSTER_VARIABLES));
        }
        Version version = Version.tryKubernetes(
                once("kubernetes", spec.get("kubernetes"), at).text());
        return version == null
                ? Node.ABSENT
                : Scalar.of((field.equals("kubernetes") ? version : version.line()).text());
    }

    private Node input(List<String> path, String written, Position at) {
        String name = path.get(0);
        Node given = spec.at("inputs", name);
        Node value = given.isSet() ? once("inputs." + name, given, at) : defaults.apply(deciding(at), name);
        if (value == null) {
            throw new BadInput(
                    at, written + " is not cluster.*, labels.* or an input; write '$${' for the characters themselves");
        }
        inputsRead.add(name);
        return value.at(path, 1);
    }

    /** The spec, with those fields filled in on which the default of an input can depend. */
    private Mapping deciding(Position at) {
        return spec.mapped((field, value) -> switch (field) {
            case "blueprint", "catalogs", "kubernetes" -> once(field, value, at);
            case "inputs" ->
                value.asMapping()
                        .mapped((name, input) ->
                                reading.contains("inputs." + name) ? Node.ABSENT : once("inputs." + name, input, at));
            default -> value;
        });
    }

    /** A field that may itself hold variables. */
    private Node once(String field, Node value, Position at) {
        if (!reading.add(field)) {
            throw new BadInput(at, "spec." + field + " depends on itself");
        }
        try {
            Problems problems = new Problems();
            Node filled = inLayers(value, problems);
            problems.throwIfAny();
            return filled;
        } finally {
            reading.remove(field);
        }
    }
}
