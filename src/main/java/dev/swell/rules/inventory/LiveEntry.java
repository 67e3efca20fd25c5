package dev.swell.rules.inventory;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An Application as a cluster holds it.
 *
 * @param parent the id of the Application that syncs it, or empty
 * @param unsettled the ids of its child Applications that its next sync will change or prune
 */
public record LiveEntry(InventoryEntry entry, String resourceVersion, String parent, Set<String> unsettled) {
    /** Whether a child is about to be changed or deleted by its parent, if it has one. */
    public static boolean changesLater(InventoryEntry child, @Nullable LiveEntry parent) {
        return parent != null
                && (parent.entry.live().terminating()
                        || parent.unsettled.contains(child.id().text()));
    }
}
