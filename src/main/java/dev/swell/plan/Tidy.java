package dev.swell.plan;

import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
import dev.swell.yaml.Scalar;
import dev.swell.yaml.Sequence;
import java.util.Set;

/** Takes out of an Application what Argo CD would drop when it stores it, and then report as drift for ever. */
public final class Tidy {
    private static final Set<String> VERBATIM = Set.of("valuesObject", "labels", "annotations");
    private static final Set<String> MEANT_WHEN_EMPTY =
            Set.of("automated", "enabled", "plugin", "string", "managedNamespaceMetadata");

    private Tidy() {}

    public static Node of(Node node) {
        if (node instanceof Sequence list) {
            return list.mapped(Tidy::of);
        }
        return node instanceof Mapping mapping ? mapping.mapped(Tidy::field) : node;
    }

    private static Node field(String key, Node value) {
        Node tidy = value instanceof Scalar || VERBATIM.contains(key) ? value : of(value);
        boolean kept = tidy.truthy()
                || (tidy.isSet() && MEANT_WHEN_EMPTY.contains(key))
                || tidy.text().equals("0");
        return kept ? tidy : Node.ABSENT;
    }
}
