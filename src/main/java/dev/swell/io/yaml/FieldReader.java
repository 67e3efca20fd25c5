package dev.swell.io.yaml;

import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.input.Suggestion;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a mapping with a fixed set of fields. A wrong field is a problem, and reads as if it were not set. */
public final class FieldReader {
    private final Mapping mapping;
    private final String name;
    private final Problems problems;
    private final Position position;
    private final Set<String> misspelt = new HashSet<>();
    private final boolean wrongType;

    /** @param name what the mapping is called in messages, such as {@code spec.gitops} */
    public FieldReader(Node node, String name, Problems problems, String... allowed) {
        this.mapping = node.asMapping();
        this.name = name;
        this.problems = problems;
        this.position = node.position();
        this.wrongType = node.isSet() && !(node instanceof Mapping);
        if (wrongType) {
            problems.add(position, name + " must be a mapping, not " + node.describe());
        }
        List<String> valid = List.of(allowed);
        for (String key : mapping.entries().keySet()) {
            if (!valid.contains(key)) {
                Suggestion suggestion = Suggestion.forName(key, valid);
                suggestion.meant().ifPresent(misspelt::add);
                problems.add(mapping.keyPosition(key), "unknown field '" + key + "' in " + name + suggestion);
            }
        }
    }

    public Position position() {
        return position;
    }

    public Position position(String key) {
        return mapping.keyPosition(key).or(position);
    }

    public Node node(String key) {
        return mapping.get(key);
    }

    public boolean has(String key) {
        return node(key).isSet();
    }

    public void problem(String key, String message) {
        problems.add(position(key), name + "." + key + " " + message);
    }

    /** The text of a field; empty if it is not set. */
    public String text(String key) {
        return text(key, "");
    }

    public String text(String key, String fallback) {
        if (has(key) && !(node(key) instanceof Scalar)) {
            problem(key, "must be a single value, not " + node(key).describe());
        }
        return node(key).textOr(fallback);
    }

    public String required(String key) {
        boolean explained = wrongType || misspelt.contains(key) || (has(key) && !(node(key) instanceof Scalar));
        if (text(key).isEmpty() && !explained) {
            problems.add(position(key), name + " needs '" + key + "'");
        }
        return node(key).text();
    }

    /** A field's text as a parser reads it. The message of an IllegalArgumentException becomes the problem. */
    public <T> @Nullable T parsed(String key, Function<String, T> parser) {
        String text = text(key);
        try {
            return text.isEmpty() ? null : parser.apply(text);
        } catch (IllegalArgumentException e) {
            problem(key, "is wrong: " + e.getMessage());
            return null;
        }
    }

    /** One of some words; the first if it is not set. */
    public String choice(String key, String... words) {
        String word = text(key, words[0]);
        if (List.of(words).contains(word)) {
            return word;
        }
        problem(key, "cannot be '" + word + "'" + Suggestion.forName(word, List.of(words)));
        return words[0];
    }

    public boolean flag(String key) {
        String text = text(key);
        Scalar value = Scalar.plain(text, position);
        if (!text.isEmpty() && value.kind() != Scalar.Kind.BOOLEAN) {
            problem(key, "must be true or false, not " + node(key).describe());
            return false;
        }
        return value.truthy();
    }

    public @Nullable Integer integer(String key) {
        String text = text(key);
        if (text.matches("[-+]?[0-9]{1,9}")) {
            return Integer.valueOf(text);
        } else if (!text.isEmpty()) {
            problem(
                    key,
                    "must be a whole number of at most 9 digits, not "
                            + node(key).describe());
        }
        return null;
    }

    public int integer(String key, int fallback) {
        Integer value = integer(key);
        return value == null ? fallback : value;
    }

    public Mapping mapping(String key) {
        if (has(key) && !(node(key) instanceof Mapping)) {
            problem(key, "must be a mapping, not " + node(key).describe());
        }
        return node(key).asMapping();
    }

    public List<Node> list(String key) {
        if (has(key) && !(node(key) instanceof Sequence)) {
            problem(key, "must be a list, not " + node(key).describe());
        }
        return node(key).items();
    }

    /** A list of single values, with their positions. */
    public List<Scalar> scalars(String key) {
        List<Scalar> scalars = new ArrayList<>();
        for (Node item : list(key)) {
            if (item instanceof Scalar scalar && !scalar.text().isEmpty()) {
                scalars.add(scalar);
            } else {
                problems.add(item.position(), name + "." + key + " must hold single values, not " + item.describe());
            }
        }
        return List.copyOf(scalars);
    }

    public List<String> texts(String key) {
        return scalars(key).stream().map(Scalar::text).toList();
    }

    public FieldReader child(String key, String... allowed) {
        Node child = has(key) ? node(key) : Mapping.builder(position(key)).build();
        return new FieldReader(child, name + "." + key, problems, allowed);
    }

    public List<FieldReader> children(String key, String... allowed) {
        return list(key).stream()
                .map(item -> new FieldReader(item, name + "." + key, problems, allowed))
                .toList();
    }
}
