package dev.swell.rules;

import dev.swell.catalog.Api;
import dev.swell.catalog.Component;
import dev.swell.catalog.Provision;
import dev.swell.catalog.Source;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Two Applications share a name, or install one singleton to one destination. */
final class Duplicate {
    private Duplicate() {}

    /** @param leaving entries that are on their way out, and so only warn */
    static List<Finding> check(Inventory inventory, Entry entry, Predicate<Entry> leaving) {
        List<Finding> findings = new ArrayList<>();
        if (entry.origin() == Entry.Origin.EXTERNAL || entry.origin() == Entry.Origin.PLAIN) {
            return findings;
        }
        BiConsumer<Entry, Finding> report = (other, finding) -> findings.add(finding.errorIf(!leaving.test(other))
                .shared(Stream.of(entry.id(), other.id()).sorted().collect(Collectors.joining(" ")))
                .waivedBy(other));
        other(inventory.named(entry, entry.name()), entry)
                .ifPresent(other -> report.accept(
                        other,
                        Finding.of(Rule.DUPLICATE, entry, "", "two Applications are named " + entry.name())
                                .because(where(other) + "each would overwrite the other", Source.NONE)
                                .fix(entry.inSpec() ? "give one another applicationName" : "rename or remove one")));
        for (Install install : entry.installs()) {
            Component component = install.component();
            if (component.singleton()) {
                other(inventory.installing(entry.destination(), component.name()), entry)
                        .ifPresent(other ->
                                report.accept(other, both(entry, other, "install " + component.name(), Source.NONE)));
            }
            for (Provision provision : component.facts().provides()) {
                if (provision.exclusive() && provision.servedAt(install.version())) {
                    other(servers(inventory, entry, provision.api()), entry)
                            .ifPresent(other -> report.accept(
                                    other, both(entry, other, "serve " + provision.api(), provision.source())));
                }
            }
        }
        return findings;
    }

    private static List<Entry> servers(Inventory inventory, Entry entry, Api api) {
        return inventory.catalog().providers(api.group()).stream()
                .filter(component -> component.facts().provides().stream().anyMatch(p -> p.covers(api)))
                .flatMap(component -> inventory.installing(entry.destination(), component.name()).stream())
                .toList();
    }

    private static Optional<Entry> other(Collection<Entry> found, Entry entry) {
        for (Entry other : found) {
            if (!other.id().equals(entry.id())
                    && !other.live().terminating()
                    && other.origin() != Entry.Origin.EXTERNAL
                    && other.origin() != Entry.Origin.PLAIN) {
                return Optional.of(other);
            }
        }
        return Optional.empty();
    }

    private static Finding both(Entry entry, Entry other, String what, Source source) {
        return Finding.of(
                        Rule.DUPLICATE,
                        entry,
                        "",
                        entry.label() + " and " + other.label() + " both " + what + " on " + entry.destination())
                .because("a cluster can hold only one", source)
                .fix("remove one of them");
    }

    private static String where(Entry other) {
        return other.inSpec()
                ? "the other is " + other.label() + ", and "
                : other.position().known() ? "the other is at " + other.position() + ", and " : "";
    }
}
