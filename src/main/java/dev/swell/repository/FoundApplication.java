package dev.swell.repository;

import dev.swell.argocd.Application;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.InventoryEntry;
import java.nio.file.Path;
import java.util.List;

/**
 * An Application of a repository, at its place under a root.
 *
 * @param object as Argo CD would apply it
 * @param parent the id of the Application that applies it; empty for a root
 * @param set the ApplicationSet that generates it, or absent
 * @param objects what it applies from the repository, Applications included
 * @param folders where those were read
 * @param exact false if something that Swell does not run may change it
 */
public record FoundApplication(
        Mapping object,
        InventoryEntry entry,
        String parent,
        Node set,
        List<Mapping> objects,
        List<Path> folders,
        List<Skipped> skipped,
        boolean exact) {

    public Application application() {
        return new Application(object);
    }

    FoundApplication with(InventoryEntry other, List<Skipped> passedOver) {
        return new FoundApplication(object, other, parent, set, objects, folders, passedOver, exact);
    }
}
