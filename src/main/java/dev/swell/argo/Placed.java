package dev.swell.argo;

import dev.swell.rules.Entry;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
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
public record Placed(
        Mapping object,
        Entry entry,
        String parent,
        Node set,
        List<Mapping> objects,
        List<Path> folders,
        List<Skipped> skipped,
        boolean exact) {

    Placed with(Entry other, List<Skipped> passedOver) {
        return new Placed(object, other, parent, set, objects, folders, passedOver, exact);
    }
}
