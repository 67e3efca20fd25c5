package dev.swell.catalog.template;

import dev.swell.io.yaml.Node;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The {@code when} of a fact, a layer or a row. */
public sealed interface Condition permits Always, Condition.Joined, Condition.Not, Condition.Check {
    @SuppressWarnings("ClassInitializationDeadlock") // Nothing else initialises Always, so no thread can start from it.
    Condition ALWAYS = new Always();

    Truth test(Variables scope);

    /** The names it reads. */
    Stream<List<String>> paths();

    default boolean holds(Variables scope) {
        return test(scope) == Truth.YES;
    }

    /** Whether it reads any Helm value. */
    boolean readsValues();

    /** The Helm values it reads, as {@code a.b}. */
    default List<String> values() {
        return paths().filter(path -> path.get(0).equals("values"))
                .map(path -> String.join(".", path.subList(1, path.size())))
                .distinct()
                .toList();
    }

    /** Several parts, of which every one must hold, or some. */
    record Joined(boolean every, List<Condition> parts) implements Condition {
        @Override
        public Truth test(Variables scope) {
            Truth result = Truth.of(every);
            for (int i = 0; i < parts.size() && result != Truth.of(!every); i++) {
                Truth part = parts.get(i).test(scope);
                result = every ? result.and(part) : result.or(part);
            }
            return result;
        }

        @Override
        public Stream<List<String>> paths() {
            return parts.stream().flatMap(Condition::paths);
        }

        @Override
        public boolean readsValues() {
            for (Condition part : parts) {
                if (part.readsValues()) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public String toString() {
            List<String> words = parts.stream().map(Condition::toString).toList();
            return every ? String.join(" and ", words) : "(" + String.join(" or ", words) + ")";
        }
    }

    /** The part does not hold. */
    record Not(Condition part) implements Condition {
        @Override
        public Truth test(Variables scope) {
            return part.test(scope).not();
        }

        @Override
        public Stream<List<String>> paths() {
            return part.paths();
        }

        @Override
        public boolean readsValues() {
            return part.readsValues();
        }

        @Override
        public String toString() {
            return "not (" + part + ")";
        }
    }

    /** One named value passes a check. {@code text} says so in words. */
    record Check(
            List<String> path, BiFunction<Node, Variables, Truth> check, String text, List<List<String>> comparedWith)
            implements Condition {
        Check(List<String> path, BiFunction<Node, Variables, Truth> check, String text) {
            this(path, check, text, List.of());
        }

        @Override
        public Truth test(Variables scope) {
            Node value = scope.lookup(path);
            return value == null ? Truth.UNKNOWN : check.apply(value, scope);
        }

        @Override
        public Stream<List<String>> paths() {
            return Stream.concat(Stream.of(path), comparedWith.stream());
        }

        @Override
        public boolean readsValues() {
            return path.get(0).equals("values") || (!comparedWith.isEmpty() && !values().isEmpty());
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
