package dev.swell.live;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An Application with its children by wave, and why it has not settled.
 *
 * @param state empty if it is synced and healthy, else as "is syncing"
 * @param lastDenial the webhook's last word on one of its children, or empty
 * @param newerCommit a commit that cannot start because the running sync waits, or empty
 */
public record RootStatus(
        String namespace,
        String name,
        String state,
        List<Child> children,
        @Nullable Blocker blocker,
        String lastDenial,
        String newerCommit) {
    /** @param state empty if it is synced and healthy at the spec that its parent wants */
    public record Child(String name, int wave, String version, String state) {}

    /**
     * The first thing in the way.
     *
     * @param detail what Argo CD says about it, or empty
     * @param waiting the children that cannot go on until it is out of the way
     * @param command what to run next
     */
    public record Blocker(String name, String state, String detail, List<String> waiting, String command) {}

    public boolean settled() {
        return state.isEmpty()
                && children.stream().allMatch(child -> child.state().isEmpty());
    }
}
