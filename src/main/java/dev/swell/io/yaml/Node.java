package dev.swell.io.yaml;

import dev.swell.io.input.Position;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An immutable YAML or JSON tree. Two nodes are equal if their content is, wherever they were read. */
public sealed interface Node permits Mapping, Sequence, Scalar, Absent {
    /** What a look-up gives for something that is not there, so that look-ups chain. */
    @SuppressWarnings("ClassInitializationDeadlock") // Nothing else initialises Absent, so no thread can start from it.
    Node ABSENT = Absent.INSTANCE;

    Position position();

    default Node get(String key) {
        return ABSENT;
    }

    default Node at(String first, String second) {
        return get(first).get(second);
    }

    default Node at(String first, String second, String third) {
        return get(first).get(second).get(third);
    }

    default Node at(String... keys) {
        Node node = this;
        for (int i = 0; i < keys.length && !(node instanceof Absent); i++) {
            node = node.get(keys[i]);
        }
        return node;
    }

    default Node at(List<String> keys) {
        return at(keys, 0);
    }

    /** By the keys from this index on. */
    default Node at(List<String> keys, int from) {
        Node node = this;
        for (int i = from, end = keys.size(); i < end && !(node instanceof Absent); i++) {
            node = node.get(keys.get(i));
        }
        return node;
    }

    /** A mapping's entries; empty for anything else. */
    default Map<String, Node> entries() {
        return Map.of();
    }

    /** A sequence's items; empty for anything else. */
    default List<Node> items() {
        return List.of();
    }

    /** A scalar's text as it was typed; empty for null and for anything else. */
    default String text() {
        return "";
    }

    default String textOr(String fallback) {
        return text().isEmpty() ? fallback : text();
    }

    default List<String> texts() {
        List<Node> items = items();
        String[] texts = new String[items.size()];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = items.get(i).text();
        }
        return List.of(texts);
    }

    /** Not absent, though it may be null. */
    default boolean isPresent() {
        return !(this instanceof Absent);
    }

    /** Neither absent nor null. */
    default boolean isSet() {
        return true;
    }

    /** True as a Helm template's {@code if} sees it. */
    boolean truthy();

    default Mapping asMapping() {
        return this instanceof Mapping mapping ? mapping : Mapping.EMPTY;
    }

    /** The same tree with the keys of every mapping in order. */
    default Node sorted() {
        return this;
    }

    /** What this is, for a message: "a list". */
    String describe();

    /** A tree from nodes, strings, numbers, booleans, collections and maps. Null is absent. */
    static Node of(@Nullable Object value) {
        if (value instanceof String text) {
            return Scalar.of(text);
        } else if (value instanceof Node node) {
            return node;
        } else if (value == null) {
            return ABSENT;
        } else if (value instanceof Boolean truth) {
            return new Scalar(truth.toString(), Scalar.Kind.BOOLEAN, Position.NONE);
        } else if (value instanceof Number number) {
            return new Scalar(number.toString(), Scalar.Kind.NUMBER, Position.NONE);
        } else if (value instanceof Collection<?> items) {
            List<Node> nodes = new ArrayList<>(items.size());
            items.forEach(item -> nodes.add(of(item)));
            return new Sequence(nodes, Position.NONE);
        } else if (value instanceof Map<?, ?> map) {
            Mapping.Builder builder = Mapping.builder();
            map.forEach((key, entry) -> builder.put(String.valueOf(key), entry));
            return builder.build();
        }
        return Scalar.of(value.toString());
    }
}
