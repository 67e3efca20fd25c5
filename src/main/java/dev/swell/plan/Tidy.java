package dev.swell.plan;

import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
import dev.swell.yaml.Sequence;
import java.util.Set;

/** Takes out of an Application what Argo CD would drop when it stores it, and then report as drift for ever. */
public final class Tidy {
    private static final Set<String> VERBATIM = Set.of("valuesObject", "labels", "annotations");
    private static final Set<String> MEANT_WHEN_EMPTY =
            Set.of("automated", "enabled", "plugin", "string", "managedNamespaceMetadata");

    private Tidy() {}

    public static Node of(Node node) {
        if (node instanceof Sequence) {
            return new Sequence(node.items().stream().map(Tidy::of).toList(), node.position());
        }
        if (!(node instanceof Mapping mapping)) {
            return node;
        }
        Mapping.Builder result = Mapping.builder(mapping.position());
        mapping.entries().forEach((key, value) -> {
            Node tidy = VERBATIM.contains(key) ? value : of(value);
            if (tidy.truthy()
                    || (tidy.isSet() && MEANT_WHEN_EMPTY.contains(key))
                    || tidy.text().equals("0")) {
                result.put(key, tidy, mapping.keyPosition(key));
            }
        });
        return result.build();
    }
}
