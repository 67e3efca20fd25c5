package dev.swell.source.manifests;

import dev.swell.io.files.TextFile;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problem;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import dev.swell.io.yaml.Yaml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads files of manifests, and keeps account of what it could not read. */
public final class ManifestReader {
    private static final String TEMPLATE = "is an unrendered template";

    private final List<Problem> skipped = new ArrayList<>();

    public List<Problem> skipped() {
        return List.copyOf(skipped);
    }

    public void skip(Position position, String cause) {
        skipped.add(new Problem(position, cause));
    }

    /** The Kubernetes objects in a file. */
    public List<Mapping> objects(Path file) {
        String text = text(file);
        return text == null ? List.of() : objects(text, file.toString());
    }

    public List<Mapping> objects(String text, String file) {
        List<Node> documents = parse(text, file);
        return documents == null ? List.of() : objects(documents);
    }

    /** The Kubernetes objects among some documents, with lists of objects unpacked. */
    public List<Mapping> objects(List<Node> documents) {
        List<Mapping> objects = new ArrayList<>();
        for (Node document : documents) {
            String kind = document.get("kind").text();
            if (kind.endsWith("List") && document.get("items") instanceof Sequence items) {
                objects.addAll(objects(items.items()));
            } else if (kind.isEmpty() || document.get("apiVersion").text().isEmpty()) {
                skip(document.position(), "is not a Kubernetes object");
            } else if (templated(document)) {
                skip(document.position(), TEMPLATE);
            } else {
                objects.add(document.asMapping());
            }
        }
        return objects;
    }

    /** A file of one mapping, such as Helm values; null if it cannot be read. */
    public @Nullable Mapping mapping(Path file) {
        List<Node> documents = read(file);
        if (documents == null) {
            return null;
        }
        return documents.isEmpty() ? Mapping.EMPTY : documents.get(0).asMapping();
    }

    public @Nullable List<Node> read(Path file) {
        String text = text(file);
        return text == null ? null : parse(text, file.toString());
    }

    public @Nullable String text(Path file) {
        try {
            return TextFile.read(file, Limits.MANIFESTS);
        } catch (BadInput bad) {
            skipped.add(bad.problems().get(0));
            return null;
        }
    }

    public @Nullable List<Node> parse(String text, String file) {
        try {
            return Yaml.read(text, file, Limits.MANIFESTS);
        } catch (BadInput bad) {
            Problem problem = bad.problems().get(0);
            skip(problem.position(), text.contains("{{") ? TEMPLATE : problem.message());
            return null;
        }
    }

    /** Only what identifies an object counts: alert rules and ApplicationSets hold templates of their own. */
    private static boolean templated(Node object) {
        return Stream.of(object.get("apiVersion"), object.get("kind"), object.at("metadata", "name"))
                .anyMatch(node -> node.isSet()
                        && (!(node instanceof Scalar) || node.text().contains("{{")));
    }
}
