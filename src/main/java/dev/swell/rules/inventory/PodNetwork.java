package dev.swell.rules.inventory;

import dev.swell.argocd.Destination;

/** Which entries have to wait for a cluster's network plugin. */
public final class PodNetwork {
    private PodNetwork() {}

    public static boolean isProvidedBy(InventoryEntry entry) {
        return entry.origin() != InventoryEntry.Origin.EXTERNAL && entry.installsPodNetwork();
    }

    /**
     * Whether Argo CD's own pods need this entry's network. Somebody then installed it before Argo CD, unless the cluster
     * came with another network plugin.
     */
    public static boolean carriesArgoCd(InventoryEntry entry) {
        return entry.origin() == InventoryEntry.Origin.HAND_WRITTEN
                && entry.installsPodNetwork()
                && entry.destination().equals(Destination.IN_CLUSTER);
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
