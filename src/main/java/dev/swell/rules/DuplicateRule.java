package dev.swell.rules;

import dev.swell.catalog.Api;
import dev.swell.catalog.Citation;
import dev.swell.catalog.Component;
import dev.swell.catalog.ProvidedApi;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.LiveState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Two Applications share a name, or install one singleton to one destination. */
public final class DuplicateRule implements Rule.OfEntry {

    @Override
    public List<Finding> check(JudgedEntry judged) {
        Inventory inventory = judged.inventory();
        InventoryEntry entry = judged.entry();

        List<Finding> findings = new ArrayList<>();
        if (entry.origin() == InventoryEntry.Origin.EXTERNAL || entry.origin() == InventoryEntry.Origin.PLAIN) {
            return findings;
        }
        BiConsumer<InventoryEntry, Finding> report = (other, finding) -> findings.add(finding.errorIf(
                        !judged.leaving().test(other) && other.live().lifecycle() != LiveState.Lifecycle.RELEASED)
                .sharedBy(List.of(entry, other))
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

    /** The error for a component that has the name of the root Application that renders it. */
    public static Finding takesRootsName(InventoryEntry entry) {
        return Finding.of(
                        RuleId.DUPLICATE,
                        entry,
                        "root",
                        entry.label() + " and its root are both an Application named " + entry.name())
                .because("it would overwrite the root, and with it the whole cluster", Citation.NONE)
                .fix("give it another applicationName")
                .errorIf(true)
                .waivedBy(entry);
    }

    /**
     * The finding for two Applications of one name that come from different specs. Either may be a spec's root.
     *
     * @param oneArgoCd whether one Argo CD is known to render both specs
     */
    public static Finding acrossSpecs(InventoryEntry entry, InventoryEntry other, boolean oneArgoCd) {
        boolean clusters = entry.role() == InventoryEntry.Role.ROOT && other.role() == InventoryEntry.Role.ROOT;
        Finding finding = Finding.of(
                        RuleId.DUPLICATE,
                        entry,
                        "fleet",
                        clusters
                                ? "two specs describe a cluster named " + entry.name()
                                : inItsCluster(entry) + " and " + inItsCluster(other)
                                        + " are both an Application named " + entry.name())
                .because("the other is at " + other.position() + ", and each would overwrite the other", Citation.NONE)
                .fix(clusters ? "change metadata.name in one" : "rename a cluster, or set applicationName")
                .errorIf(true);
        return oneArgoCd
                ? finding.waivedBy(entry).waivedBy(other)
                : finding.downgraded("that is harmless if they belong to different Argo CDs");
    }

    private static String inItsCluster(InventoryEntry entry) {
        return (entry.role() == InventoryEntry.Role.ROOT ? "the root" : entry.label()) + " of " + entry.cluster();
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
                .naming(other)
                .because("a cluster can hold only one", source)
                .fix("remove one of them");
    }

    private static String where(InventoryEntry other) {
        return other.inSpec()
                ? "the other is " + other.label() + ", and "
                : other.position().known() ? "the other is at " + other.position() + ", and " : "";
    }
}
