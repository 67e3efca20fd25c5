package dev.swell.io.input;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A {@link Memo} for immutable arguments that are told apart as objects: to compare their content would cost too much. */
public final class IdentityMemo<K, V> {
    private final Memo<Same<K>, V> known;

    private record Same<K>(K object) {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof Same<?> that && object == that.object;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(object);
        }
    }

    public IdentityMemo(Function<K, V> function) {
        this.known = new Memo<>(same -> function.apply(same.object()));
    }

    public V get(K argument) {
        return known.get(new Same<>(argument));
    }
}
