package dev.swell.rules.inventory;

import dev.swell.version.Version;
import java.util.List;
import java.util.Map;

/**
 * What only a cluster can say of an entry.
 *
 * @param waitingFor empty if it is synced and healthy at its current spec, else its state: "is Degraded"
 * @param ran for each component, by name, the version that last synced
 * @param ranAsCopy the same for a chart that has a component's name, and that nothing else shows to be that component
 * @param history the syncs that succeeded
 * @param spec whether the versions in its spec have run, for a component that {@code ran} does not have
 */
public record LiveState(
        String waitingFor,
        Map<String, Version> ran,
        Map<String, Version> ranAsCopy,
        List<SyncedRevisions> history,
        SpecState spec,
        Lifecycle lifecycle) {
    /** An entry outside a cluster counts as ready. */
    public static final LiveState READY =
            new LiveState("", Map.of(), Map.of(), List.of(), SpecState.DECLARED, Lifecycle.ORPHANS);

    /** The evidence that a spec has run, the best first. */
    public enum SpecState {
        /** The entry is in git, whose last commit is taken to run. */
        DECLARED,
        SYNCED,
        /** Something runs, and differs from the spec. */
        DRIFTED,
        /** Argo CD has written no status. */
        UNSEEN,
        /** It cannot be rendered, or has no workloads, or its only sync failed. */
        NEVER_SYNCED
    }

    /** How an Application stands to its workloads. */
    public enum Lifecycle {
        /** Deleting it deletes them. */
        CASCADES,
        /** Deleting it leaves them running. */
        ORPHANS,
        /** As {@link #ORPHANS}, and Argo CD has been told to skip it, so another Application may take them over. */
        RELEASED,
        TERMINATING
    }

    public boolean terminating() {
        return lifecycle == Lifecycle.TERMINATING;
    }

    public LiveState withoutHistory() {
        return new LiveState(waitingFor, ran, ranAsCopy, List.of(), spec, lifecycle);
    }
}
