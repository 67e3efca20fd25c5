package dev.swell.source.gotemplate;

import dev.swell.argocd.Unknown;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import java.math.BigDecimal;
import java.util.List;

/**
 * Go's values in Java: String, Boolean, Long, Double, List, {@link GoMap} and {@link Nil}. A value that is unknown is a
 * String with an {@link Unknown} mark.
 */
public final class GoValues {
    /** Go's nil, and the value of a key that is missing. */
    public enum Nil {
        NIL
    }

    private GoValues() {}

    /** As Go decodes JSON, where every number is a float. */
    public static Object of(Node node) {
        if (node instanceof Mapping mapping) {
            return map(mapping);
        } else if (node instanceof Sequence) {
            return node.items().stream().map(GoValues::of).toList();
        }
        if (!(node instanceof Scalar scalar)) {
            return Nil.NIL;
        }
        return switch (scalar.kind()) {
            case STRING -> scalar.text();
            case NUMBER -> Double.valueOf(scalar.text());
            case BOOLEAN -> scalar.truthy();
            case NULL -> Nil.NIL;
        };
    }

    public static GoMap map(Node mapping) {
        GoMap map = GoMap.ofAny();
        mapping.entries().forEach((key, value) -> map.put(key, of(value)));
        return map;
    }

    static Node node(Object value) {
        if (value instanceof GoMap map) {
            Mapping.Builder mapping = Mapping.builder();
            closed(map).entries().forEach((key, entry) -> mapping.put(key, node(entry)));
            return mapping.build();
        } else if (value instanceof List<?> items) {
            return Node.of(items.stream().map(GoValues::node).toList());
        } else if (value instanceof Double number) {
            if (!Double.isFinite(number)) {
                throw new Undecidable();
            }
            return new Scalar(
                    BigDecimal.valueOf(number).stripTrailingZeros().toPlainString(), Scalar.Kind.NUMBER, Position.NONE);
        }
        return value == Nil.NIL ? Scalar.NULL : Node.of(value);
    }

    static GoMap closed(GoMap map) {
        if (map.isOpen()) {
            throw new Undecidable();
        }
        return map;
    }

    public static boolean isUnknown(Object value) {
        return value instanceof String text && Unknown.in(text);
    }

    /** The value, if all of it is known. */
    static Object known(Object value) {
        if (value instanceof GoMap map) {
            closed(map).entries().values().forEach(GoValues::known);
        } else if (value instanceof List<?> items) {
            items.forEach(GoValues::known);
        } else if (isUnknown(value)) {
            throw new Undecidable();
        }
        return value;
    }

    /** What {@code if} makes of a value. */
    static boolean truth(Object value) {
        if (value instanceof String text) {
            if (Unknown.isWhole(text)) {
                throw new Undecidable();
            }
            return !text.isEmpty();
        } else if (value instanceof GoMap map) {
            return !map.entries().isEmpty() || !closed(map).entries().isEmpty();
        } else if (value instanceof List<?> items) {
            return !items.isEmpty();
        }
        return value instanceof Number number ? number.doubleValue() != 0 : value.equals(true);
    }

    /** The name that Go's reflection has for a value's kind. */
    static String kind(Object value) {
        if (value instanceof GoMap || value instanceof List) {
            return value instanceof GoMap ? "map" : "slice";
        } else if (value instanceof Number) {
            return value instanceof Long ? "int" : "float64";
        }
        return value instanceof String ? "string" : value instanceof Boolean ? "bool" : "invalid";
    }

    /** For a message: "a number". */
    static String describe(Object value) {
        return switch (kind(value)) {
            case "map" -> "a map";
            case "slice" -> "a list";
            case "int" -> "an integer";
            case "float64" -> "a float";
            case "string" -> "a string";
            case "bool" -> "a boolean";
            default -> "no value";
        };
    }
}
