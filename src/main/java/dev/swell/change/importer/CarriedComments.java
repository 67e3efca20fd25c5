package dev.swell.change.importer;

import dev.swell.argocd.ApplicationSource;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.files.TextFile;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Yaml;
import dev.swell.io.yaml.YamlComments;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Copies the comments on Applications' versions and inline Helm values to the same keys in the text of their spec. */
final class CarriedComments {
    private final YamlComments spec;
    private final Map<String, YamlComments> files = new HashMap<>();
    private final Map<Integer, List<String>> above = new HashMap<>();
    private final Map<Integer, String> beside = new HashMap<>();
    private final Map<Integer, List<String>> below = new HashMap<>();

    /** A flow mapping has several keys on one line, whose comments go to the first. */
    private final Set<List<Object>> taken = new HashSet<>();

    private CarriedComments(String text) {
        spec = new YamlComments(text);
    }

    /** @param text a spec as {@link ImportedSpecWriter} writes it: in block style, with one key on a line */
    static String into(String text, List<ImportedComponent> imported) {
        CarriedComments comments = new CarriedComments(text);
        Node components = Yaml.read(text, Spec.FILE_NAME, Limits.SPEC).get(0).at("spec", "components");
        for (ImportedComponent one : imported) {
            one.found().application().sources().stream()
                    .filter(source -> !source.isRefOnly())
                    .findFirst()
                    .ifPresent(source ->
                            comments.component(source, components.get(one.key()).asMapping()));
        }
        return comments.written(text);
    }

    private void component(ApplicationSource source, Mapping component) {
        taken.clear();
        Position revision = source.targetRevision().position();
        // Only a revision that has its line to itself: the comments above a whole source are not about its version.
        if (component.get("version").isSet()
                && revision.line() != source.repoUrl().position().line()) {
            copy(revision, component.keyPosition("version").line());
        }
        if (!(component.get("values") instanceof Mapping values)) {
            return;
        }
        Mapping helm = source.helm().asMapping();
        int line = component.keyPosition("values").line();
        String field = helm.get("valuesObject").isSet() ? "valuesObject" : "values";
        Position key = helm.keyPosition(field);
        copy(key, line);
        List<String> closing = List.of();
        if (helm.get(field) instanceof Scalar text && text.isSet()) {
            String name = key + " values";
            YamlComments inner = files.computeIfAbsent(name, unused -> new YamlComments(text.text()));
            Yaml.read(text.text(), name, Limits.MANIFESTS).forEach(document -> tree(document, values));
            closing = inner.above(inner.lineCount() + 1);
        } else if (key.line() > 0) {
            tree(helm.get(field), values);
            closing = file(key).map(comments -> comments.closing(key.line())).orElse(List.of());
        }
        below.put(spec.endOfBlock(line), indented(closing, spec.indent(line) + 2));
    }

    private void tree(Node from, Node to) {
        from.entries().forEach((key, value) -> {
            if (to.entries().containsKey(key)) {
                copy(
                        from.asMapping().keyPosition(key),
                        to.asMapping().keyPosition(key).line());
                tree(value, to.get(key));
            }
        });
        for (int i = 0; i < Math.min(from.items().size(), to.items().size()); i++) {
            copy(from.items().get(i).position(), to.items().get(i).position().line());
            tree(from.items().get(i), to.items().get(i));
        }
    }

    private void copy(Position from, int line) {
        if (from.line() > 0 && line > 0 && taken.add(List.of(from.file(), from.line()))) {
            file(from).ifPresent(comments -> {
                above.computeIfAbsent(line, unused -> new ArrayList<>())
                        .addAll(indented(comments.above(from.line()), spec.indent(line)));
                if (!comments.on(from.line()).isEmpty()) {
                    beside.merge(line, " " + comments.on(from.line()), String::concat);
                }
            });
        }
    }

    /** Empty for an Application that was piped in, or is written as JSON. */
    private Optional<YamlComments> file(Position position) {
        String name = position.file();
        if (!files.containsKey(name) && (name.endsWith(".yaml") || name.endsWith(".yml"))) {
            files.put(name, new YamlComments(TextFile.read(Path.of(name), Limits.MANIFESTS)));
        }
        return Optional.ofNullable(files.get(name));
    }

    private static List<String> indented(List<String> comments, int indent) {
        return comments.stream().map(comment -> " ".repeat(indent) + comment).toList();
    }

    private String written(String text) {
        List<String> lines = text.lines().toList();
        List<String> out = new ArrayList<>();
        for (int line = 1; line <= lines.size(); line++) {
            out.addAll(above.getOrDefault(line, List.of()));
            out.add(lines.get(line - 1) + beside.getOrDefault(line, ""));
            out.addAll(below.getOrDefault(line, List.of()));
        }
        return String.join("\n", out) + "\n";
    }
}
