package dev.swell.argocd;

import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import java.util.Set;

/** Removes the empty fields that Argo CD drops when it stores an Application, and would then report as drift for ever. */
public final class StoredForm {
    /** The API server takes only strings in these, whatever an unquoted word in a patch looks like. */
    private static final Set<String> TEXTS = Set.of("value", "string", "targetRevision", "kubeVersion");

    private static final Set<String> MAPS_OF_TEXTS =
            Set.of("labels", "annotations", "commonLabels", "commonAnnotations");
    /** Lists of a name and a value, which is stored even if it is empty. */
    private static final Set<String> PAIRS = Set.of("env", "info", "extVars", "tlas");

    private static final Set<String> MEANT_WHEN_EMPTY =
            Set.of("automated", "enabled", "plugin", "string", "managedNamespaceMetadata");

    private StoredForm() {}

    public static Node of(Node node) {
        if (node instanceof Sequence list) {
            return list.mapped(StoredForm::of);
        }
        return node instanceof Mapping mapping ? mapping.mapped(StoredForm::field) : node;
    }

    private static Node field(String key, Node value) {
        if (value instanceof Scalar scalar
                && scalar.kind() == Scalar.Kind.STRING
                && !scalar.text().isEmpty()) {
            return value;
        }
        Node tidy = within(key, value);
        boolean kept = tidy.truthy()
                || (tidy.isSet() && MEANT_WHEN_EMPTY.contains(key))
                || tidy.text().equals("0");
        return kept ? tidy : Node.ABSENT;
    }

    private static Node within(String key, Node value) {
        if (value instanceof Scalar) {
            return value.isSet() && TEXTS.contains(key) ? text(value) : value;
        } else if (value instanceof Mapping texts && MAPS_OF_TEXTS.contains(key)) {
            return texts.mapped((name, entry) -> text(entry));
        } else if (value instanceof Sequence pairs && PAIRS.contains(key)) {
            return pairs.mapped(pair -> pair.asMapping().mapped((name, entry) -> text(entry)));
        }
        return key.equals("valuesObject") ? value : of(value);
    }

    private static Node text(Node node) {
        return node instanceof Scalar scalar && scalar.kind() == Scalar.Kind.STRING ? node : Scalar.of(node.text());
    }
}
