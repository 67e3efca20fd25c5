package dev.swell.rules;

import dev.swell.catalog.Citation;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.source.manifests.IdleValue;
import dev.swell.source.manifests.RenderReport;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A Helm value changes nothing in what its chart renders. */
final class UnusedValueRule implements Rule.OfEntry {
    private static final int MOST_NAMED = 5;

    @Override
    public List<Finding> check(JudgedEntry judged) {
        List<Finding> findings = new ArrayList<>(0);
        for (RenderReport report : judged.entry().manifests().reports()) {
            Map<Object, IdleValue> siblings = new LinkedHashMap<>();
            report.idleValues().stream()
                    .filter(IdleValue::certain)
                    .forEach(value -> siblings.merge(section(value), value, IdleValue::beside));
            siblings.values().forEach(value -> findings.add(finding(judged.entry(), report.chart(), value)));
        }
        return findings;
    }

    /** The keys of one section are told together, unless there is more to say of one. */
    private static Object section(IdleValue value) {
        List<String> path = value.path();
        return path.size() > 1
                        && value.meant().isEmpty()
                        && value.lastEffective().isEmpty()
                ? List.of(value.position().file(), path.subList(0, path.size() - 1))
                : value;
    }

    private static Finding finding(InventoryEntry entry, RenderReport.OpenedChart chart, IdleValue value) {
        List<String> leaves = value.leaves();
        String names = String.join(", ", leaves.subList(0, Math.min(MOST_NAMED, leaves.size())))
                + (leaves.size() > MOST_NAMED ? " and " + (leaves.size() - MOST_NAMED) + " more" : "");
        String subject = leaves.size() == 1 ? "the value " + names + " has" : "the values " + names + " have";
        String release = chart.name() + " " + chart.version();
        boolean dropped = !value.lastEffective().isEmpty();
        String message = entry.label() + ": " + subject + " no effect" + (dropped ? " any more" : "")
                + (value.meant().isEmpty() ? "" : " (did you mean " + value.meant() + "?)");
        return Finding.of(RuleId.UNUSED_VALUE, entry, value.name(), message)
                .because(
                        !dropped
                                ? "the defaults of " + release + " lack "
                                        + (leaves.stream().allMatch(leaf -> leaf.startsWith(value.name()))
                                                ? value.name()
                                                : "them")
                                        + ", and neither removing nor changing it alters the output"
                                : value.lastEffective().equals(chart.version())
                                        ? "it had one before, and was dropped by this change to the chart"
                                        : "it had one in " + value.lastEffective() + ", and was dropped by " + release,
                        Citation.NONE)
                .fix(
                        dropped
                                ? "look in the release notes for what replaces it"
                                : value.meant().isEmpty()
                                        ? "remove it, or look up its name in the chart's values.yaml"
                                        : "rename it, or remove it")
                .at(value.position());
    }
}
