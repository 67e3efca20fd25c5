package dev.swell.change.diff;

import dev.swell.io.input.Problem;
import java.util.List;

/**
 * What a commit does to one cluster.
 *
 * @param from its name before, if it is renamed
 * @param unreadable what was wrong with its old spec, if nothing could be compared
 */
public record ClusterDiff(
        String name, ClusterAction action, String from, List<Problem> unreadable, List<ComponentDiff> changes) {

    /** What becomes of it. */
    public enum ClusterAction {
        ADDED,
        CHANGED,
        RENAMED,
        REMOVED,
        REPAIRED
    }
}
