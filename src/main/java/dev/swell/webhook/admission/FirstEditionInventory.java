package dev.swell.webhook.admission;

import dev.swell.catalog.Catalog;
import dev.swell.rules.inventory.ClusterFacts;
import dev.swell.rules.inventory.HelmRelease;
import dev.swell.rules.inventory.IndexKey;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import java.util.Collection;
import java.util.List;

/**
 * An inventory as a spec of edition 1 sees it, to which the components that came later are unknown charts. Its waves were
 * derived that way, so facts about those components must not stop its sync.
 */
record FirstEditionInventory(Inventory all, Catalog catalog) implements Inventory {
    FirstEditionInventory(Inventory all) {
        this(all, all.catalog().firstEdition(false));
    }

    @Override
    public ClusterFacts destination(String key) {
        return all.destination(key);
    }

    @Override
    public Collection<InventoryEntry> find(IndexKey key) {
        boolean later = key.kind() == IndexKey.Kind.COMPONENT && catalog.component(key.name()) == null;
        return later ? List.of() : all.find(key).stream().map(this::narrowed).toList();
    }

    InventoryEntry narrowed(InventoryEntry entry) {
        return entry.toBuilder()
                .installs(known(entry.installs()))
                .helmRelease(new HelmRelease(
                        entry.helmRelease().name(), known(entry.helmRelease().mirrored())))
                .build();
    }

    private List<InstalledComponent> known(List<InstalledComponent> installs) {
        return installs.stream()
                .filter(install -> catalog.component(install.component().name()) != null)
                .toList();
    }
}
