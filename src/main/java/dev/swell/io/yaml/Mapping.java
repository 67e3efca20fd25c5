package dev.swell.io.yaml;

import dev.swell.io.input.Position;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A map with string keys, in the order they were put. */
public final class Mapping implements Node {
    public static final Mapping EMPTY = builder().build();

    private final MappingEntries entries;
    private final Position position;

    private Mapping(MappingEntries entries, Position position) {
        this.entries = entries;
        this.position = position;
    }

    public static Builder builder() {
        return builder(Position.NONE);
    }

    public static Builder builder(Position position) {
        return builder(position, 4);
    }

    /** @param keys how many are expected */
    public static Builder builder(Position position, int keys) {
        return new Builder(new MappingEntries(keys), position);
    }

    /** From keys and values in turn; see {@link Node#of}. An absent value leaves its key out. */
    public static Mapping of(@Nullable Object... pairs) {
        MappingEntries entries = new MappingEntries(pairs.length / 2);
        for (int i = 0; i < pairs.length; i += 2) {
            Node value = Node.of(pairs[i + 1]);
            if (!(value instanceof Absent)) {
                entries.set(pairs[i] instanceof String key ? key : String.valueOf(pairs[i]), value, Position.NONE);
            }
        }
        return new Mapping(entries, Position.NONE);
    }

    public Builder toBuilder() {
        return new Builder(entries.copy(2), position);
    }

    /** A copy with one value set, or removed if it is absent. */
    public Mapping with(String key, @Nullable Object value) {
        Node node = Node.of(value);
        int at = entries.find(key);
        if (at < 0) {
            return node.isPresent() ? new Mapping(entries.plus(key, node), position) : this;
        } else if (!node.isPresent()) {
            return toBuilder().put(key, node).build();
        }
        Node[] values = entries.copyOfValues();
        values[at] = node;
        return new Mapping(entries.withValues(values), position);
    }

    /** A copy with the value at this path set, or removed if it is absent. */
    public Mapping with(List<String> path, @Nullable Object value) {
        return with(path, 0, value);
    }

    private Mapping with(List<String> path, int from, @Nullable Object value) {
        String key = path.get(from);
        return with(key, from == path.size() - 1 ? value : get(key).asMapping().with(path, from + 1, value));
    }

    /** With each value changed, or removed if it becomes absent. It is this very mapping if each stays the same object. */
    @SuppressWarnings("ReferenceEquality")
    public Mapping mapped(BiFunction<String, Node, Node> change) {
        Node[] changed = null;
        for (int i = 0; i < entries.size(); i++) {
            Node value = change.apply(entries.key(i), entries.value(i));
            if (value != entries.value(i)) {
                changed = changed == null ? entries.copyOfValues() : changed;
                changed[i] = value;
            }
        }
        return changed == null ? this : new Mapping(entries.withValues(changed), position);
    }

    /** The same keys, each with the value for its index, or left out if that is absent. */
    public Mapping withValues(IntFunction<Node> valueAt) {
        Node[] values = new Node[entries.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = valueAt.apply(i);
        }
        return new Mapping(entries.withValues(values), position);
    }

    public int size() {
        return entries.size();
    }

    /** With {@link #value}, the way to walk a large tree: an iterator costs several objects for each mapping. */
    public String key(int index) {
        return entries.key(index);
    }

    public Node value(int index) {
        return entries.value(index);
    }

    public List<String> keys() {
        String[] keys = new String[entries.size()];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = entries.key(i);
        }
        return Arrays.asList(keys);
    }

    /** RFC 7386: mappings merge, null removes, anything else replaces. */
    public Mapping mergePatch(Mapping patch) {
        return combined(patch, false);
    }

    /** As {@link #mergePatch}, but a null stays in the result, where Helm reads it as "remove the chart's default". */
    public Mapping mergeKeepingNulls(Mapping values) {
        return combined(values, true);
    }

    private Mapping combined(Mapping over, boolean keepNulls) {
        if (over.size() == 0) {
            return this;
        }
        MappingEntries merged = entries.copy(over.entries.size());
        for (int i = 0; i < over.entries.size(); i++) {
            String key = over.entries.key(i);
            Node value = over.entries.value(i);
            if (value instanceof Mapping inner && (inner.truthy() || get(key) instanceof Mapping)) {
                value = get(key).asMapping().combined(inner, keepNulls);
            }
            if (keepNulls || value.isSet()) {
                merged.set(key, value, over.entries.position(i).or(over.position));
            } else {
                merged.unset(key);
            }
        }
        return new Mapping(merged, position);
    }

    /** Whether a key of a spec is null because nothing follows it, and not because it says so. */
    public boolean hasNothingUnder(String key) {
        Node value = get(key);
        return !value.isSet() && value.position().known() && value.position().equals(keyPosition(key));
    }

    /** Where a key was written, or else the mapping itself. */
    public Position keyPosition(String key) {
        return entries.position(key).or(position);
    }

    @Override
    public Position position() {
        return position;
    }

    @Override
    public Node get(String key) {
        int hash = key.hashCode();
        if (!entries.mayHave(hash)) {
            return ABSENT;
        }
        int first = entries.start(hash);
        return entries.isAt(first, key) ? entries.value(first) : entries.node(key);
    }

    @Override
    public Map<String, Node> entries() {
        return entries;
    }

    @Override
    public boolean truthy() {
        return !entries.isEmpty();
    }

    @Override
    public Mapping sorted() {
        return mapped((key, value) -> value.sorted()).inKeyOrder();
    }

    /** With its own keys in order, and its values as they are. */
    @SuppressWarnings("ReferenceEquality")
    public Mapping inKeyOrder() {
        MappingEntries sorted = size() < 2 ? entries : entries.sorted();
        return sorted == entries ? this : new Mapping(sorted, position);
    }

    @Override
    public String describe() {
        return "a mapping";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Mapping that && entries.equals(that.entries);
    }

    @Override
    public int hashCode() {
        return entries.hashCode();
    }

    @Override
    public String toString() {
        return Json.write(this);
    }

    /** Builds one mapping, which takes over its storage, so it refuses any use after that. */
    public static final class Builder {
        private @Nullable MappingEntries entries;
        private final Position position;

        private Builder(MappingEntries entries, Position position) {
            this.entries = entries;
            this.position = position;
        }

        public Builder put(String key, @Nullable Object value) {
            return put(key, value, Position.NONE);
        }

        public Builder put(String key, @Nullable Object value, Position keyPosition) {
            Node node = Node.of(value);
            if (node instanceof Absent) {
                open().unset(key);
            } else {
                open().set(key, node, keyPosition);
            }
            return this;
        }

        /** Leaves out an empty text, list or map, and false, as Argo CD does when it stores an object. */
        public Builder putUnlessEmpty(String key, @Nullable Object value) {
            Node node = Node.of(value);
            return node.truthy() ? put(key, node) : this;
        }

        public boolean has(String key) {
            return open().containsKey(key);
        }

        public Mapping build() {
            Mapping built = new Mapping(open(), position);
            entries = null;
            return built;
        }

        private MappingEntries open() {
            if (entries == null) {
                throw new IllegalStateException("this builder has built its mapping");
            }
            return entries;
        }
    }
}
