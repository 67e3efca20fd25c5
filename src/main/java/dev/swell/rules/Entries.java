package dev.swell.rules;

import dev.swell.catalog.Catalog;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An inventory that holds its entries. It can be read while it is being changed. */
public final class Entries implements Inventory {
    private final Catalog catalog;
    private final Function<String, Destination> destinations;
    private final Map<String, Entry> byId = new ConcurrentHashMap<>();
    private final Index had = new Index(Key::had);
    private volatile @Nullable Index wanted;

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
        replace(byId.put(entry.id(), entry), entry);
    }

    public synchronized void remove(String id) {
        replace(byId.remove(id), null);
    }

    private void replace(@Nullable Entry before, @Nullable Entry after) {
        had.replace(before, after);
        Index index = wanted;
        if (index != null) {
            index.replace(before, after);
        }
    }

    /** Only a change asks who wants something, so that is indexed at the first such question, or from this call on. */
    public void expectChanges() {
        wanted();
    }

    private Index wanted() {
        Index index = wanted;
        return index != null ? index : indexWanted();
    }

    private synchronized Index indexWanted() {
        Index index = wanted;
        if (index == null) {
            index = new Index(Key::wantedBy);
            for (Entry entry : byId.values()) {
                index.replace(null, entry);
            }
            wanted = index;
        }
        return index;
    }

    public @Nullable Entry get(String id) {
        return byId.get(id);
    }

    public int size() {
        return byId.size();
    }

    /** In id order. */
    public List<Entry> all() {
        List<Entry> all = new ArrayList<>(byId.values());
        all.sort(Entry.BY_ID);
        return Collections.unmodifiableList(all);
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
    public Collection<Entry> find(Key key) {
        return (key.wanted() ? wanted() : had).find(key);
    }
}
