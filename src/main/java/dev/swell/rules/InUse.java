package dev.swell.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Something is deleted while a dependant lives. */
final class InUse {
    private InUse() {}

    static List<Finding> check(Inventory inventory, Entry deleted, Predicate<Entry> changesLater) {
        List<Finding> findings = new ArrayList<>();
        for (Entry dependant : inventory.concernedWith(deleted)) {
            if (dependant.live().terminating()
                    || dependant.isCompanionOf(deleted)
                    || dependant.place().isUnder(deleted.id())
                    || dependant.origin() == Entry.Origin.PLAIN) {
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
                        Finding finding = Finding.of(
                                        Rule.IN_USE,
                                        deleted,
                                        dependant.id(),
                                        deleted.label() + " cannot be deleted while " + dependant.label() + " is there")
                                .errorIf(true)
                                .because(
                                        dependant.label() + " needs " + deleted.label() + ", " + need.reason(),
                                        need.source())
                                .fix("delete " + dependant.label() + " first, or change it so that it does without");
                        findings.add(
                                changesLater.test(dependant)
                                        ? finding.excused(dependant.label() + " changes later in this sync")
                                        : finding);
                    });
        }
        return findings;
    }
}
