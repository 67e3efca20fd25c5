package dev.swell.cluster.spec;

import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import java.util.List;

/** Lays one file's {@code spec} over those before it. Every value keeps the position at which it was written. */
final class SpecMerge {
    private static final List<String> KEEPING_NULLS = List.of("values", "patch");

    private SpecMerge() {}

    static Mapping specs(Mapping earlier, Mapping later) {
        Mapping base = earlier;
        // A destination is a name or a server, so the later of the two replaces the other.
        if (later.get("destination").truthy()) {
            base = base.with("destination", null);
        }
        if (later.get("stage") instanceof Mapping && base.get("stage") instanceof Scalar name) {
            base = base.with(
                    "stage",
                    Mapping.builder(name.position())
                            .put("name", name, name.position())
                            .build());
        }
        Mapping merged = fields(base.with("components", null), later.with("components", null));
        Node under = base.get("components");
        Node over = later.get("components");
        Node components = under instanceof Mapping one && over instanceof Mapping other
                ? components(one, other)
                : over.isPresent() ? over : under;
        return merged.toBuilder()
                .put("components", components, (under.isPresent() ? base : later).keyPosition("components"))
                .build();
    }

    /** Mappings merge, and a null removes. A null with nothing to remove stays, and means what it does in one file. */
    static Mapping fields(Mapping earlier, Mapping later) {
        Mapping.Builder merged = earlier.toBuilder();
        later.entries().forEach((key, value) -> {
            Node under = earlier.get(key);
            Node result = under instanceof Mapping one && value instanceof Mapping other
                    ? fields(one, other)
                    : under.isSet() && !value.isSet() ? Node.ABSENT : value;
            merged.put(key, result, later.keyPosition(key));
        });
        return merged.build();
    }

    private static Mapping components(Mapping earlier, Mapping later) {
        Mapping.Builder merged = earlier.toBuilder();
        later.entries().forEach((name, value) -> {
            Node under = earlier.get(name);
            if (!under.isSet()) {
                merged.put(name, value, later.keyPosition(name));
            } else if (!value.isSet()) {
                merged.put(name, Node.ABSENT);
            } else {
                Position declared = earlier.keyPosition(name);
                Position at = later.keyPosition(name);
                boolean replaces = isFlag(under) || isOff(value) || value instanceof Sequence;
                Node component = replaces ? value : component(expanded(under, declared), expanded(value, at));
                // Findings about the component as a whole belong where it was brought in.
                merged.put(name, component, replaces ? at : declared);
            }
        });
        return merged.build();
    }

    /** Values and patches keep their nulls, which also remove what the catalog has. */
    private static Mapping component(Mapping earlier, Mapping later) {
        Mapping merged = fields(earlier, later);
        for (String field : KEEPING_NULLS) {
            if (earlier.get(field) instanceof Mapping under && later.get(field) instanceof Mapping over) {
                merged = merged.with(field, under.mergeKeepingNulls(over));
            }
        }
        return merged;
    }

    /**
     * Without the nulls for what a layer sets. One is left over where two files remove the same thing.
     *
     * @param layers what each layer has in the place of {@code merged}
     */
    static Mapping withoutSpentNulls(Mapping merged, List<? extends Node> layers) {
        return merged.mapped((key, value) -> {
            if (value instanceof Mapping inner && !KEEPING_NULLS.contains(key)) {
                return withoutSpentNulls(
                        inner, layers.stream().map(layer -> layer.get(key)).toList());
            }
            return !value.isSet()
                            && layers.stream().anyMatch(layer -> layer.get(key).isSet())
                    ? Node.ABSENT
                    : value;
        });
    }

    /** The long form of {@code NAME: true} or {@code NAME: VERSION}. */
    static Mapping expanded(Node component, Position at) {
        return component instanceof Mapping mapping
                ? mapping
                : Mapping.builder(at)
                        .put("version", isFlag(component) ? null : component, at)
                        .build();
    }

    static boolean isFlag(Node component) {
        return Scalar.plain(component.text(), Position.NONE).kind() == Scalar.Kind.BOOLEAN;
    }

    static boolean isOff(Node component) {
        return isFlag(component)
                && !Scalar.plain(component.text(), Position.NONE).truthy();
    }
}
