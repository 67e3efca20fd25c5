package dev.swell.rules;

import dev.swell.catalog.Api;
import dev.swell.catalog.Facts;
import dev.swell.catalog.Provision;
import dev.swell.catalog.Requirement;
import dev.swell.catalog.Scope;
import dev.swell.catalog.Truth;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What an inventory files an entry under: something that it has, or something that it wants.
 *
 * @param place a destination, or for a name its namespace
 */
public record Key(Kind kind, boolean wanted, String place, String name) {
    /** What is had or wanted. */
    public enum Kind {
        NAME,
        COMPONENT,
        API_GROUP,
        SECRET
    }

    private static Key name(String qualified) {
        int slash = qualified.indexOf('/');
        return new Key(Kind.NAME, false, qualified.substring(0, Math.max(0, slash)), qualified.substring(slash + 1));
    }

    /** For a name in an entry's links. */
    static Key name(Entry from, String link) {
        return link.indexOf('/') < 0 && from.scope().indexOf('/') < 0
                ? new Key(Kind.NAME, false, from.scope(), link)
                : name(from.qualify(link));
    }

    static Key installs(String destination, String component) {
        return new Key(Kind.COMPONENT, false, destination, component);
    }

    static Key defines(String destination, String group) {
        return new Key(Kind.API_GROUP, false, destination, group);
    }

    static Key secret(String destination, String qualified) {
        return new Key(Kind.SECRET, false, destination, qualified);
    }

    private Key wants() {
        return new Key(kind, true, place, name);
    }

    /** What an entry has. A key may come twice. */
    static List<Key> had(Entry entry) {
        String at = entry.destination();
        List<Key> keys = new ArrayList<>(4);
        keys.add(name(entry, entry.name()));
        for (Api api : entry.contents().defines()) {
            keys.add(defines(at, api.group()));
        }
        for (String secret : entry.contents().secrets()) {
            keys.add(secret(at, secret));
        }
        for (Install install : entry.installs()) {
            keys.add(installs(at, install.component().name()));
            for (Facts.MadeSecret made : install.facts().secrets()) {
                if (made.when().test(install.scope(entry, entry.kubernetes())) != Truth.NO) {
                    keys.add(secret(at, entry.namespace() + "/" + made.name()));
                }
            }
        }
        return keys;
    }

    /** What an entry wants, or may. A key may come twice. */
    static List<Key> wantedBy(Entry entry) {
        String at = entry.destination();
        List<Key> keys = new ArrayList<>();
        entry.links().dependsOn().forEach(link -> keys.add(name(entry, link).wants()));
        entry.contents()
                .uses()
                .forEach(use -> keys.add(defines(at, use.api().group()).wants()));
        for (Install install : entry.installs()) {
            Scope scope = install.scope(entry, entry.kubernetes());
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

    /** The keys of the entries that want something this one has. */
    static Set<Key> offered(Entry entry) {
        String at = entry.destination();
        Set<Key> keys = new HashSet<>();
        keys.add(name(entry, entry.name()).wants());
        entry.contents()
                .defines()
                .forEach(api -> keys.add(defines(at, api.group()).wants()));
        for (Install install : entry.installs()) {
            keys.add(installs(at, install.component().name()).wants());
            for (Provision provision : install.facts().provides()) {
                keys.add(defines(at, provision.api().group()).wants());
            }
        }
        return keys;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Key that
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
