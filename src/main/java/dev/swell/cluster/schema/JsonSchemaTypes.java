package dev.swell.cluster.schema;

import dev.swell.catalog.InputDeclaration;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * JSON Schema for single values. Swell reads a scalar as its text and an empty field as an absent one, but an editor
 * types it first, so each shape takes every type that the same text can have.
 */
final class JsonSchemaTypes {
    private static final String WHOLE = "^[-+]?[0-9]+$";
    private static final String TRUTH =
            "^(true|True|TRUE|false|False|FALSE|yes|Yes|YES|no|No|NO|on|On|ON|off|Off|OFF|[yYnN])$";

    /** An empty text is as good as none in a field, but not in an input. */
    private static final String OR_EMPTY = "^$|";

    private JsonSchemaTypes() {}

    static Mapping text(String description) {
        return typed(description, "string", "number", "boolean");
    }

    static Mapping integer(String description) {
        return typed(description, "integer", "string").with("pattern", OR_EMPTY + WHOLE);
    }

    static Mapping flag(String description) {
        return typed(description, "boolean", "string").with("pattern", OR_EMPTY + TRUTH);
    }

    static Mapping list(String description, Mapping items) {
        return typed(description, "array").with("items", items);
    }

    static Mapping mapping(String description) {
        return typed(description, "object");
    }

    /** A mapping with these fields and no others. */
    static Mapping fields(String description, Mapping properties) {
        return mapping(description).with("properties", properties).with("additionalProperties", false);
    }

    /** A field that takes one of these words. */
    static Mapping choice(String description, Collection<String> words) {
        return oneOf(description, Stream.concat(words.stream(), Stream.of("")).toList());
    }

    static Mapping oneOf(String description, Collection<String> words) {
        Stream<Node> spellings = words.stream().flatMap(word -> Stream.of(Scalar.of(word), spelt(word)));
        return text(description)
                .with(
                        "enum",
                        Stream.concat(spellings, Stream.of(Scalar.NULL))
                                .distinct()
                                .toList());
    }

    private static Node spelt(String word) {
        return word.matches("(0|[1-9][0-9]*)\\.[0-9]+")
                ? new Scalar(word, Scalar.Kind.NUMBER, Position.NONE)
                : Scalar.plain(word, Position.NONE);
    }

    static Mapping input(InputDeclaration input) {
        String description = input.description();
        InputDeclaration items = input.items();
        Mapping item = items == null ? Mapping.EMPTY : input(items);
        Mapping shape =
                switch (input.type()) {
                    case STRING ->
                        (input.choices().isEmpty() ? text(description) : oneOf(description, input.choices()))
                                .with("pattern", input.pattern() == null ? null : whole(input.pattern()));
                    case INTEGER -> integer(description).with("pattern", WHOLE).with("minimum", input.minimum());
                    case BOOLEAN -> flag(description).with("pattern", TRUTH);
                    case LIST -> list(description, item);
                    case MAP ->
                        mapping(description)
                                .with("additionalProperties", item)
                                .with(
                                        "propertyNames",
                                        input.keyPattern() == null
                                                ? null
                                                : Mapping.of("pattern", whole(input.keyPattern())));
                    case OBJECT ->
                        fields(description, inputs(input.fields())).with("required", required(input.fields()));
                };
        boolean literal =
                input.fallback().isSet() && !input.fallback().toString().contains("$");
        return shape.with("default", literal ? input.fallback() : null)
                .with("examples", input.example().isSet() ? List.of(input.example()) : null);
    }

    static Mapping inputs(Map<String, InputDeclaration> inputs) {
        Mapping.Builder properties = Mapping.builder();
        new TreeMap<>(inputs).forEach((name, input) -> properties.put(name, input(input)));
        return properties.build();
    }

    static List<String> required(Map<String, InputDeclaration> inputs) {
        return inputs.entrySet().stream()
                .filter(input -> input.getValue().required())
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    private static String whole(Pattern pattern) {
        return "^(?:" + pattern.pattern() + ")$";
    }

    private static Mapping typed(String description, String... types) {
        return Mapping.builder()
                .putUnlessEmpty("description", description)
                .put("type", Stream.concat(Stream.of(types), Stream.of("null")).toList())
                .build();
    }
}
