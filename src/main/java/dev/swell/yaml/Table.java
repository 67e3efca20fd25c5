package dev.swell.yaml;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The entries of a {@link Mapping}, in arrays. Most mappings have a handful of keys and are copied with one change, which
 * this does several times faster, and in a fraction of the memory, than a LinkedHashMap. Only its package can change it.
 */
final class Table extends AbstractMap<String, Node> {
    /** Up to this many keys, comparing them all is quicker than hashing. */
    private static final int FEW = 12;

    private String[] keys;
    private Node[] values;
    private Position[] positions;
    private int size;
    private @Nullable Map<String, Integer> index;

    Table(int capacity) {
        keys = new String[capacity];
        values = new Node[capacity];
        positions = new Position[capacity];
    }

    Table copy() {
        Table copy = new Table(size + 1);
        System.arraycopy(keys, 0, copy.keys, 0, size);
        System.arraycopy(values, 0, copy.values, 0, size);
        System.arraycopy(positions, 0, copy.positions, 0, size);
        copy.size = size;
        copy.index = index == null ? null : new HashMap<>(index);
        return copy;
    }

    private int find(@Nullable Object key) {
        if (index != null) {
            return index.getOrDefault(key, -1);
        }
        int hash = Objects.hashCode(key);
        for (int i = 0; i < size; i++) {
            if (keys[i].hashCode() == hash && keys[i].equals(key)) {
                return i;
            }
        }
        return -1;
    }

    /** A position that is not known leaves the one that the key has. */
    void set(String key, Node value, Position position) {
        int at = find(key);
        if (at >= 0) {
            values[at] = value;
            positions[at] = position.or(positions[at]);
            return;
        }
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, size * 2 + 2);
            values = Arrays.copyOf(values, keys.length);
            positions = Arrays.copyOf(positions, keys.length);
        }
        keys[size] = key;
        values[size] = value;
        positions[size++] = position;
        if (index != null) {
            index.put(key, size - 1);
        } else {
            reindex();
        }
    }

    void unset(String key) {
        int at = find(key);
        if (at >= 0) {
            size--;
            System.arraycopy(keys, at + 1, keys, at, size - at);
            System.arraycopy(values, at + 1, values, at, size - at);
            System.arraycopy(positions, at + 1, positions, at, size - at);
            reindex();
        }
    }

    private void reindex() {
        index = size > FEW ? new HashMap<>() : null;
        for (int i = 0; index != null && i < size; i++) {
            index.put(keys[i], i);
        }
    }

    Node node(String key) {
        int at = find(key);
        return at < 0 ? Node.ABSENT : values[at];
    }

    Position position(String key) {
        int at = find(key);
        return at < 0 ? Position.NONE : positions[at];
    }

    @Override
    public @Nullable Node get(@Nullable Object key) {
        int at = find(key);
        return at < 0 ? null : values[at];
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return find(key) >= 0;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public void forEach(BiConsumer<? super String, ? super Node> action) {
        for (int i = 0; i < size; i++) {
            action.accept(keys[i], values[i]);
        }
    }

    @Override
    public Set<Map.Entry<String, Node>> entrySet() {
        List<Map.Entry<String, Node>> entries = new ArrayList<>(size);
        forEach((key, value) -> entries.add(Map.entry(key, value)));
        return new AbstractSet<>() {
            @Override
            public Iterator<Map.Entry<String, Node>> iterator() {
                return Collections.unmodifiableList(entries).iterator();
            }

            @Override
            public int size() {
                return entries.size();
            }
        };
    }
}
