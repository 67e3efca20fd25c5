package dev.swell.catalog;

import dev.swell.catalog.template.Template;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.files.TextFile;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.FieldReader;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import dev.swell.io.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One Component or Blueprint document, with the text of each {@code $file} put in. */
public record CatalogFile(boolean isBlueprint, String name, Mapping spec, Position position) {
    public static final String API_VERSION = "swell.dev/v1alpha1";

    private static final Set<String> MERGED = Set.of("sources", "inputs", "chartDefaults");
    private static final Set<String> ABOUT_OTHERS = Set.of("requires", "conflicts");

    /** The documents in a user's folder, or in one file. */
    public static List<CatalogFile> read(Path path, RepositoryRoot boundary) {
        Problems problems = new Problems();
        List<CatalogFile> found = new ArrayList<>();
        for (Path file :
                Files.isDirectory(path) ? boundary.files(path, ".yaml", ".yml") : List.of(boundary.check(path))) {
            Path folder = file.resolveSibling(".");
            problems.attempt(() -> found.addAll(parse(
                    TextFile.read(file, Limits.SPEC),
                    file.toString(),
                    name -> TextFile.read(boundary.resolve(folder, name.text(), name.position()), Limits.SPEC))));
        }
        problems.throwIfAny();
        return found;
    }

    /** @param files gives the text of the file that a {@code $file} names */
    public static List<CatalogFile> parse(String text, String file, Function<Node, String> files) {
        Problems problems = new Problems();
        List<CatalogFile> found = new ArrayList<>();
        for (Node document : Yaml.read(text, file, Limits.SPEC)) {
            FieldReader top =
                    new FieldReader(document, "a catalog file", problems, "apiVersion", "kind", "metadata", "spec");
            top.required("apiVersion");
            top.choice("apiVersion", API_VERSION);
            top.required("kind");
            boolean blueprint = top.choice("kind", "Component", "Blueprint").equals("Blueprint");
            FieldReader metadata = new FieldReader(top.mapping("metadata"), "metadata", problems, "name");
            String name = metadata.text("name");
            if (!name.matches("[a-z0-9]([-a-z0-9]*[a-z0-9])?")) {
                problems.add(top.position("metadata"), "metadata.name must be lower-case letters, digits and dashes");
            }
            Node spec = text.contains("$file") ? withFiles(top.mapping("spec"), files) : top.mapping("spec");
            found.add(new CatalogFile(blueprint, name, spec.asMapping(), top.position("metadata")));
        }
        problems.throwIfAny();
        return found;
    }

    private static Node withFiles(Node node, Function<Node, String> files) {
        if (node instanceof Sequence) {
            return new Sequence(
                    node.items().stream().map(item -> withFiles(item, files)).toList(), node.position());
        }
        if (!(node instanceof Mapping mapping)) {
            return node;
        }
        Node named = mapping.get("$file");
        if (named.isSet()) {
            String text = (named instanceof Sequence ? named.items() : List.of(named))
                    .stream().map(files).collect(Collectors.joining("\n"));
            Scalar content = new Scalar(text.replace("\r\n", "\n"), Scalar.Kind.STRING, named.position());
            return mapping.with("$file", Node.ABSENT).with(Template.LITERAL, content);
        }
        Mapping.Builder result = mapping.toBuilder();
        mapping.entries().forEach((key, value) -> result.put(key, withFiles(value, files)));
        return result.build();
    }

    /** With each alias in a requirement or a conflict replaced by the component's own name. */
    CatalogFile naming(Function<String, @Nullable Component> components) {
        Mapping named = spec.mapped((key, value) -> value instanceof Sequence facts && ABOUT_OTHERS.contains(key)
                ? facts.mapped(fact -> {
                    Component other = components.apply(fact.get("component").text());
                    return other == null ? fact : fact.asMapping().with("component", other.name());
                })
                : value);
        return new CatalogFile(isBlueprint, name, named, position);
    }

    /** This component with another file's additions. */
    CatalogFile extendedBy(CatalogFile more) {
        Mapping.Builder result = spec.toBuilder();
        more.spec.entries().forEach((key, value) -> {
            Node merged = value;
            if (value instanceof Sequence) {
                merged = Node.of(Stream.concat(spec.get(key).items().stream(), value.items().stream())
                        .toList());
            } else if (value instanceof Mapping mapping && MERGED.contains(key)) {
                merged = spec.get(key).asMapping().mergePatch(mapping);
            }
            result.put(key, merged, more.spec.keyPosition(key));
        });
        return new CatalogFile(isBlueprint, name, result.build(), more.position);
    }

    /** With a JSON merge patch. In a blueprint that extends another a null stays, to remove the other's row. */
    CatalogFile patchedBy(CatalogFile patch) {
        Mapping patched =
                spec.get("extends").isSet() ? spec.mergeKeepingNulls(patch.spec) : spec.mergePatch(patch.spec);
        return new CatalogFile(isBlueprint, name, patched, position);
    }
}
