package dev.swell.rules;

import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Need;
import dev.swell.version.Version;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The entry that a rule is asked about, in its inventory.
 *
 * @param needs the entry's needs, worked out once for all rules
 * @param leaving whether the sync under way will change or delete another entry
 */
public record JudgedEntry(
        Inventory inventory, InventoryEntry entry, List<Need> needs, Predicate<InventoryEntry> leaving) {
    /** The Kubernetes version of the entry's destination, if it is known. */
    public @Nullable Version kubernetes() {
        return inventory.kubernetes(entry);
    }
}
