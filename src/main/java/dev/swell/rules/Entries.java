package dev.swell.rules;

import dev.swell.catalog.Catalog;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An inventory that holds its entries. It can be read while it is being changed. */
public final class Entries implements Inventory {
    private final Catalog catalog;
    private final Function<String, Destination> destinations;
    private final Map<String, Entry> byId = new ConcurrentHashMap<>();
    private final Map<String, Map<String, Entry>> index = new ConcurrentHashMap<>();

    public Entries(Catalog catalog, Function<String, Destination> destinations) {
        this.catalog = catalog;
        this.destinations = destinations;
    }

    public static Entries of(Catalog catalog, Collection<Entry> entries) {
        Entries inventory = new Entries(catalog, key -> Destination.UNKNOWN);
        entries.forEach(inventory::put);
        return inventory;
    }

    /** Adds an entry, or replaces the one with its id. */
    public synchronized void put(Entry entry) {
        Entry before = byId.put(entry.id(), entry);
        Set<String> keys = Keys.of(entry);
        keys.forEach(key -> index.compute(key, (k, filed) -> filed(filed, entry)));
        if (before != null) {
            Keys.of(before).stream().filter(key -> !keys.contains(key)).forEach(key -> unfile(key, entry.id()));
        }
    }

    public synchronized void remove(String id) {
        Entry before = byId.remove(id);
        if (before != null) {
            Keys.of(before).forEach(key -> unfile(key, id));
        }
    }

    /** Most keys have one entry, which a small immutable map holds in a fraction of the memory. */
    private static Map<String, Entry> filed(@Nullable Map<String, Entry> filed, Entry entry) {
        if (filed == null || (filed.size() == 1 && filed.containsKey(entry.id()))) {
            return Map.of(entry.id(), entry);
        }
        Map<String, Entry> several =
                filed instanceof ConcurrentSkipListMap ? filed : new ConcurrentSkipListMap<>(filed);
        several.put(entry.id(), entry);
        return several;
    }

    private void unfile(String key, String id) {
        Map<String, Entry> filed = index.getOrDefault(key, Map.of());
        if (filed.size() > 1) {
            filed.remove(id);
        } else {
            index.remove(key);
        }
    }

    public @Nullable Entry get(String id) {
        return byId.get(id);
    }

    public int size() {
        return byId.size();
    }

    /** In id order. */
    public List<Entry> all() {
        return byId.values().stream().sorted(Comparator.comparing(Entry::id)).toList();
    }

    @Override
    public Catalog catalog() {
        return catalog;
    }

    @Override
    public Destination destination(String key) {
        return destinations.apply(key);
    }

    @Override
    public Collection<Entry> find(String key) {
        return Collections.unmodifiableCollection(
                index.getOrDefault(key, Map.of()).values());
    }
}
