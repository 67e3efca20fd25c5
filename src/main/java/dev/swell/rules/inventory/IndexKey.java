package dev.swell.rules.inventory;

import dev.swell.catalog.Api;
import dev.swell.catalog.Facts;
import dev.swell.catalog.ProvidedApi;
import dev.swell.catalog.Requirement;
import dev.swell.catalog.template.Truth;
import dev.swell.catalog.template.Variables;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A key of the index of an inventory: something that an entry provides, or something that it requires.
 *
 * @param place a destination, or for a name its namespace
 */
public record IndexKey(Kind kind, boolean wanted, String place, String name) {
    /** The kind of thing that is provided or required. */
    public enum Kind {
        NAME,
        COMPONENT,
        API_GROUP,
        SECRET,
        /** A chart that may be a copy of a component. */
        MIRROR,
        /** Any component whose revision is a range. */
        RANGE
    }

    private static IndexKey name(String qualified) {
        int slash = qualified.indexOf('/');
        return new IndexKey(
                Kind.NAME, false, qualified.substring(0, Math.max(0, slash)), qualified.substring(slash + 1));
    }

    /** For a name in an entry's links. */
    static IndexKey name(InventoryEntry from, String link) {
        return link.indexOf('/') < 0 && from.namespace().indexOf('/') < 0
                ? new IndexKey(Kind.NAME, false, from.namespace(), link)
                : name(from.qualify(link));
    }

    static IndexKey installs(String destination, String component) {
        return new IndexKey(Kind.COMPONENT, false, destination, component);
    }

    static IndexKey mirrors(String destination, String component) {
        return new IndexKey(Kind.MIRROR, false, destination, component);
    }

    static IndexKey ranges(String destination) {
        return new IndexKey(Kind.RANGE, false, destination, "");
    }

    static IndexKey defines(String destination, String group) {
        return new IndexKey(Kind.API_GROUP, false, destination, group);
    }

    static IndexKey secret(String destination, String qualified) {
        return new IndexKey(Kind.SECRET, false, destination, qualified);
    }

    private IndexKey wants() {
        return new IndexKey(kind, true, place, name);
    }

    /** The keys of everything that an entry provides. A key may come twice. */
    static List<IndexKey> provides(InventoryEntry entry) {
        String at = entry.destination();
        List<IndexKey> keys = new ArrayList<>(4);
        keys.add(name(entry, entry.name()));
        for (Api api : entry.contents().defines()) {
            keys.add(defines(at, api.group()));
        }
        for (String secret : entry.contents().secrets()) {
            keys.add(secret(at, secret));
        }
        for (InstalledComponent chart : entry.helmRelease().mirrored()) {
            keys.add(mirrors(at, chart.component().name()));
        }
        for (InstalledComponent install : entry.installs()) {
            keys.add(installs(at, install.component().name()));
            if (install.range() != null) {
                keys.add(ranges(at));
            }
            for (Facts.MadeSecret made : install.facts().secrets()) {
                if (made.when().test(install.scope(entry, entry.kubernetes())) != Truth.NO) {
                    keys.add(secret(at, entry.destinationNamespace() + "/" + made.name()));
                }
            }
        }
        return keys;
    }

    /** The keys of everything that an entry requires, or may require. A key may come twice. */
    static List<IndexKey> requires(InventoryEntry entry) {
        String at = entry.destination();
        List<IndexKey> keys = new ArrayList<>();
        entry.links().dependsOn().forEach(link -> keys.add(name(entry, link).wants()));
        entry.contents()
                .uses()
                .forEach(use -> keys.add(defines(at, use.api().group()).wants()));
        for (InstalledComponent install : entry.installs()) {
            Variables scope = install.scope(entry, entry.kubernetes());
            for (Facts.Conflict conflict : install.facts().conflicts()) {
                keys.add(installs(at, conflict.component()).wants());
            }
            for (Requirement requirement : install.facts().requires()) {
                if (requirement.when().test(scope) != Truth.NO) {
                    keys.add(installs(at, requirement.component()).wants());
                    requirement
                            .apis()
                            .forEach(api -> keys.add(defines(at, api.group()).wants()));
                }
            }
        }
        return keys;
    }

    /** The keys under which this entry's dependants are filed. */
    static Set<IndexKey> offered(InventoryEntry entry) {
        String at = entry.destination();
        Set<IndexKey> keys = new HashSet<>();
        keys.add(name(entry, entry.name()).wants());
        entry.contents()
                .defines()
                .forEach(api -> keys.add(defines(at, api.group()).wants()));
        for (InstalledComponent install : entry.installs()) {
            keys.add(installs(at, install.component().name()).wants());
            for (ProvidedApi provision : install.facts().provides()) {
                keys.add(defines(at, provision.api().group()).wants());
            }
        }
        return keys;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof IndexKey that
                && kind == that.kind
                && wanted == that.wanted
                && name.equals(that.name)
                && place.equals(that.place);
    }

    /** Not times 31: names that differ in a digit, in places that do too, would collide. */
    @Override
    public int hashCode() {
        return (place.hashCode() * 0x9E3779B1 + name.hashCode()) * 3 + (wanted ? 1 : 0);
    }
}
