package dev.swell.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Entries by key. One thread at a time may change it, while any read it. */
final class Index {
    /** Up to this many entries, copying a list is cheaper than keeping a sorted map. */
    private static final int FEW = 16;

    private final Function<Entry, List<Key>> keys;
    private final Map<Key, Filed> filed = new ConcurrentHashMap<>();

    /** One key's entries, in id order. */
    private sealed interface Filed {
        Collection<Entry> entries();

        Filed with(Entry entry);

        Filed without(String id);
    }

    private record Few(List<Entry> entries) implements Filed {
        @Override
        public Filed with(Entry entry) {
            if (entries.size() < FEW) {
                return new Few(replaced(entries, entry.id(), entry));
            }
            Filed many = new Many(new ConcurrentSkipListMap<>());
            entries.forEach(many::with);
            return many.with(entry);
        }

        @Override
        public Filed without(String id) {
            return new Few(replaced(entries, id, null));
        }
    }

    private record Many(ConcurrentSkipListMap<String, Entry> byId) implements Filed {
        @Override
        public Collection<Entry> entries() {
            return Collections.unmodifiableCollection(byId.values());
        }

        @Override
        public Filed with(Entry entry) {
            byId.put(entry.id(), entry);
            return this;
        }

        @Override
        public Filed without(String id) {
            byId.remove(id);
            return this;
        }
    }

    Index(Function<Entry, List<Key>> keys) {
        this.keys = keys;
    }

    /** Entries in id order, with the one that has this id replaced, added, or with null removed. */
    static List<Entry> replaced(Collection<Entry> entries, String id, @Nullable Entry entry) {
        List<Entry> result = new ArrayList<>(entries.size() + 1);
        int before = 0;
        for (Entry other : entries) {
            int order = other.id().compareTo(id);
            before += order < 0 ? 1 : 0;
            if (order != 0) {
                result.add(other);
            }
        }
        if (entry != null) {
            result.add(before, entry);
        }
        return List.copyOf(result);
    }

    /** Files the new before it unfiles the old, so a reader never misses an entry that is only being changed. */
    void replace(@Nullable Entry before, @Nullable Entry after) {
        List<Key> now = List.of();
        if (after != null) {
            now = keys.apply(after);
            for (Key key : now) {
                Filed others = filed.get(key);
                filed.put(key, others == null ? new Few(List.of(after)) : others.with(after));
            }
        }
        if (before != null) {
            Collection<Key> kept = now.size() > FEW ? new HashSet<>(now) : now;
            for (Key key : keys.apply(before)) {
                if (!kept.contains(key)) {
                    filed.computeIfPresent(key, (k, all) -> unlessEmpty(all.without(before.id())));
                }
            }
        }
    }

    private static @Nullable Filed unlessEmpty(Filed filed) {
        return filed.entries().isEmpty() ? null : filed;
    }

    Collection<Entry> find(Key key) {
        Filed found = filed.get(key);
        return found == null ? List.of() : found.entries();
    }
}
