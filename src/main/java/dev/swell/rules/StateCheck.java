package dev.swell.rules;

import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Need;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** Runs the rules that judge a state. {@link ChangeCheck} judges a change. */
public final class StateCheck {
    private StateCheck() {}

    /** Everything there is to say about an inventory, errors first. */
    public static List<Finding> check(IndexedInventory inventory) {
        List<InventoryEntry> entries = inventory.all();
        Map<String, List<Need>> needs = new HashMap<>();
        Function<InventoryEntry, List<Need>> needsOf =
                entry -> needs.computeIfAbsent(entry.id(), id -> Need.of(inventory, entry));
        List<Finding> findings = new ArrayList<>(CycleRule.check(entries, needsOf));
        boolean loops = Finding.refuses(findings);
        for (InventoryEntry entry : entries) {
            for (Finding finding : check(inventory, entry, needsOf.apply(entry), other -> false)) {
                // No waves can be derived for a loop, so the ones it was given prove nothing.
                if (!(loops && entry.inSpec() && finding.rule() == RuleId.ORDER)) {
                    findings.add(finding);
                }
            }
        }
        return distinct(findings).stream().sorted(Finding.ORDER).toList();
    }

    /** One entry's own findings, apart from loops. */
    public static List<Finding> check(Inventory inventory, InventoryEntry entry) {
        return distinct(check(inventory, entry, Need.of(inventory, entry), other -> false));
    }

    static List<Finding> check(
            Inventory inventory, InventoryEntry entry, List<Need> needs, Predicate<InventoryEntry> leaving) {
        List<Finding> findings = new ArrayList<>(OrderRule.check(entry, needs));
        if (entry.origin() != InventoryEntry.Origin.EXTERNAL) {
            findings.addAll(MissingDependencyRule.check(inventory, entry, needs));
            findings.addAll(MissingApiRule.check(inventory, entry, needs));
        }
        findings.addAll(DuplicateRule.check(inventory, entry, leaving));
        Version kubernetes = inventory.kubernetes(entry);
        for (InstalledComponent install : entry.installs()) {
            findings.addAll(KubernetesVersionRule.check(entry, install, kubernetes));
            findings.addAll(ComponentVersionRule.check(inventory, entry, install));
            findings.addAll(ValuesRule.check(entry, install, kubernetes));
            findings.addAll(EndOfLifeRule.check(entry, install));
            findings.addAll(UnknownVersionRule.check(entry, install));
            findings.addAll(UnknownVersionRule.checkCluster(entry, install, kubernetes));
        }
        findings.replaceAll(finding -> finding.waivedBy(entry));
        return findings;
    }

    /** One finding for each fault: the first, unless a later one is an error and it is not. */
    public static List<Finding> distinct(List<Finding> findings) {
        Map<String, Finding> byKey = new LinkedHashMap<>();
        findings.forEach(finding ->
                byKey.merge(finding.key(), finding, (first, later) -> later.error() && !first.error() ? later : first));
        return List.copyOf(byKey.values());
    }
}
