package dev.swell.rules.inventory;

import dev.swell.version.Version;
import java.util.Map;
import java.util.Set;

/**
 * What only a cluster can say of an entry.
 *
 * @param waitingFor empty if it is synced and healthy at its current spec, else its state: "is Degraded"
 * @param ran for each component, by name, the version that last synced
 * @param history each {@link InventoryEntry#revision} that has synced
 */
public record LiveState(String waitingFor, Map<String, Version> ran, Set<String> history, boolean terminating) {
    /** An entry outside a cluster counts as ready. */
    public static final LiveState READY = new LiveState("", Map.of(), Set.of(), false);
}
