package dev.swell.rules.inventory;

/** Which entries have to wait for a cluster's network plugin. */
public final class PodNetwork {
    private PodNetwork() {}

    public static boolean isProvidedBy(InventoryEntry entry) {
        return entry.origin() != InventoryEntry.Origin.EXTERNAL
                && entry.installs().stream()
                        .anyMatch(install -> install.component().podNetwork());
    }

    /** Any chart or folder is taken to run pods, unless the catalog says that it runs none. */
    public static boolean isNeededBy(InventoryEntry entry, InventoryEntry network) {
        return entry.origin() == InventoryEntry.Origin.SWELL
                && entry.destination().equals(network.destination())
                && !isProvidedBy(entry)
                && (entry.installs().isEmpty()
                        || !entry.installs().stream()
                                .allMatch(install -> install.component().podless()));
    }
}
