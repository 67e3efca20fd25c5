package dev.swell.cluster.spec;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.FieldReader;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * A file of {@code kind: Layer}: fields of a spec that many clusters share.
 *
 * @param file as findings name it
 * @param identity the same however the file was reached
 * @param bases the files that it extends
 * @param spec without {@code extends}
 * @param inputsRead the inputs that its variables name, even where a later file replaces the value
 */
public record Layer(
        Path file,
        Path identity,
        Mapping labels,
        List<Scalar> bases,
        Mapping spec,
        Set<String> inputsRead,
        List<EmptyKey> emptyKeys) {
    public static final String KIND = "Layer";

    static Layer read(Path file, Path identity, String text) {
        List<Node> documents = Yaml.read(text, file.toString(), Limits.SPEC);
        if (documents.isEmpty()) {
            throw new BadInput(new Position(file.toString(), 1, 1), "the file is empty, so it is not a layer");
        } else if (documents.size() > 1) {
            throw new BadInput(
                    documents.get(1).position(),
                    "a layer is one YAML document, and a second starts here; give it a file of its own");
        }
        Node document = documents.get(0);
        boolean layer = document.get("kind").text().equals(KIND);
        if (!layer || !document.get("apiVersion").text().equals(Spec.API_VERSION)) {
            throw new BadInput(
                    document.get(layer ? "apiVersion" : "kind").position().or(document.position()),
                    "only a layer can be extended, and a layer starts with 'apiVersion: " + Spec.API_VERSION
                            + "' and 'kind: Layer'");
        }
        Problems problems = new Problems();
        FieldReader top = new FieldReader(document, "the file", problems, "apiVersion", "kind", "metadata", "spec");
        Mapping labels =
                new FieldReader(top.node("metadata"), "metadata", problems, "name", "labels").mapping("labels");
        // A file cut off before its spec would otherwise take its components from every cluster.
        if (!top.has("spec")) {
            top.required("spec");
        }
        FieldReader spec =
                new FieldReader(top.node("spec"), "spec", problems, SpecReader.SPEC_FIELDS.toArray(String[]::new));
        List<Scalar> bases = spec.scalars("extends");
        problems.throwIfAny();
        Mapping fields = top.node("spec").asMapping().with("extends", null);
        return new Layer(file, identity, labels, bases, fields, LayerVariables.inputsIn(fields), EmptyKey.in(fields));
    }
}
