package dev.swell.rules;

import dev.swell.argocd.Destination;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.SyncPosition;
import dev.swell.rules.objects.AppliedObject;
import dev.swell.rules.objects.AppliedObjects;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A whole inventory with the objects of its entries, for the rules that read manifests. */
public final class JudgedInventory {

    private final IndexedInventory inventory;
    private final List<InventoryEntry> entries;
    private final AppliedObjects objects;
    private final Surroundings surroundings;
    private @Nullable Set<String> parents;
    private @Nullable ArgoCdSettings settings;
    private @Nullable List<Declaration> declarations;

    JudgedInventory(IndexedInventory inventory, List<InventoryEntry> entries, Surroundings surroundings) {
        this.inventory = inventory;
        this.entries = entries;
        this.objects = new AppliedObjects(entries);
        this.surroundings = surroundings;
    }

    public IndexedInventory inventory() {
        return inventory;
    }

    /** In id order. */
    public List<InventoryEntry> entries() {
        return entries;
    }

    public AppliedObjects objects() {
        return objects;
    }

    Surroundings surroundings() {
        return surroundings;
    }

    /** The entry of the Application that applies this one, if the inventory has it. */
    @Nullable
    InventoryEntry parent(InventoryEntry entry) {
        List<SyncPosition.WaveUnderParent> steps = entry.syncPosition().steps();
        return steps.isEmpty()
                ? null
                : inventory.get(new EntryId(steps.get(steps.size() - 1).parent()));
    }

    /** Whether some entry syncs beneath this one, at whatever depth. */
    boolean isParent(InventoryEntry entry) {
        if (parents == null) {
            parents = new HashSet<>();
            for (InventoryEntry other : entries) {
                for (SyncPosition.WaveUnderParent step : other.syncPosition().steps()) {
                    parents.add(step.parent());
                }
            }
        }
        return parents.contains(entry.id().text());
    }

    /** The repository's settings, with those of an Argo CD that these entries set up on its own cluster. */
    ArgoCdSettings settings() {
        if (settings == null) {
            ArgoCdSettings found = surroundings.settings();
            for (InventoryEntry entry : entries) {
                found = entry.destination().equals(Destination.IN_CLUSTER) ? withSettingsOf(entry, found) : found;
            }
            settings = found;
        }
        return settings;
    }

    private ArgoCdSettings withSettingsOf(InventoryEntry entry, ArgoCdSettings known) {
        ArgoCdSettings found = known;
        for (InstalledComponent install : entry.installs()) {
            if (install.valuesKnown() && ArgoCdSettings.isArgoCd(install)) {
                found = found.plus(install.values().toString()).at(install.valuesPosition());
            }
        }
        for (AppliedObject object : objects.of(entry)) {
            if (object.is("ConfigMap") && object.key().name().equals("argocd-cm")) {
                found = found.plus(object.node().toString()).at(object.position());
            } else if (object.is("Secret")) {
                found = found.plus(object.node().toString());
            }
        }
        return found;
    }

    /** The ApplicationSets, and the Applications that have no entry: those in a spec's folder, or too broken for one. */
    List<Declaration> declarationsWithoutEntry() {
        if (declarations == null) {
            declarations = Declaration.withoutEntry(entries, objects);
        }
        return declarations;
    }
}
