package dev.swell.argocd;

import dev.swell.io.files.TextFile;
import dev.swell.io.input.Position;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compares an Application or an ApplicationSet with the schema of its CustomResourceDefinition. */
public final class ApplicationFields {
    private static final Map<String, Type> TYPES = parse(TextFile.resource("argocd/fields.txt"));

    private final Type root;
    private final List<Mismatch> mismatches = new ArrayList<>();

    private enum Shape {
        ANY,
        TEXT,
        FLAG,
        COUNT,
        LIST,
        MAP,
        OBJECT
    }

    /** @param element the type of the items of a list or the values of a map; else null */
    private record Type(
            String name, Shape shape, @Nullable Type element, Map<String, Type> fields, List<String> required) {
        static Type of(String name, Shape shape, @Nullable Type element) {
            return new Type(name, shape, element, new LinkedHashMap<>(), new ArrayList<>());
        }
    }

    /**
     * The last step of a path, which is spelled out only for a mismatch.
     *
     * @param bracketed whether it is an index of a list or a key of a map
     */
    private record Step(@Nullable Step parent, Object name, boolean bracketed) {
        static final Step TOP = new Step(null, "", false);

        Step field(String field) {
            return new Step(this, field, false);
        }

        String path() {
            String before = parent == null ? "" : parent.path();
            return bracketed ? before + "[" + name + "]" : before.isEmpty() ? name.toString() : before + "." + name;
        }
    }

    /** A field that does not fit the schema. */
    public sealed interface Mismatch {}

    /**
     * A field that the schema lacks.
     *
     * @param belongsAt where the schema has a field of this name, or empty
     */
    public record UnknownField(String path, Position position, String belongsAt, Suggestion suggestion)
            implements Mismatch {}

    /** A value of the wrong type. {@code wanted} is the type in words: "a list". */
    public record WrongType(String path, Node value, String wanted) implements Mismatch {}

    /** A required field that is absent. */
    public record MissingField(String path, Position position) implements Mismatch {}

    private ApplicationFields(Type root) {
        this.root = root;
    }

    /** @param object of kind Application or ApplicationSet */
    public static List<Mismatch> check(Mapping object) {
        Type root = TYPES.get(object.get("kind").text());
        ApplicationFields fields = new ApplicationFields(root == null ? Type.of("", Shape.OBJECT, null) : root);
        fields.object(object.with("status", null), fields.root, Step.TOP);
        return fields.mismatches;
    }

    private static Map<String, Type> parse(String text) {
        Map<String, Type> types = new HashMap<>();
        for (Shape shape : List.of(Shape.ANY, Shape.TEXT, Shape.FLAG, Shape.COUNT)) {
            String name = shape.name().toLowerCase(Locale.ROOT);
            types.put(name, Type.of(name, shape, null));
        }
        for (String line : text.lines().filter(line -> !line.startsWith("#")).toList()) {
            String[] words = line.split(" ", -1);
            Type object = type(words[0], types);
            for (int i = 1; i < words.length; i++) {
                String written = words[i].substring(0, words[i].indexOf(':'));
                String name = written.replace("!", "").intern();
                object.fields().put(name, type(words[i].substring(written.length() + 1), types));
                if (written.endsWith("!")) {
                    object.required().add(name);
                }
            }
        }
        return types;
    }

    private static Type type(String text, Map<String, Type> types) {
        if (text.startsWith("[]") || text.startsWith("{}")) {
            return Type.of(
                    text.substring(0, 2),
                    text.startsWith("[") ? Shape.LIST : Shape.MAP,
                    type(text.substring(2), types));
        }
        return types.computeIfAbsent(text, name -> Type.of(name, Shape.OBJECT, null));
    }

    private void object(Mapping object, Type type, Step at) {
        for (int i = 0; i < object.size(); i++) {
            String name = object.key(i);
            Type field = type.fields().get(name);
            if (field == null) {
                mismatches.add(new UnknownField(
                        at.field(name).path(),
                        object.keyPosition(name),
                        home(name, type, at),
                        Suggestion.forName(name, type.fields().keySet())));
            } else if (field.shape() != Shape.TEXT || !is(object.value(i), Scalar.Kind.STRING)) {
                value(object.value(i), field, at.field(name));
            }
        }
        for (int i = 0; i < type.required().size(); i++) {
            String name = type.required().get(i);
            if (!object.get(name).isSet()) {
                mismatches.add(new MissingField(at.field(name).path(), object.position()));
            }
        }
    }

    private void value(Node value, Type type, Step at) {
        Type element = type.element();
        switch (type.shape()) {
            case ANY -> {}
            case TEXT -> expect(is(value, Scalar.Kind.STRING), value, "a string", at);
            case FLAG -> expect(is(value, Scalar.Kind.BOOLEAN), value, "true or false", at);
            case COUNT -> expect(is(value, Scalar.Kind.NUMBER), value, "a number", at);
            case LIST -> {
                expect(value instanceof Sequence, value, "a list", at);
                List<Node> items = value.items();
                for (int i = 0; i < items.size(); i++) {
                    value(items.get(i), Objects.requireNonNull(element), new Step(at, i, true));
                }
            }
            case MAP, OBJECT -> {
                expect(value instanceof Mapping, value, "a mapping", at);
                if (element != null) {
                    value.entries().forEach((key, entry) -> value(entry, element, new Step(at, key, true)));
                } else if (value instanceof Mapping object) {
                    object(object, type, at);
                }
            }
        }
    }

    private static boolean is(Node value, Scalar.Kind kind) {
        return value instanceof Scalar scalar && scalar.kind() == kind;
    }

    /** The API server drops a null before it validates. */
    private void expect(boolean fits, Node value, String wanted, Step at) {
        if (!fits && value.isSet() && !Placeholders.in(value.text())) {
            mismatches.add(new WrongType(at.path(), value, wanted));
        }
    }

    /** The nearest place for a misplaced field: beneath where it stands, or else anywhere in the spec. */
    private String home(String name, Type type, Step at) {
        String beneath = search(name, type.name(), at.path());
        return beneath.isEmpty() ? search(name, root.name(), "") : beneath;
    }

    private static String search(String name, String type, String from) {
        Map<String, String> level = Map.of(type, from);
        while (!level.isEmpty()) {
            Map<String, String> next = new LinkedHashMap<>();
            for (Map.Entry<String, String> place : level.entrySet()) {
                String prefix = place.getValue().isEmpty() ? "" : place.getValue() + ".";
                Type known = TYPES.get(place.getKey());
                Map<String, Type> fields = known == null ? Map.of() : known.fields();
                if (fields.containsKey(name)) {
                    return prefix + name;
                }
                fields.forEach((key, field) -> {
                    // An operation repeats much of the spec, and nobody writes one in git.
                    if (!key.equals("operation")) {
                        next.putIfAbsent(field.name(), prefix + key);
                    }
                });
            }
            level = next;
        }
        return "";
    }
}
