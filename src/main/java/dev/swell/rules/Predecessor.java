package dev.swell.rules;

import dev.swell.rules.inventory.InventoryEntry;

/** Another entry that installs, or installed, a component on the cluster where an entry is about to install it. */
public record Predecessor(InventoryEntry entry, Fate fate) {
    /** What becomes of the other entry. */
    public enum Fate {
        STAYS,
        /** The change under way deletes or changes it, or has deleted it. */
        LEAVES_NOW,
        /** It was deleted or moved some time ago, and Argo CD left its workloads running. */
        LEFT_WORKLOADS
    }
}
