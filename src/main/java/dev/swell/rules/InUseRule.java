package dev.swell.rules;

import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Need;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Something is deleted while a dependant lives. */
final class InUseRule {
    private InUseRule() {}

    static List<Finding> check(Inventory inventory, InventoryEntry deleted, Predicate<InventoryEntry> changesLater) {
        List<Finding> findings = new ArrayList<>();
        for (InventoryEntry dependant : inventory.concernedWith(deleted)) {
            if (dependant.live().terminating()
                    || dependant.isCompanionOf(deleted)
                    || dependant.syncPosition().isUnder(deleted.id())
                    || dependant.origin() == InventoryEntry.Origin.PLAIN) {
                continue;
            }
            Need.of(inventory, dependant).stream()
                    .filter(need -> need.hard() && !need.providers().isEmpty())
                    .filter(need -> need.providers().stream()
                            .allMatch(
                                    p -> p.id().equals(deleted.id()) || p.live().terminating()))
                    .filter(need -> need.providers().stream().anyMatch(p -> p.id().equals(deleted.id())))
                    .findFirst()
                    .ifPresent(need -> {
                        Finding finding = Finding.between(
                                        RuleId.IN_USE,
                                        deleted,
                                        dependant,
                                        "",
                                        deleted.label() + " cannot be deleted while " + dependant.label() + " is there")
                                .errorIf(true)
                                .because(
                                        dependant.label() + " needs " + deleted.label() + ", " + need.reason(),
                                        need.source())
                                .fix("delete " + dependant.label() + " first, or change it so that it does without");
                        findings.add(
                                changesLater.test(dependant)
                                        ? finding.downgraded(dependant.label() + " changes later in this sync")
                                        : finding);
                    });
        }
        return findings;
    }
}
