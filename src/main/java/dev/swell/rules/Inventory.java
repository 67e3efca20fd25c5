package dev.swell.rules;

import dev.swell.catalog.Catalog;
import dev.swell.version.Version;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What is installed where. Every look-up is by index, so judging one entry takes no longer among thousands. */
public interface Inventory {
    Catalog catalog();

    Destination destination(String key);

    /** The entries filed under a key, in id order. */
    Collection<Entry> find(Key key);

    /** The entries that a name in this one's links means: more than one is a fault. */
    default Collection<Entry> named(Entry from, String link) {
        return find(Key.name(from, link));
    }

    default Collection<Entry> installing(String destination, String component) {
        return find(Key.installs(destination, component));
    }

    /** The entries whose findings may change with this one. */
    default Collection<Entry> concernedWith(Entry entry) {
        Map<String, Entry> found = new TreeMap<>();
        Key.offered(entry).forEach(key -> find(key).forEach(other -> found.put(other.id(), other)));
        found.remove(entry.id());
        return found.values();
    }

    default @Nullable Version kubernetes(Entry entry) {
        return entry.kubernetes() != null
                ? entry.kubernetes()
                : destination(entry.destination()).kubernetes();
    }

    /** A view in which the entry with this id is replaced, added, or with null removed. */
    default Inventory with(String id, @Nullable Entry entry) {
        Inventory base = this;
        Set<Key> keys = new HashSet<>();
        if (entry != null) {
            keys.addAll(Key.had(entry));
            keys.addAll(Key.wantedBy(entry));
        }
        return new Inventory() {
            @Override
            public Catalog catalog() {
                return base.catalog();
            }

            @Override
            public Destination destination(String key) {
                return base.destination(key);
            }

            @Override
            public Collection<Entry> find(Key key) {
                return Index.replaced(base.find(key), id, keys.contains(key) ? entry : null);
            }
        };
    }
}
