package dev.swell.change.upgrade;

import dev.swell.io.input.Position;
import java.util.List;

/**
 * The versions that one component, or Kubernetes, may pass through. A <em>state</em> is an index into each track, with
 * Kubernetes first.
 *
 * @param path where a spec holds its version
 * @param position where a hand-written file holds it
 * @param versions the present one, then the others in the direction of travel
 * @param hops for each version, the later ones that it may go to in one commit
 * @param named whether it must end on its last version
 */
record VersionTrack(
        String label,
        List<String> path,
        Position position,
        List<String> versions,
        List<List<Integer>> hops,
        boolean named,
        boolean external) {

    static final int KUBERNETES = 0;

    int size() {
        return versions.size();
    }

    int last() {
        return versions.size() - 1;
    }
}
