package dev.swell.change.upgrade;

import dev.swell.catalog.Catalog;
import dev.swell.io.input.Position;
import dev.swell.rules.Finding;
import dev.swell.rules.inventory.InventoryEntry;
import java.util.List;
import java.util.Map;

/** The versions that an upgrade starts from, and where they are written. */
interface PinnedVersions {
    /**
     * @param present the version as written
     * @param whyFixed why no plan may change it; empty if one may
     * @param chosen whether the user wrote it, and no default gave it
     * @param path where a spec holds it
     * @param position where a hand-written file holds it, or a spec fixes it
     */
    record Pin(String present, String whyFixed, boolean chosen, List<String> path, Position position) {}

    String name();

    Catalog catalog();

    /** Where a mistake in the goal is reported. */
    Position position();

    /** By label. */
    Map<String, InventoryEntry> components();

    /** The labels that a name in {@code --to} stands for. */
    List<String> labels(String name);

    Pin pin(InventoryEntry component);

    /** The entry of the cluster itself. Refuses if there is no one version of Kubernetes to start from. */
    InventoryEntry cluster();

    /** The errors that no choice of versions mends. */
    List<Finding> obstacles();
}
