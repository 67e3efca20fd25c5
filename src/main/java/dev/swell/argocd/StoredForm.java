package dev.swell.argocd;

import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import java.util.Set;

/** Removes the empty fields that Argo CD drops when it stores an Application, and would then report as drift for ever. */
public final class StoredForm {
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
        return switch (key) {
            // The API server takes only strings in these, whatever an unquoted word in a patch looks like.
            case "value", "string", "targetRevision", "kubeVersion" ->
                value instanceof Scalar && value.isSet() ? text(value) : of(value);
            case "labels", "annotations", "commonLabels", "commonAnnotations" ->
                value instanceof Mapping ? texts(value) : of(value);
            // Lists of a name and a value, which is stored even if it is empty.
            case "env", "info", "extVars", "tlas" ->
                value instanceof Sequence pairs ? pairs.mapped(StoredForm::texts) : of(value);
            case "valuesObject" -> value;
            default -> of(value);
        };
    }

    private static Node texts(Node mapping) {
        return mapping.asMapping().mapped((name, entry) -> text(entry));
    }

    private static Node text(Node node) {
        return node instanceof Scalar scalar && scalar.kind() == Scalar.Kind.STRING ? node : Scalar.of(node.text());
    }
}
