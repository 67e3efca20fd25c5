package dev.swell.change.upgrade;

import dev.swell.rules.Finding;
import java.util.List;
import java.util.Set;

/**
 * A move of some tracks that the real check of a commit refused.
 *
 * @param from the state that it left, or empty if where it ends is refused whichever way it is reached
 * @param to the state that it ends in
 */
record RejectedMove(Set<Integer> tracks, List<Integer> from, List<Integer> to, List<Finding> errors) {

    boolean covers(int[] before, int[] after) {
        return matches(to, after) && (from.isEmpty() || matches(from, before));
    }

    private boolean matches(List<Integer> refused, int[] state) {
        return refused.get(VersionTrack.KUBERNETES) == state[VersionTrack.KUBERNETES]
                && tracks.stream().allMatch(track -> refused.get(track) == state[track]);
    }
}
