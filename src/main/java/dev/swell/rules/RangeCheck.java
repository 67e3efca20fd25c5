package dev.swell.rules;

import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Has every rule judge ranges, though a rule knows only single versions. The rules are run again with each version in
 * place of a range: the entry's own range, and that of each entry that it needs or conflicts with.
 *
 * @param rules gives an entry's findings in an inventory
 */
record RangeCheck(BiFunction<Inventory, InventoryEntry, List<Finding>> rules) {
    /** Edition 1 did not judge ranges, so for its specs these findings must not change what is rendered. */
    private static final int EDITION = 2;

    /** The findings that the rules gave with the ranges unresolved, and those that the versions in the ranges add. */
    List<Finding> addTo(List<Finding> unresolved, Inventory inventory, InventoryEntry entry) {
        List<Finding> findings = withProviders(unresolved, inventory, entry);
        for (InstalledComponent install : entry.installs()) {
            if (install.range() != null) {
                findings = merged(findings, RangeVerdict.of(install, resolved -> {
                    InventoryEntry pinned = replaced(entry, install, resolved);
                    Inventory view = inventory.with(entry.id(), pinned);
                    return withProviders(rules.apply(view, pinned), view, pinned);
                }));
            }
        }
        return findings;
    }

    private List<Finding> withProviders(List<Finding> unresolved, Inventory inventory, InventoryEntry entry) {
        List<Finding> findings = unresolved;
        for (InventoryEntry provider : inventory.providersWithRanges(entry)) {
            for (InstalledComponent install : provider.installs()) {
                if (install.range() != null) {
                    findings = merged(
                            findings,
                            RangeVerdict.of(
                                    install,
                                    resolved -> rules.apply(
                                            inventory.with(provider.id(), replaced(provider, install, resolved)),
                                            entry)));
                }
            }
        }
        return findings;
    }

    private static List<Finding> merged(List<Finding> known, List<Finding> ofRange) {
        List<Finding> all = new ArrayList<>(known);
        for (Finding finding : ofRange) {
            if (finding.rule() != RuleId.UNKNOWN_VERSION) {
                all.add(finding.sinceEdition(EDITION));
            }
        }
        return StateCheck.distinct(all);
    }

    private static InventoryEntry replaced(InventoryEntry entry, InstalledComponent old, InstalledComponent next) {
        List<InstalledComponent> installs = new ArrayList<>(entry.installs());
        installs.set(installs.indexOf(old), next);
        return entry.toBuilder().installs(installs).build();
    }
}
