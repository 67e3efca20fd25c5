package dev.swell.catalog;

import dev.swell.yaml.Node;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The {@code when} of a fact, a layer or a row. */
public sealed interface Condition permits Always, Condition.All, Condition.Any, Condition.Not, Condition.Check {
    @SuppressWarnings("ClassInitializationDeadlock") // Nothing else initialises Always, so no thread can start from it.
    Condition ALWAYS = new Always();

    Truth test(Scope scope);

    /** The names it reads. */
    Stream<List<String>> paths();

    default boolean holds(Scope scope) {
        return test(scope) == Truth.YES;
    }

    /** The Helm values it reads, as {@code a.b}. */
    default List<String> values() {
        return paths().filter(path -> path.get(0).equals("values"))
                .map(path -> String.join(".", path.subList(1, path.size())))
                .distinct()
                .toList();
    }

    /** Every part holds. */
    record All(List<Condition> parts) implements Condition {
        @Override
        public Truth test(Scope scope) {
            Truth result = Truth.YES;
            for (int i = 0; i < parts.size() && result != Truth.NO; i++) {
                result = result.and(parts.get(i).test(scope));
            }
            return result;
        }

        @Override
        public Stream<List<String>> paths() {
            return parts.stream().flatMap(Condition::paths);
        }

        @Override
        public String toString() {
            return parts.stream().map(Condition::toString).collect(Collectors.joining(" and "));
        }
    }

    /** Some part holds. */
    record Any(List<Condition> parts) implements Condition {
        @Override
        public Truth test(Scope scope) {
            Truth result = Truth.NO;
            for (int i = 0; i < parts.size() && result != Truth.YES; i++) {
                result = result.or(parts.get(i).test(scope));
            }
            return result;
        }

        @Override
        public Stream<List<String>> paths() {
            return parts.stream().flatMap(Condition::paths);
        }

        @Override
        public String toString() {
            return parts.stream().map(Condition::toString).collect(Collectors.joining(" or ", "(", ")"));
        }
    }

    /** The part does not hold. */
    record Not(Condition part) implements Condition {
        @Override
        public Truth test(Scope scope) {
            return part.test(scope).not();
        }

        @Override
        public Stream<List<String>> paths() {
            return part.paths();
        }

        @Override
        public String toString() {
            return "not (" + part + ")";
        }
    }

    /** One named value passes a check. {@code text} says so in words. */
    record Check(List<String> path, BiFunction<Node, Scope, Truth> check, String text, List<List<String>> comparedWith)
            implements Condition {
        Check(List<String> path, BiFunction<Node, Scope, Truth> check, String text) {
            this(path, check, text, List.of());
        }

        @Override
        public Truth test(Scope scope) {
            Node value = scope.lookup(path);
            return value == null ? Truth.UNKNOWN : check.apply(value, scope);
        }

        @Override
        public Stream<List<String>> paths() {
            return Stream.concat(Stream.of(path), comparedWith.stream());
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
