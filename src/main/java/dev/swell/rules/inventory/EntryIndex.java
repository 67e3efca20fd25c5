package dev.swell.rules.inventory;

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
final class EntryIndex {
    /** Up to this many entries, copying a list is cheaper than keeping a sorted map. */
    private static final int FEW = 16;

    private final Function<InventoryEntry, List<IndexKey>> keys;
    private final Map<IndexKey, Filed> filed = new ConcurrentHashMap<>(64);

    /** One key's entries, in id order. */
    private sealed interface Filed {
        Collection<InventoryEntry> entries();

        Filed with(InventoryEntry entry);

        Filed without(EntryId id);
    }

    private record Few(List<InventoryEntry> entries) implements Filed {
        @Override
        public Filed with(InventoryEntry entry) {
            if (entries.size() == 1 && entries.get(0).id().equals(entry.id())) {
                return new Few(List.of(entry));
            } else if (entries.size() < FEW) {
                return new Few(replaced(entries, entry.id(), entry));
            }
            Filed many = new Many(new ConcurrentSkipListMap<>());
            entries.forEach(many::with);
            return many.with(entry);
        }

        @Override
        public Filed without(EntryId id) {
            return new Few(replaced(entries, id, null));
        }
    }

    private record Many(ConcurrentSkipListMap<EntryId, InventoryEntry> byId) implements Filed {
        @Override
        public Collection<InventoryEntry> entries() {
            return Collections.unmodifiableCollection(byId.values());
        }

        @Override
        public Filed with(InventoryEntry entry) {
            byId.put(entry.id(), entry);
            return this;
        }

        @Override
        public Filed without(EntryId id) {
            byId.remove(id);
            return this;
        }
    }

    EntryIndex(Function<InventoryEntry, List<IndexKey>> keys) {
        this.keys = keys;
    }

    /** Entries in id order, with the one that has this id replaced, added, or with null removed. */
    static List<InventoryEntry> replaced(
            Collection<InventoryEntry> entries, EntryId id, @Nullable InventoryEntry entry) {
        List<InventoryEntry> result = new ArrayList<>(entries.size() + 1);
        int before = 0;
        for (InventoryEntry other : entries) {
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
    void replace(@Nullable InventoryEntry before, @Nullable InventoryEntry after) {
        List<IndexKey> now = List.of();
        if (after != null) {
            now = keys.apply(after);
            for (IndexKey key : now) {
                Filed others = filed.get(key);
                filed.put(key, others == null ? new Few(List.of(after)) : others.with(after));
            }
        }
        if (before != null) {
            Collection<IndexKey> kept = now.size() > FEW ? new HashSet<>(now) : now;
            for (IndexKey key : keys.apply(before)) {
                if (!kept.contains(key)) {
                    filed.computeIfPresent(key, (k, all) -> unlessEmpty(all.without(before.id())));
                }
            }
        }
    }

    private static @Nullable Filed unlessEmpty(Filed filed) {
        return filed.entries().isEmpty() ? null : filed;
    }

    Collection<InventoryEntry> find(IndexKey key) {
        Filed found = filed.get(key);
        return found == null ? List.of() : found.entries();
    }
}
