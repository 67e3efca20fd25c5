package dev.swell.rules;

import dev.swell.catalog.Api;
import dev.swell.catalog.Citation;
import dev.swell.catalog.Component;
import dev.swell.catalog.ProvidedApi;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Two Applications share a name, or install one singleton to one destination. */
final class DuplicateRule {
    private DuplicateRule() {}

    /** @param leaving entries that are on their way out, and so only warn */
    static List<Finding> check(Inventory inventory, InventoryEntry entry, Predicate<InventoryEntry> leaving) {
        List<Finding> findings = new ArrayList<>();
        if (entry.origin() == InventoryEntry.Origin.EXTERNAL || entry.origin() == InventoryEntry.Origin.PLAIN) {
            return findings;
        }
        BiConsumer<InventoryEntry, Finding> report =
                (other, finding) -> findings.add(finding.errorIf(!leaving.test(other))
                        .shared(Stream.of(entry.id(), other.id()).sorted().collect(Collectors.joining(" ")))
                        .waivedBy(other));
        other(inventory.named(entry, entry.name()), entry)
                .ifPresent(other -> report.accept(
                        other,
                        Finding.of(RuleId.DUPLICATE, entry, "", "two Applications are named " + entry.name())
                                .because(where(other) + "each would overwrite the other", Citation.NONE)
                                .fix(entry.inSpec() ? "give one another applicationName" : "rename or remove one")));
        for (InstalledComponent install : entry.installs()) {
            Component component = install.component();
            if (component.singleton()) {
                other(inventory.installing(entry.destination(), component.name()), entry)
                        .ifPresent(other ->
                                report.accept(other, both(entry, other, "install " + component.name(), Citation.NONE)));
            }
            for (ProvidedApi provision : component.facts().provides()) {
                if (provision.exclusive() && provision.servedAt(install.version())) {
                    other(servers(inventory, entry, provision.api()), entry)
                            .ifPresent(other -> report.accept(
                                    other, both(entry, other, "serve " + provision.api(), provision.source())));
                }
            }
        }
        return findings;
    }

    private static List<InventoryEntry> servers(Inventory inventory, InventoryEntry entry, Api api) {
        return inventory.catalog().providers(api.group()).stream()
                .filter(component -> component.facts().provides().stream().anyMatch(p -> p.covers(api)))
                .flatMap(component -> inventory.installing(entry.destination(), component.name()).stream())
                .toList();
    }

    private static Optional<InventoryEntry> other(Collection<InventoryEntry> found, InventoryEntry entry) {
        for (InventoryEntry other : found) {
            if (!other.id().equals(entry.id())
                    && !other.live().terminating()
                    && other.origin() != InventoryEntry.Origin.EXTERNAL
                    && other.origin() != InventoryEntry.Origin.PLAIN) {
                return Optional.of(other);
            }
        }
        return Optional.empty();
    }

    private static Finding both(InventoryEntry entry, InventoryEntry other, String what, Citation source) {
        return Finding.of(
                        RuleId.DUPLICATE,
                        entry,
                        "",
                        entry.label() + " and " + other.label() + " both " + what + " on " + entry.destination())
                .because("a cluster can hold only one", source)
                .fix("remove one of them");
    }

    private static String where(InventoryEntry other) {
        return other.inSpec()
                ? "the other is " + other.label() + ", and "
                : other.position().known() ? "the other is at " + other.position() + ", and " : "";
    }
}
