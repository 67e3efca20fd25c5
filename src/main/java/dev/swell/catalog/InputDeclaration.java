package dev.swell.catalog;

import dev.swell.catalog.template.Template;
import dev.swell.catalog.template.Variables;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.IdentityMemo;
import dev.swell.io.input.Memo;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.FieldReader;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A value that a spec may give.
 *
 * @param fallback the default, as a template; absent if there is none
 */
public record InputDeclaration(
        Type type,
        String description,
        Node fallback,
        Node example,
        boolean optional,
        @Nullable Pattern pattern,
        List<String> choices,
        @Nullable Integer minimum,
        @Nullable InputDeclaration items,
        Map<String, InputDeclaration> fields,
        @Nullable Pattern keyPattern,
        String keyOf) {

    private static final Pattern WHOLE_NUMBER = Pattern.compile("0|-?[1-9][0-9]{0,14}");

    private static final IdentityMemo<Pattern, Memo<String, Boolean>> MATCHES =
            new IdentityMemo<>(pattern -> new Memo<>(pattern.asMatchPredicate()::test));

    /** The kinds of value. */
    public enum Type {
        STRING,
        INTEGER,
        BOOLEAN,
        LIST,
        MAP,
        OBJECT
    }

    public boolean required() {
        return !optional && fallback.equals(Node.ABSENT);
    }

    /**
     * The value as this input's type, with defaults filled in and keys in order; absent if there is none.
     *
     * @param at gives where to point if it is missing
     */
    public Node accept(Node given, String name, Supplier<Position> at, Variables scope, Problems problems) {
        Node value = given.isSet() ? given : Template.fill(fallback, scope);
        if (!value.isSet()) {
            if (required()) {
                problems.add(
                        at.get(),
                        "the input '" + name + "' is required" + (description.isEmpty() ? "" : ": " + description));
            }
            return Node.ABSENT;
        }
        Node typed = typed(value, name, scope, problems);
        if (typed == null) {
            problems.add(
                    value.position().or(at.get()),
                    "the input '" + name + "' must be " + expected() + ", not " + value.describe());
            return Node.ABSENT;
        }
        Node map = keyOf.isEmpty() ? null : scope.lookup(List.of(keyOf));
        if (map != null && !map.entries().containsKey(value.text())) {
            problems.add(
                    value.position().or(at.get()),
                    "the input '" + name + "' is " + value.describe() + ", which is not a key of '" + keyOf + "'"
                            + Suggestion.forName(value.text(), map.entries().keySet()));
        }
        return typed;
    }

    private @Nullable Node typed(Node value, String name, Variables scope, Problems problems) {
        String text = value.text();
        Position at = value.position();
        return switch (type) {
            case STRING ->
                value instanceof Scalar && admits(text, at) ? new Scalar(text, Scalar.Kind.STRING, at) : null;
            case INTEGER ->
                WHOLE_NUMBER.matcher(text).matches() && (minimum == null || Long.parseLong(text) >= minimum)
                        ? Scalar.plain(text, at)
                        : null;
            case BOOLEAN -> Scalar.plain(text, at).kind() == Scalar.Kind.BOOLEAN ? Scalar.plain(text, at) : null;
            case LIST ->
                value instanceof Sequence
                        ? new Sequence(
                                value.items().stream()
                                        .map(item -> item(item, name + "[]", scope, problems))
                                        .toList(),
                                at)
                        : null;
            case MAP -> value instanceof Mapping map ? map(map.sorted(), name, scope, problems) : null;
            case OBJECT -> value instanceof Mapping object ? object(object, name, scope, problems) : null;
        };
    }

    private boolean admits(String text, Position at) {
        try {
            return (pattern == null || MATCHES.get(pattern).get(text)) && (choices.isEmpty() || choices.contains(text));
        } catch (StackOverflowError tooLong) {
            // Java matches a repeated group by recursion.
            throw new BadInput(
                    at, "this text of " + text.length() + " characters is too long to match with " + pattern);
        }
    }

    private Node item(Node value, String name, Variables scope, Problems problems) {
        if (items == null) {
            return value.sorted();
        }
        boolean bare = !value.isSet() && items.type == Type.OBJECT;
        return items.accept(
                bare ? Mapping.builder(value.position()).build() : value, name, value::position, scope, problems);
    }

    private Node map(Mapping map, String name, Variables scope, Problems problems) {
        Mapping.Builder result = Mapping.builder(map.position());
        map.entries().forEach((key, value) -> {
            if (keyPattern != null && !MATCHES.get(keyPattern).get(key)) {
                problems.add(
                        map.keyPosition(key),
                        "the key '" + key + "' of the input '" + name + "' must match " + keyPattern);
            }
            result.put(key, item(value, name + "." + key, scope, problems), map.keyPosition(key));
        });
        return result.build();
    }

    private Node object(Mapping object, String name, Variables scope, Problems problems) {
        FieldReader given = new FieldReader(
                object, "the input '" + name + "'", problems, fields.keySet().toArray(String[]::new));
        Mapping.Builder result = Mapping.builder(object.position());
        new TreeMap<>(fields)
                .forEach((key, field) -> result.put(
                        key, field.accept(given.node(key), name + "." + key, object::position, scope, problems)));
        return result.build();
    }

    private String expected() {
        return switch (type) {
            case STRING ->
                !choices.isEmpty()
                        ? "one of " + String.join(", ", choices)
                        : (pattern == null ? "a text" : "a text that matches " + pattern)
                                + (example.isSet() ? ", such as " + example.text() : "");
            case INTEGER -> "a whole number" + (minimum == null ? "" : " of at least " + minimum);
            case BOOLEAN -> "true or false";
            case LIST -> "a list";
            case MAP, OBJECT -> "a mapping";
        };
    }
}
