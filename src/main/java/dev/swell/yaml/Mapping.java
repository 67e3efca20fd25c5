package dev.swell.yaml;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map with string keys, in the order they were put. */
public final class Mapping implements Node {
    public static final Mapping EMPTY = builder().build();

    private final Table entries;
    private final Position position;

    private Mapping(Table entries, Position position) {
        this.entries = entries;
        this.position = position;
    }

    public static Builder builder() {
        return builder(Position.NONE);
    }

    public static Builder builder(Position position) {
        return new Builder(new Table(4), position);
    }

    /** From keys and values in turn; see {@link Node#of}. An absent value leaves its key out. */
    public static Mapping of(@Nullable Object... pairs) {
        Builder builder = new Builder(new Table(pairs.length / 2), Position.NONE);
        for (int i = 0; i < pairs.length; i += 2) {
            builder.put(String.valueOf(pairs[i]), pairs[i + 1]);
        }
        return builder.build();
    }

    public Builder toBuilder() {
        return new Builder(entries.copy(), position);
    }

    /** A copy with one value set, or removed if it is absent. */
    public Mapping with(String key, @Nullable Object value) {
        return toBuilder().put(key, value).build();
    }

    /** A copy with the value at this path set, or removed if it is absent. */
    public Mapping with(List<String> path, @Nullable Object value) {
        String key = path.get(0);
        return with(key, path.size() == 1 ? value : get(key).asMapping().with(path.subList(1, path.size()), value));
    }

    /** RFC 7386: mappings merge, null removes, anything else replaces. */
    public Mapping patched(Mapping patch) {
        return combined(patch, false);
    }

    /** As {@link #patched}, but a null stays in the result, where Helm reads it as "remove the chart's default". */
    public Mapping overlaid(Mapping values) {
        return combined(values, true);
    }

    private Mapping combined(Mapping over, boolean keepNulls) {
        if (over.entries.isEmpty()) {
            return this;
        }
        Builder builder = toBuilder();
        over.entries.forEach((key, value) -> {
            Node result = value;
            if (value instanceof Mapping inner) {
                result = get(key).asMapping().combined(inner, keepNulls);
            } else if (!value.isSet() && !keepNulls) {
                result = ABSENT;
            }
            builder.put(key, result, over.keyPosition(key));
        });
        return builder.build();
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
        return entries.node(key);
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
        List<String> keys = new ArrayList<>(entries.size());
        entries.forEach((key, value) -> keys.add(key));
        Collections.sort(keys);
        Table sorted = new Table(keys.size());
        keys.forEach(key -> sorted.set(key, get(key).sorted(), entries.position(key)));
        return new Mapping(sorted, position);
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

    /** Builds one mapping, and must not be used after that. */
    public static final class Builder {
        private final Table entries;
        private final Position position;

        private Builder(Table entries, Position position) {
            this.entries = entries;
            this.position = position;
        }

        public Builder put(String key, @Nullable Object value) {
            return put(key, value, Position.NONE);
        }

        public Builder put(String key, @Nullable Object value, Position keyPosition) {
            Node node = Node.of(value);
            if (node instanceof Absent) {
                entries.unset(key);
            } else {
                entries.set(key, node, keyPosition);
            }
            return this;
        }

        /** Leaves out an empty text, list or map, and false, as Argo CD does when it stores an object. */
        public Builder putUnlessEmpty(String key, @Nullable Object value) {
            Node node = Node.of(value);
            return node.truthy() ? put(key, node) : this;
        }

        public boolean has(String key) {
            return entries.containsKey(key);
        }

        public Mapping build() {
            return new Mapping(entries, position);
        }
    }
}
