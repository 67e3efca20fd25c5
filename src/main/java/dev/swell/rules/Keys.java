package dev.swell.rules;

import dev.swell.catalog.Requirement;
import dev.swell.catalog.Scope;
import dev.swell.catalog.Truth;
import java.util.HashSet;
import java.util.Set;

/** The keys under which an inventory files an entry. */
final class Keys {
    private Keys() {}

    static String name(String qualified) {
        return "name " + qualified;
    }

    static String installs(String destination, String component) {
        return "installs " + destination + " " + component;
    }

    static String defines(String destination, String group) {
        return "defines " + destination + " " + group;
    }

    static String secret(String destination, String qualified) {
        return "secret " + destination + " " + qualified;
    }

    private static String wants(String key) {
        return "wants " + key;
    }

    static Set<String> of(Entry entry) {
        String at = entry.destination();
        Set<String> keys = new HashSet<>();
        keys.add(name(entry.qualify(entry.name())));
        entry.links().dependsOn().forEach(link -> keys.add(wants(name(entry.qualify(link)))));
        entry.contents()
                .uses()
                .forEach(use -> keys.add(wants(defines(at, use.api().group()))));
        entry.contents().defines().forEach(api -> keys.add(defines(at, api.group())));
        entry.contents().secrets().forEach(secret -> keys.add(secret(at, secret)));
        for (Install install : entry.installs()) {
            Scope scope = install.scope(entry, entry.kubernetes());
            keys.add(installs(at, install.component().name()));
            install.facts().secrets().stream()
                    .filter(made -> made.when().test(scope) != Truth.NO)
                    .forEach(made -> keys.add(secret(at, entry.namespace() + "/" + made.name())));
            install.facts().conflicts().forEach(conflict -> keys.add(wants(installs(at, conflict.component()))));
            for (Requirement requirement : install.facts().requires()) {
                if (requirement.when().test(scope) != Truth.NO) {
                    keys.add(wants(installs(at, requirement.component())));
                    requirement.apis().forEach(api -> keys.add(wants(defines(at, api.group()))));
                }
            }
        }
        return keys;
    }

    /** The keys of the entries that want something this one has. */
    static Set<String> offered(Entry entry) {
        String at = entry.destination();
        Set<String> keys = new HashSet<>();
        keys.add(wants(name(entry.qualify(entry.name()))));
        entry.contents().defines().forEach(api -> keys.add(wants(defines(at, api.group()))));
        for (Install install : entry.installs()) {
            keys.add(wants(installs(at, install.component().name())));
            install.facts()
                    .provides()
                    .forEach(provision ->
                            keys.add(wants(defines(at, provision.api().group()))));
        }
        return keys;
    }
}
