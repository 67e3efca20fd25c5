package dev.swell.io.yaml;

import dev.swell.io.input.Memo;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How the keys of a mapping sort. A fleet's mappings have the same few sets of keys, each of which is sorted once. */
final class KeyOrder {
    private static final Memo<KeyOrder, int[]> KNOWN = new Memo<>(KeyOrder::indexes);

    private final String[] keys;
    private final int size;

    /** @param keys of which the first {@code size} count, and never change */
    KeyOrder(String[] keys, int size) {
        this.keys = keys;
        this.size = size;
    }

    /** As {@link #indexes}, in an array that is shared. */
    static int[] of(String[] keys, int size) {
        return KNOWN.get(new KeyOrder(keys, size));
    }

    /** The index of each key, in the keys' order. */
    int[] indexes() {
        return IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.comparing(at -> keys[at]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof KeyOrder that) || size != that.size) {
            return false;
        }
        for (int i = 0; i < size; i++) {
            if (!keys[i].equals(that.keys[i])) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int i = 0; i < size; i++) {
            hash = hash * 31 + keys[i].hashCode();
        }
        return hash;
    }
}
