package dev.swell.rules;

import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Need;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** Runs the rules that judge a state. {@link ChangeCheck} judges a change. */
public final class StateCheck {
    private static final EntryRules RULES = EntryRules.of(rule -> true);
    private static final EntryRules VERSION_RULES = EntryRules.of(rule -> !rule.has(RuleTrait.READS_MANIFESTS));
    private static final EntryRules FIELD_RULES =
            EntryRules.of(rule -> rule == RuleId.INVALID_APPLICATION || rule == RuleId.INVALID_SOURCE);
    private static final List<Rule.OfInventory> INVENTORY_RULES = RuleId.rules(Rule.OfInventory.class, rule -> true);

    private record EntryRules(List<Rule.OfEntry> ofEntry, List<Rule.OfInstall> ofInstall) {
        static EntryRules of(Predicate<RuleId> chosen) {
            return new EntryRules(RuleId.rules(Rule.OfEntry.class, chosen), RuleId.rules(Rule.OfInstall.class, chosen));
        }
    }

    private StateCheck() {}

    /** All the findings of an inventory, errors first. */
    public static List<Finding> check(IndexedInventory inventory) {
        return check(inventory, Surroundings.NONE);
    }

    /** The same for one app tree of a repository. */
    public static List<Finding> check(IndexedInventory inventory, Surroundings surroundings) {
        List<InventoryEntry> entries = inventory.all();
        Map<EntryId, List<Need>> needs = new HashMap<>();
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
        JudgedInventory whole = new JudgedInventory(inventory, entries, surroundings);
        for (Rule.OfInventory rule : INVENTORY_RULES) {
            collect(rule.check(whole), findings);
        }
        return distinct(findings).stream().sorted(Finding.ORDER).toList();
    }

    /** One entry's own findings, apart from loops and the faults of its manifests. */
    public static List<Finding> check(Inventory inventory, InventoryEntry entry) {
        return distinct(check(inventory, entry, Need.of(inventory, entry), other -> false, VERSION_RULES));
    }

    static List<Finding> check(
            Inventory inventory, InventoryEntry entry, List<Need> needs, Predicate<InventoryEntry> leaving) {
        return check(inventory, entry, needs, leaving, RULES);
    }

    private static List<Finding> check(
            Inventory inventory,
            InventoryEntry entry,
            List<Need> needs,
            Predicate<InventoryEntry> leaving,
            EntryRules rules) {
        List<Finding> findings = runRules(inventory, entry, needs, leaving, rules);
        if (!inventory.hasRanges(entry.destination())) {
            return findings;
        }
        return new RangeCheck((view, pinned) -> runRules(view, pinned, Need.of(view, pinned), leaving, VERSION_RULES))
                .addTo(findings, inventory, entry);
    }

    private static List<Finding> runRules(
            Inventory inventory,
            InventoryEntry entry,
            List<Need> needs,
            Predicate<InventoryEntry> leaving,
            EntryRules rules) {
        JudgedEntry judged = new JudgedEntry(inventory, entry, needs, leaving);
        List<Finding> findings = new ArrayList<>();
        for (Rule.OfEntry rule : rules.ofEntry()) {
            collect(rule.check(judged), findings);
        }
        for (InstalledComponent install : entry.installs()) {
            for (Rule.OfInstall rule : rules.ofInstall()) {
                collect(rule.check(judged, install), findings);
            }
        }
        findings.replaceAll(finding -> finding.waivedBy(entry));
        return findings;
    }

    /** Nearly always there are none, and {@code addAll} would copy even those. */
    private static void collect(List<Finding> found, List<Finding> findings) {
        if (!found.isEmpty()) {
            findings.addAll(found);
        }
    }

    /** The faults of an Application's own fields, for one whose components Swell does not know. */
    public static List<Finding> checkFields(Inventory inventory, InventoryEntry entry) {
        return distinct(runRules(inventory, entry, List.of(), other -> false, FIELD_RULES));
    }

    /** One finding for each fault: the first error, or else the first warning. */
    public static List<Finding> distinct(List<Finding> findings) {
        Map<FindingId, Finding> byId = new LinkedHashMap<>();
        findings.forEach(finding ->
                byId.merge(finding.id(), finding, (first, later) -> later.error() && !first.error() ? later : first));
        return List.copyOf(byId.values());
    }
}
