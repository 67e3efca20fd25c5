package dev.swell.io.input;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An immutable value that is made when it is first asked for. Two threads that ask at once may both make it. Two are equal if their values are. */
public final class Lazy<T> {
    private final Supplier<T> maker;
    private volatile @Nullable T made;

    public Lazy(Supplier<T> maker) {
        this.maker = maker;
    }

    public T get() {
        T value = made;
        if (value == null) {
            value = maker.get();
            made = value;
        }
        return value;
    }

    /** Makes it now, for a caller that must know whether that fails. */
    public Lazy<T> made() {
        made = get();
        return this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Lazy<?> that && get().equals(that.get());
    }

    @Override
    public int hashCode() {
        return get().hashCode();
    }

    @Override
    public String toString() {
        return get().toString();
    }
}
