package dev.swell.repository;

import dev.swell.catalog.Catalog;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.rules.StateCheck;
import dev.swell.rules.inventory.ClusterFacts;
import dev.swell.rules.inventory.IndexKey;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.SyncPosition;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Runs the rules on one installation of a repository. Other roots may or may not share its clusters, so what they
 * install can meet a need or raise a warning, but never makes an error.
 */
final class RepositoryCheck {
    private static final Set<RuleId> ACROSS_ROOTS =
            Set.of(RuleId.MISSING_API, RuleId.MISSING_DEPENDENCY, RuleId.COMPONENT_VERSION);
    /** Enough to find one that fits, without every root of a large fleet asking every other. */
    private static final int MOST_BORROWED = 16;

    private final Catalog catalog;
    private final ClusterFacts destination;
    private final IndexedInventory everything;
    private final boolean several;

    RepositoryCheck(Catalog catalog, List<AppTree> installations, @Nullable Version kubernetes) {
        this.catalog = catalog;
        this.destination = ClusterFacts.at(kubernetes);
        this.everything = new IndexedInventory(catalog, key -> destination);
        this.several = installations.size() > 1;
        for (int i = 0; several && i < installations.size(); i++) {
            for (InventoryEntry entry : installations.get(i).entries()) {
                everything.put(entry.toBuilder()
                        .id(i + ":" + entry.id())
                        .syncPosition(SyncPosition.NONE)
                        .build());
            }
        }
    }

    List<Finding> check(AppTree installation) {
        IndexedInventory own = new IndexedInventory(catalog, key -> destination);
        installation.entries().forEach(own::put);
        List<Finding> findings = new ArrayList<>(StateCheck.check(own));
        if (several) {
            Set<String> certain =
                    findings.stream().filter(Finding::error).map(Finding::key).collect(Collectors.toSet());
            findings.removeIf(finding -> ACROSS_ROOTS.contains(finding.rule()));
            Inventory borrowing = borrowing(own);
            installation.entries().stream()
                    .flatMap(entry -> StateCheck.check(borrowing, entry).stream())
                    .filter(finding -> ACROSS_ROOTS.contains(finding.rule()))
                    .map(f -> certain.contains(f.key()) ? f : f.downgraded("this holds if their roots share a cluster"))
                    .forEach(findings::add);
        }
        UncertaintyFilter doubts = new UncertaintyFilter(installation, own);
        return findings.stream()
                .flatMap(finding -> doubts.review(finding).stream())
                .toList();
    }

    private Inventory borrowing(IndexedInventory own) {
        return new Inventory() {
            @Override
            public Catalog catalog() {
                return catalog;
            }

            @Override
            public ClusterFacts destination(String key) {
                return destination;
            }

            @Override
            public Collection<InventoryEntry> find(IndexKey key) {
                Collection<InventoryEntry> found = own.find(key);
                if (!found.isEmpty()) {
                    return found;
                }
                // An iterator, since a stream would first count them all.
                List<InventoryEntry> borrowed = new ArrayList<>();
                for (var others = everything.find(key).iterator();
                        others.hasNext() && borrowed.size() < MOST_BORROWED; ) {
                    borrowed.add(others.next());
                }
                return borrowed;
            }
        };
    }
}
