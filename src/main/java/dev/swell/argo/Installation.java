package dev.swell.argo;

import dev.swell.rules.Entry;
import java.util.List;

/**
 * The Applications that one Argo CD is taken to hold: a root with all beneath it, or a folder of Applications whose
 * parent is not in the repository. Ids are unique within one, and nothing is certain between two.
 *
 * @param name the root's name, or the folder
 * @param presumed whether it is only a guess that its top Applications have one parent
 */
public record Installation(String name, List<Placed> applications, boolean presumed) {
    public List<Entry> entries() {
        return applications.stream().map(Placed::entry).toList();
    }
}
