package dev.swell.rules;

import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Need;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Something is deleted, or moved to another cluster, while a dependant lives. */
public final class InUseRule {
    private InUseRule() {}

    /** @param inventory holds {@code deleted} */
    static List<Finding> deleted(Inventory inventory, InventoryEntry deleted, Predicate<InventoryEntry> changesLater) {
        return check(inventory, deleted, false, changesLater);
    }

    /** The findings for an update, before any waiver. Only dependants on the old cluster lose anything. */
    public static List<Finding> moved(
            Inventory inventory, InventoryEntry before, InventoryEntry after, Predicate<InventoryEntry> changesLater) {
        if (before.destination().equals(after.destination())) {
            return List.of();
        }
        List<Finding> findings = check(inventory.with(before.id(), before), before, true, changesLater);
        findings.replaceAll(finding -> finding.movedTo(after.position()));
        if (before.mayShareClusterWith(after)) {
            findings.replaceAll(
                    finding -> finding.downgraded("this holds unless " + after.destination() + " is the same cluster"));
        }
        return findings;
    }

    private static List<Finding> check(
            Inventory inventory, InventoryEntry provider, boolean moves, Predicate<InventoryEntry> changesLater) {
        List<Finding> findings = new ArrayList<>();
        for (InventoryEntry dependant : inventory.concernedWith(provider)) {
            if (dependant.live().terminating()
                    || (moves && !dependant.destination().equals(provider.destination()))
                    || dependant.isCompanionOf(provider)
                    || dependant.syncPosition().isUnder(provider.id())
                    || dependant.origin() == InventoryEntry.Origin.PLAIN) {
                continue;
            }
            Need.of(inventory, dependant).stream()
                    .filter(need -> need.hard() && !need.providers().isEmpty())
                    .filter(need -> need.providers().stream()
                            .allMatch(p ->
                                    p.id().equals(provider.id()) || p.live().terminating()))
                    .filter(need -> need.providers().stream().anyMatch(p -> p.id().equals(provider.id())))
                    .findFirst()
                    .ifPresent(need -> {
                        Finding finding = Finding.between(
                                        RuleId.IN_USE,
                                        provider,
                                        dependant,
                                        "",
                                        provider.label()
                                                + (moves
                                                        ? " cannot leave " + provider.destination()
                                                        : " cannot be deleted")
                                                + " while " + dependant.label() + " is there")
                                .errorIf(true)
                                .because(
                                        dependant.label() + " needs " + provider.label() + ", " + need.reason(),
                                        need.source())
                                .fix((moves ? "move or delete " : "delete ") + dependant.label()
                                        + " first, or change it so that it does without");
                        findings.add(
                                changesLater.test(dependant)
                                        ? finding.downgraded(dependant.label() + " changes later in this sync")
                                        : finding);
                    });
        }
        return findings;
    }
}
