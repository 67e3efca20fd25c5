package dev.swell.rules;

import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** Runs the rules that judge a state. {@link Admission} judges a change. */
public final class Rules {
    private Rules() {}

    /** Everything there is to say about an inventory, errors first. */
    public static List<Finding> check(Entries inventory) {
        List<Entry> entries = inventory.all();
        Map<String, List<Need>> needs = new HashMap<>();
        Function<Entry, List<Need>> needsOf =
                entry -> needs.computeIfAbsent(entry.id(), id -> Need.of(inventory, entry));
        List<Finding> findings = new ArrayList<>(Cycle.check(entries, needsOf));
        boolean loops = Finding.refuses(findings);
        for (Entry entry : entries) {
            for (Finding finding : check(inventory, entry, needsOf.apply(entry), other -> false)) {
                // No waves can be derived for a loop, so the ones it was given prove nothing.
                if (!(loops && entry.inSpec() && finding.rule() == Rule.ORDER)) {
                    findings.add(finding);
                }
            }
        }
        return distinct(findings).stream().sorted(Finding.ORDER).toList();
    }

    /** One entry's own findings, apart from loops. */
    public static List<Finding> check(Inventory inventory, Entry entry) {
        return distinct(check(inventory, entry, Need.of(inventory, entry), other -> false));
    }

    static List<Finding> check(Inventory inventory, Entry entry, List<Need> needs, Predicate<Entry> leaving) {
        List<Finding> findings = new ArrayList<>(Order.check(entry, needs));
        if (entry.origin() != Entry.Origin.EXTERNAL) {
            findings.addAll(MissingDependency.check(inventory, entry, needs));
            findings.addAll(MissingApi.check(inventory, entry, needs));
        }
        findings.addAll(Duplicate.check(inventory, entry, leaving));
        Version kubernetes = inventory.kubernetes(entry);
        for (Install install : entry.installs()) {
            findings.addAll(KubernetesVersion.check(entry, install, kubernetes));
            findings.addAll(ComponentVersion.check(inventory, entry, install));
            findings.addAll(Values.check(entry, install, kubernetes));
            findings.addAll(EndOfLife.check(entry, install));
            findings.addAll(UnknownVersion.check(entry, install));
            findings.addAll(UnknownVersion.checkCluster(entry, install, kubernetes));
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
