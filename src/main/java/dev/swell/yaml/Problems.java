package dev.swell.yaml;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers problems, so that they are reported all at once. */
public final class Problems {
    private final Set<Problem> found = new LinkedHashSet<>();

    public void add(Position position, String message) {
        found.add(new Problem(position, message));
    }

    /** The result of some work, or null if it threw problems, which are kept. */
    public <T> @Nullable T attempt(Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInput bad) {
            found.addAll(bad.problems());
            return null;
        }
    }

    public boolean any() {
        return !found.isEmpty();
    }

    public void throwIfAny() {
        if (any()) {
            throw new BadInput(found.stream()
                    .sorted(Comparator.comparing(Problem::position))
                    .toList());
        }
    }
}
