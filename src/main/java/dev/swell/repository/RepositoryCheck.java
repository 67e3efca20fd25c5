package dev.swell.repository;

import dev.swell.catalog.Catalog;
import dev.swell.rules.EarlierFindings;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleTrait;
import dev.swell.rules.StateCheck;
import dev.swell.rules.Surroundings;
import dev.swell.rules.inventory.ClusterFacts;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.IndexKey;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.SyncPosition;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs the rules on one app tree of a repository. Other roots may or may not share its clusters, so their components
 * can meet a need or raise a warning, but never make an error.
 */
final class RepositoryCheck {

    /** Enough to find one that fits, without every root of a large fleet asking every other. */
    private static final int MOST_BORROWED = 16;

    private final Catalog catalog;
    private final ClusterFacts destination;
    private final IndexedInventory everything;
    private final boolean several;
    private final Surroundings surroundings;
    private final UnreadSources unread;

    RepositoryCheck(
            Catalog catalog,
            List<AppTree> trees,
            @Nullable Version kubernetes,
            Surroundings surroundings,
            UnreadSources unread) {
        this.unread = unread;
        this.surroundings = surroundings;
        this.catalog = catalog;
        this.destination = ClusterFacts.at(kubernetes);
        this.everything = new IndexedInventory(catalog, key -> destination);
        this.several = trees.size() > 1;
        for (int i = 0; several && i < trees.size(); i++) {
            for (InventoryEntry entry : trees.get(i).entries()) {
                everything.put(entry.toBuilder()
                        .id(new EntryId(i + ":" + entry.id()))
                        .syncPosition(SyncPosition.NONE)
                        .build());
            }
        }
    }

    List<Finding> check(AppTree tree) {
        IndexedInventory own = new IndexedInventory(catalog, key -> destination);
        tree.entries().forEach(own::put);
        List<Finding> findings = new ArrayList<>(StateCheck.check(own, surroundings));
        if (several) {
            EarlierFindings alone = new EarlierFindings(findings);
            findings.removeIf(finding -> finding.rule().has(RuleTrait.CAUSED_BY_OTHERS));
            Inventory borrowing = borrowing(own);
            tree.entries().stream()
                    .flatMap(entry -> StateCheck.check(borrowing, entry).stream())
                    .filter(finding -> finding.rule().has(RuleTrait.CAUSED_BY_OTHERS))
                    .map(f -> alone.hadError(f) ? f : f.downgraded("this holds if their roots share a cluster"))
                    .forEach(findings::add);
        }
        UncertaintyFilter uncertainty = new UncertaintyFilter(tree, own, unread);
        return findings.stream()
                .flatMap(finding -> uncertainty.review(finding).stream())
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
