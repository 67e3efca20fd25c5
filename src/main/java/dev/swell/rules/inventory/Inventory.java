package dev.swell.rules.inventory;

import dev.swell.catalog.Catalog;
import dev.swell.version.Version;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is installed where. Every look-up is by index, so judging one entry takes no longer among thousands. */
public interface Inventory {
    Catalog catalog();

    ClusterFacts destination(String key);

    /** The entries filed under a key, in id order. */
    Collection<InventoryEntry> find(IndexKey key);

    /** The entries with a name that {@code from} depends on. More than one is a fault. */
    default Collection<InventoryEntry> named(InventoryEntry from, String link) {
        return find(IndexKey.name(from, link));
    }

    default Collection<InventoryEntry> installing(String destination, String component) {
        return find(IndexKey.installs(destination, component));
    }

    /** The entries on a destination that install a component, or a chart that may be a copy of it. */
    default Stream<InventoryEntry> installingOrMirroring(String destination, String component) {
        return Stream.concat(
                installing(destination, component).stream(), find(IndexKey.mirrors(destination, component)).stream());
    }

    /** False if no component on a destination has a range for a version. */
    default boolean hasRanges(String destination) {
        return !find(IndexKey.ranges(destination)).isEmpty();
    }

    /** The other entries that this one needs or conflicts with, and that have a range for a version. */
    default Collection<InventoryEntry> providersWithRanges(InventoryEntry entry) {
        Set<String> components = new HashSet<>();
        for (IndexKey key : IndexKey.requires(entry)) {
            if (key.kind() == IndexKey.Kind.COMPONENT) {
                components.add(key.name());
            } else if (key.kind() == IndexKey.Kind.API_GROUP) {
                catalog().providers(key.name()).forEach(component -> components.add(component.name()));
            }
        }
        Map<EntryId, InventoryEntry> found = new TreeMap<>();
        for (String component : components) {
            for (InventoryEntry other : installing(entry.destination(), component)) {
                if (Objects.requireNonNull(other.install(component)).range() != null) {
                    found.put(other.id(), other);
                }
            }
        }
        found.remove(entry.id());
        return found.values();
    }

    /** @param secret as {@code namespace/name} */
    default Collection<InventoryEntry> makingSecret(String destination, String secret) {
        return find(IndexKey.secret(destination, secret));
    }

    /** The entries whose findings may change with this one. */
    default Collection<InventoryEntry> concernedWith(InventoryEntry entry) {
        Map<EntryId, InventoryEntry> found = new TreeMap<>();
        IndexKey.offered(entry).forEach(key -> find(key).forEach(other -> found.put(other.id(), other)));
        found.remove(entry.id());
        return found.values();
    }

    default @Nullable Version kubernetes(InventoryEntry entry) {
        return entry.kubernetes() != null
                ? entry.kubernetes()
                : destination(entry.destination()).kubernetes();
    }

    /** A view in which the entry with this id is replaced, added, or with null removed. */
    default Inventory with(EntryId id, @Nullable InventoryEntry entry) {
        Inventory base = this;
        Set<IndexKey> keys = new HashSet<>();
        if (entry != null) {
            keys.addAll(IndexKey.provides(entry));
            keys.addAll(IndexKey.requires(entry));
        }
        return new Inventory() {
            @Override
            public Catalog catalog() {
                return base.catalog();
            }

            @Override
            public ClusterFacts destination(String key) {
                return base.destination(key);
            }

            @Override
            public boolean hasRanges(String destination) {
                return keys.contains(IndexKey.ranges(destination)) || base.hasRanges(destination);
            }

            @Override
            public Collection<InventoryEntry> find(IndexKey key) {
                return EntryIndex.replaced(base.find(key), id, keys.contains(key) ? entry : null);
            }
        };
    }
}
