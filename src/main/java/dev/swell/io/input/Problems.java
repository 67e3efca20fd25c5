package dev.swell.io.input;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers problems, so that they are reported all at once. Several threads may add to it. */
public final class Problems {
    private final Set<Problem> found = new LinkedHashSet<>();
    private final Set<Omission> omitted = new LinkedHashSet<>();

    /** Whether {@link #found} has any, to be read without the lock. */
    private volatile boolean any;

    public synchronized void add(Position position, String message) {
        found.add(new Problem(position, message));
        any = true;
    }

    public synchronized void addSyntaxError(Position position, String message) {
        found.add(new Problem(position, message, Problem.Cause.SYNTAX));
        any = true;
    }

    /** The result of some work, or null if it threw problems, which are kept. */
    public <T> @Nullable T attempt(Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInput bad) {
            bad.problems().forEach(problem -> add(problem.position(), problem.message()));
            omit(bad.omissions());
            return null;
        }
    }

    /** They are told only if there is a problem. */
    public synchronized void omit(List<Omission> omissions) {
        omitted.addAll(omissions);
    }

    public boolean any() {
        return any;
    }

    public void throwIfAny() {
        if (any) {
            synchronized (this) {
                throw new BadInput(all(), List.copyOf(omitted));
            }
        }
    }

    /** By position. */
    public synchronized List<Problem> all() {
        return found.stream().sorted(Comparator.comparing(Problem::position)).toList();
    }
}
