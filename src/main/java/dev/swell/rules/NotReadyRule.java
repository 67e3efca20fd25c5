package dev.swell.rules;

import dev.swell.catalog.Citation;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An Application is created, or its version changed, before its dependencies are synced and healthy. */
final class NotReadyRule {
    private NotReadyRule() {}

    static List<Finding> check(Inventory inventory, @Nullable InventoryEntry before, InventoryEntry after) {
        if (before != null
                && (before.revision().equals(after.revision())
                        || before.live().history().stream().anyMatch(sync -> sync.isRestoredBy(after.revision())))) {
            return List.of();
        }
        List<Finding> findings = new ArrayList<>();
        for (String name : after.links().dependsOn()) {
            String state = inventory.named(after, name).stream()
                    .map(needed -> needed.live().terminating()
                            ? "is being deleted"
                            : needed.live().waitingFor())
                    .findFirst()
                    .orElse("does not exist yet");
            if (!state.isEmpty()) {
                findings.add(Finding.of(
                                RuleId.NOT_READY, after, name, after.name() + " waits for " + name + ", which " + state)
                        .errorIf(true)
                        .because("what it depends on must be synced and healthy first", Citation.NONE)
                        .fix("Argo CD's retry brings it in once " + name
                                + " is healthy; if that does not happen, look at " + name));
            }
        }
        return findings;
    }
}
