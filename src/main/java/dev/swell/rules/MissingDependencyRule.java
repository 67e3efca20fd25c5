package dev.swell.rules;

import dev.swell.catalog.Requirement;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Need;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A required component, Application or Secret is absent. */
final class MissingDependencyRule implements Rule.OfEntry {

    @Override
    public List<Finding> check(JudgedEntry judged) {
        Inventory inventory = judged.inventory();
        InventoryEntry entry = judged.entry();
        if (entry.origin() == InventoryEntry.Origin.EXTERNAL) {
            return List.of();
        }

        List<Finding> findings = new ArrayList<>();
        for (Need need : judged.needs()) {
            if (need.met() || need.force() == Requirement.Force.OPTIONAL) {
                continue;
            }
            String component = component(inventory, entry, need);
            if (!component.isEmpty()) {
                findings.add(absent(
                        entry,
                        need,
                        component,
                        need.certainlyAbsent(inventory, entry),
                        need.advice(entry, List.of(component))));
            } else if (need.kind() == Need.Kind.APPLICATION) {
                String name = entry.inSpec()
                        ? need.subject().replaceFirst("^" + Pattern.quote(entry.cluster() + "-"), "")
                        : need.subject();
                String fix = entry.inSpec()
                        ? "put " + name
                                + " in spec.components, with {external: true} if it is installed by other means, or drop "
                                + entry.label()
                        : "create that Application, or take it out of swell.dev/depends-on";
                findings.add(absent(entry, need, name, entry.inSpec(), fix));
            } else if (need.kind() == Need.Kind.SECRET) {
                findings.add(Finding.of(
                                RuleId.MISSING_DEPENDENCY,
                                entry,
                                need.subject(),
                                entry.label() + " needs the Secret " + need.subject() + ", which nothing here makes")
                        .ofKind(FindingId.Kind.NO_SECRET)
                        .because(need.why(), need.source())
                        .fix("create it, by hand or from a component that syncs no later, unless it is there already")
                        .at(need.position()));
            }
        }
        return findings;
    }

    /** The component whose absence leaves the need unmet, or empty if that is not the cause. */
    static String component(Inventory inventory, InventoryEntry entry, Need need) {
        Requirement requirement = need.requirement();
        if (need.met() || requirement == null || need.kind() == Need.Kind.SECRET) {
            return "";
        }
        return inventory
                        .installing(entry.destination(), requirement.component())
                        .isEmpty()
                ? requirement.component()
                : "";
    }

    private static Finding absent(InventoryEntry entry, Need need, String name, boolean certain, String fix) {
        String state = certain || entry.destinationFullyKnown() ? "which is not installed" : "which cannot be seen";
        Finding finding = Finding.of(
                        RuleId.MISSING_DEPENDENCY, entry, name, entry.label() + " needs " + name + ", " + state)
                .withCommonFault(name)
                .errorIf(certain)
                .because(need.why(), need.source())
                .fix(fix)
                .at(need.position());
        return certain || entry.destinationFullyKnown()
                ? finding
                : finding.reworded(entry.label() + " needs " + name + ", which was not found", fix);
    }
}
