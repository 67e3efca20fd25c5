package dev.swell.rules.inventory;

import dev.swell.catalog.Catalog;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An inventory that holds its entries. It can be read while it is being changed. */
public final class IndexedInventory implements Inventory {
    private final Catalog catalog;
    private final Function<String, ClusterFacts> destinations;
    private final Map<EntryId, InventoryEntry> byId = new ConcurrentHashMap<>(32);
    private final EntryIndex provided = new EntryIndex(IndexKey::provides);
    private volatile @Nullable EntryIndex wanted;
    private @Nullable List<InventoryEntry> all;

    public IndexedInventory(Catalog catalog, Function<String, ClusterFacts> destinations) {
        this.catalog = catalog;
        this.destinations = destinations;
    }

    public static IndexedInventory of(Catalog catalog, Collection<InventoryEntry> entries) {
        IndexedInventory inventory = new IndexedInventory(catalog, key -> ClusterFacts.UNKNOWN);
        entries.forEach(inventory::put);
        return inventory;
    }

    /** Adds an entry, or replaces the one with its id. */
    public synchronized void put(InventoryEntry entry) {
        replace(byId.put(entry.id(), entry), entry);
    }

    public synchronized void remove(EntryId id) {
        replace(byId.remove(id), null);
    }

    private void replace(@Nullable InventoryEntry before, @Nullable InventoryEntry after) {
        all = null;
        provided.replace(before, after);
        EntryIndex index = wanted;
        if (index != null) {
            index.replace(before, after);
        }
    }

    /** Builds the index of dependants now. Only a change needs that index, so by default it is built on first use. */
    public void expectChanges() {
        wanted();
    }

    private EntryIndex wanted() {
        EntryIndex index = wanted;
        return index != null ? index : indexWanted();
    }

    private synchronized EntryIndex indexWanted() {
        EntryIndex index = wanted;
        if (index == null) {
            index = new EntryIndex(IndexKey::requires);
            for (InventoryEntry entry : byId.values()) {
                index.replace(null, entry);
            }
            wanted = index;
        }
        return index;
    }

    public @Nullable InventoryEntry get(EntryId id) {
        return byId.get(id);
    }

    public int size() {
        return byId.size();
    }

    /** In id order. */
    public synchronized List<InventoryEntry> all() {
        if (all == null) {
            InventoryEntry[] entries = byId.values().toArray(InventoryEntry[]::new);
            Arrays.sort(entries, InventoryEntry.BY_ID);
            all = List.of(entries);
        }
        return all;
    }

    @Override
    public Catalog catalog() {
        return catalog;
    }

    @Override
    public ClusterFacts destination(String key) {
        return destinations.apply(key);
    }

    @Override
    public Collection<InventoryEntry> find(IndexKey key) {
        return (key.wanted() ? wanted() : provided).find(key);
    }
}
