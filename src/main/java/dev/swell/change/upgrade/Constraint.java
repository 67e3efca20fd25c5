package dev.swell.change.upgrade;

import dev.swell.rules.Finding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** One entry's findings. They depend only on Kubernetes and a few tracks, so each combination is judged once. */
final class Constraint {
    private final Set<Integer> tracks;
    private final Function<int[], Verdict> judge;
    private final Map<List<Integer>, Verdict> verdicts = new HashMap<>();

    /**
     * The findings against one state.
     *
     * @param softViolations the warnings that a plan avoids if it can
     * @param lasting how bad it is to end here
     */
    record Verdict(List<Finding> errors, List<Finding> softViolations, int lasting) {
        boolean clean() {
            return errors.isEmpty() && softViolations.isEmpty();
        }
    }

    Constraint(Set<Integer> tracks, Function<int[], Verdict> judge) {
        this.tracks = tracks;
        this.judge = judge;
    }

    /** The tracks that the findings depend on, apart from Kubernetes. */
    Set<Integer> tracks() {
        return tracks;
    }

    Verdict at(int[] state) {
        List<Integer> key = new ArrayList<>(List.of(state[VersionTrack.KUBERNETES]));
        tracks.forEach(track -> key.add(state[track]));
        return verdicts.computeIfAbsent(key, unused -> judge.apply(state));
    }
}
