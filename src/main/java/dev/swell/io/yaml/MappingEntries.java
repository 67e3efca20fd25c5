package dev.swell.io.yaml;

import dev.swell.io.input.Position;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The entries of a {@link Mapping}, in arrays. Most mappings have a handful of keys and are copied with one change, which
 * this does several times faster, and in a fraction of the memory, than a LinkedHashMap. Only its package can change it.
 */
final class MappingEntries extends AbstractMap<String, Node> {
    /** Up to this many keys, comparing them all is quicker than hashing. */
    private static final int FEW = 24;

    private String[] keys;
    private Node[] values;
    private @Nullable Position @Nullable [] positions;
    private int size;

    /** A bit for the hash of each key that it has had. Most look-ups are for a key that is not there, and end here. */
    private long hashes;

    /** For each of 16 classes of hash, four bits: no key of that class stands before this index. */
    private long starts = -1;

    private @Nullable Map<String, Integer> index;

    MappingEntries(int capacity) {
        keys = new String[capacity];
        values = new Node[capacity];
    }

    private MappingEntries(MappingEntries like, Node[] values) {
        this.keys = like.keys;
        this.values = values;
        this.positions = like.positions;
        this.size = like.size;
        this.hashes = like.hashes;
        this.starts = like.starts;
        this.index = like.index;
    }

    /** @param room how many keys may be added without growing */
    MappingEntries copy(int room) {
        MappingEntries copy = new MappingEntries(size + room);
        for (int i = 0; i < size; i++) {
            copy.keys[i] = keys[i];
            copy.values[i] = values[i];
        }
        copy.positions = positions == null ? null : Arrays.copyOf(positions, size + room);
        copy.size = size;
        copy.hashes = hashes;
        copy.starts = starts;
        copy.index = index == null ? null : new HashMap<>(index);
        return copy;
    }

    /** A copy with one more key. */
    MappingEntries plus(String key, Node value) {
        MappingEntries copy = copy(1);
        copy.set(key, value, Position.NONE);
        return copy;
    }

    /** The same keys with other values, less the absent ones. The two may share arrays, so neither may be changed again. */
    MappingEntries withValues(Node[] others) {
        for (int i = 0; i < size; i++) {
            if (others[i] instanceof Absent) {
                return withPresent(others);
            }
        }
        return new MappingEntries(this, others);
    }

    private MappingEntries withPresent(Node[] others) {
        MappingEntries present = new MappingEntries(size - 1);
        for (int i = 0; i < size; i++) {
            if (others[i].isPresent()) {
                present.add(this, i, others[i]);
            }
        }
        return present;
    }

    /** In key order; itself if it is already. */
    MappingEntries sorted() {
        int[] order = size > FEW ? new KeyOrder(keys, size).indexes() : KeyOrder.of(keys, size);
        boolean already = true;
        for (int i = 0; i < size; i++) {
            already &= order[i] == i;
        }
        if (already) {
            return this;
        }
        MappingEntries sorted = new MappingEntries(size);
        for (int at : order) {
            sorted.add(this, at, values[at]);
        }
        return sorted;
    }

    Node[] copyOfValues() {
        Node[] copy = new Node[size];
        for (int i = 0; i < size; i++) {
            copy[i] = values[i];
        }
        return copy;
    }

    String key(int at) {
        return keys[at];
    }

    Node value(int at) {
        return values[at];
    }

    Position position(int at) {
        Position known = positions == null || at < 0 ? null : positions[at];
        return known == null ? Position.NONE : known;
    }

    int find(String key) {
        int hash = key.hashCode();
        if (!mayHave(hash)) {
            return -1;
        }
        int first = start(hash);
        return isAt(first, key) ? first : search(key, first);
    }

    boolean mayHave(int hash) {
        return (hashes & (1L << hash)) != 0;
    }

    /** Most keys are constants, which are found by identity before any text is read. */
    @SuppressWarnings("ReferenceEquality")
    boolean isAt(int at, String key) {
        return at < size && keys[at] == key;
    }

    /** No key with this hash stands before this index. */
    int start(int hash) {
        return (int) (starts >>> (hash << 2)) & 15;
    }

    private int search(String key, int first) {
        if (index != null) {
            return index.getOrDefault(key, -1);
        }
        for (int i = first; i < size; i++) {
            if (keys[i].length() == key.length() && key.equals(keys[i])) {
                return i;
            }
        }
        return -1;
    }

    /** A position that is not known leaves the one that the key has. */
    @SuppressWarnings("ReferenceEquality")
    void set(String key, Node value, Position position) {
        int hash = key.hashCode();
        int at = mayHave(hash) ? find(key) : -1;
        at = at < 0 ? append(key, hash) : at;
        values[at] = value;
        if (position != Position.NONE && position.known()) {
            place(at, position);
        }
    }

    private void place(int at, Position position) {
        positions = positions == null ? new Position[keys.length] : positions;
        positions[at] = position;
    }

    /** Takes over an entry of another mapping, whose key is not here yet. */
    private void add(MappingEntries from, int at, Node value) {
        int added = append(from.keys[at], from.keys[at].hashCode());
        values[added] = value;
        Position known = from.positions == null ? null : from.positions[at];
        if (known != null) {
            place(added, known);
        }
    }

    private int append(String key, int hash) {
        if (size == keys.length) {
            grow();
        }
        hashes |= 1L << hash;
        starts -= (long) Math.max(0, start(hash) - size) << (hash << 2);
        keys[size++] = key;
        if (index != null) {
            index.put(key, size - 1);
        } else if (size > FEW) {
            reindex();
        }
        return size - 1;
    }

    private void grow() {
        keys = Arrays.copyOf(keys, size * 2 + 2);
        values = Arrays.copyOf(values, keys.length);
        positions = positions == null ? null : Arrays.copyOf(positions, keys.length);
    }

    void unset(String key) {
        int at = find(key);
        if (at >= 0) {
            size--;
            System.arraycopy(keys, at + 1, keys, at, size - at);
            System.arraycopy(values, at + 1, values, at, size - at);
            if (positions != null) {
                System.arraycopy(positions, at + 1, positions, at, size - at);
                positions[size] = null;
            }
            starts = 0;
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
        return position(find(key));
    }

    @Override
    public @Nullable Node get(@Nullable Object key) {
        int at = key instanceof String name ? find(name) : -1;
        return at < 0 ? null : values[at];
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return key instanceof String name && find(name) >= 0;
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
        return new AbstractSet<>() {
            @Override
            public Iterator<Map.Entry<String, Node>> iterator() {
                return new Iterator<>() {
                    private int at;

                    @Override
                    public boolean hasNext() {
                        return at < size;
                    }

                    @Override
                    public Map.Entry<String, Node> next() {
                        if (at == size) {
                            throw new NoSuchElementException();
                        }
                        return Map.entry(keys[at], values[at++]);
                    }
                };
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof MappingEntries that)) {
            return super.equals(other);
        }
        boolean same = size == that.size;
        for (int i = 0; same && i < size; i++) {
            same = values[i].equals(keys[i].equals(that.keys[i]) ? that.values[i] : that.node(keys[i]));
        }
        return same;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int i = 0; i < size; i++) {
            hash += keys[i].hashCode() ^ values[i].hashCode();
        }
        return hash;
    }
}
