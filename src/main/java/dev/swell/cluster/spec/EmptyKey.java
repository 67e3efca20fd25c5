package dev.swell.cluster.spec;

import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A key with nothing under it, as is left when its last line is deleted. YAML reads it as null, so it removes what an
 * earlier layer has set.
 *
 * @param path from the file's {@code spec} down to the key
 */
public record EmptyKey(List<String> path, Position position) {
    static List<EmptyKey> in(Mapping spec) {
        List<EmptyKey> found = new ArrayList<>();
        collect(spec, List.of(), found);
        return List.copyOf(found);
    }

    private static void collect(Mapping mapping, List<String> above, List<EmptyKey> found) {
        mapping.entries().forEach((key, value) -> {
            if (value instanceof Mapping inner) {
                collect(inner, joined(above, key), found);
            } else if (mapping.hasNothingUnder(key)) {
                found.add(new EmptyKey(joined(above, key), value.position()));
            }
        });
    }

    private static List<String> joined(List<String> path, String key) {
        return Stream.concat(path.stream(), Stream.of(key)).toList();
    }

    /** Whether this spec has a value in the key's place. A component may have it in its short form. */
    boolean removesFrom(Mapping spec) {
        if (path.size() < 3 || !path.get(0).equals("components")) {
            return spec.at(path).isSet();
        }
        Node component = spec.at("components", path.get(1));
        return SpecMerge.expanded(component, Position.NONE).at(path, 2).isSet();
    }
}
