package dev.swell.tools.render;

import dev.swell.io.input.Position;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import dev.swell.source.manifests.IdleValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the values that have no effect. Charts read many keys that their defaults lack, and many values only repeat a
 * default, so neither alone proves anything: a key must be absent from the defaults, and change nothing when it is
 * removed or altered.
 */
final class ValueProbe {
    /** Each costs up to two renders. */
    private static final int MOST_KEYS = 50;

    private static final String PROBE = "swellProbe";

    private final OutputCache cache;
    private final HelmTemplate template;
    private final ProgramOutput output;
    private final Mapping values;
    private final Predicate<Position> isUsers;
    private final List<IdleValue> idle = new ArrayList<>();
    private int keys;

    /** @param isUsers whether a value at this position is the user's, and not the catalog's */
    ValueProbe(
            OutputCache cache,
            HelmTemplate template,
            ProgramOutput output,
            Mapping values,
            Predicate<Position> isUsers) {
        this.cache = cache;
        this.template = template;
        this.output = output;
        this.values = values;
        this.isUsers = isUsers;
    }

    List<IdleValue> idleValues(Mapping defaults) {
        walk(List.of(), defaults);
        return List.copyOf(idle);
    }

    private void walk(List<String> path, Node defaults) {
        values.at(path).entries().forEach((key, value) -> {
            List<String> inner = append(path, key);
            if (!defaults.get(key).isPresent()) {
                probe(
                        inner,
                        Suggestion.forName(key, defaults.entries().keySet())
                                .meant()
                                .or(() -> misplaced(key, defaults))
                                .map(name -> String.join(".", append(path, name)))
                                .orElse(""));
            } else if (!defaults.get(key).entries().isEmpty()) {
                walk(inner, defaults.get(key));
            }
        });
    }

    /** A key that was written a level too high. */
    private static Optional<String> misplaced(String key, Node defaults) {
        List<String> parents = defaults.entries().keySet().stream()
                .filter(parent -> defaults.at(parent, key).isPresent())
                .toList();
        return parents.size() == 1 ? Optional.of(parents.get(0) + "." + key) : Optional.empty();
    }

    private void probe(List<String> path, String meant) {
        Node value = values.at(path);
        Position at = WrittenPlaces.ofValue(values, path);
        List<String> leaves = leaves(String.join(".", path), value).toList();
        // An empty value sets nothing, and a key that only holds an anchor is there for the aliases to it.
        if (leaves.isEmpty() || !isUsers.test(at) || isShared(value, values.with(path, null)) || ++keys > MOST_KEYS) {
            return;
        }
        if (!hasEffect(path)) {
            boolean unseen = template.text().mentions(path.get(path.size() - 1))
                    && output.nodes().stream().anyMatch(VaryingFields::in);
            idle.add(new IdleValue(path, leaves, at, meant, !unseen, ""));
        } else if (value instanceof Mapping mapping
                && leaves.size() > 1
                && !changes(path, Mapping.of(PROBE, PROBE).mergeKeepingNulls(mapping))) {
            // The chart picks keys from it, and does not copy it whole.
            mapping.keys().forEach(key -> probe(append(path, key), ""));
        }
    }

    /** An alias gives the very node that its anchor names, with that node's position. */
    private static boolean isShared(Node value, Node rest) {
        Set<Position> places = new HashSet<>();
        scalars(value).forEach(scalar -> places.add(scalar.position()));
        Set<String> texts = scalars(value).map(Node::text).collect(Collectors.toSet());
        return scalars(rest)
                .anyMatch(scalar -> scalar.position().known()
                        && places.contains(scalar.position())
                        && texts.contains(scalar.text()));
    }

    private static Stream<Node> scalars(Node node) {
        return node instanceof Scalar
                ? Stream.of(node)
                : Stream.concat(node.items().stream(), node.entries().values().stream())
                        .flatMap(ValueProbe::scalars);
    }

    boolean hasEffect(List<String> path) {
        return values.at(path).isSet() && (changes(path, altered(values.at(path))) || changes(path, Scalar.NULL));
    }

    private boolean changes(List<String> path, Node value) {
        ProgramOutput other =
                template.with(template.arguments().overriding(path, value)).output(cache);
        return !other.ok() || !other.nodes().equals(output.nodes());
    }

    private static Node altered(Node value) {
        if (value instanceof Mapping mapping) {
            return mapping.mapped((key, inner) -> altered(inner));
        } else if (value instanceof Sequence list) {
            return list.items().isEmpty() ? Node.of(List.of(PROBE)) : list.mapped(ValueProbe::altered);
        } else if (value instanceof Scalar scalar && scalar.kind() == Scalar.Kind.BOOLEAN) {
            return Node.of(!scalar.truthy());
        } else if (value instanceof Scalar scalar && scalar.kind() == Scalar.Kind.NUMBER) {
            return Node.of(scalar.text().equals("7") ? 11 : 7);
        }
        return value.isSet() ? Scalar.of(value.text() + "x") : value;
    }

    private static Stream<String> leaves(String name, Node value) {
        return value instanceof Mapping
                ? value.entries().entrySet().stream()
                        .flatMap(entry -> leaves(name + "." + entry.getKey(), entry.getValue()))
                : value.isSet() && (value.truthy() || value instanceof Scalar) ? Stream.of(name) : Stream.empty();
    }

    private static List<String> append(List<String> path, String key) {
        return Stream.concat(path.stream(), Stream.of(key)).toList();
    }
}
