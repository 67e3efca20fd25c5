package dev.swell.rules;

import dev.swell.rules.inventory.EntryId;
import java.util.List;

/**
 * Identifies a fault. The id stays the same across a change that does not cure the fault, whatever the message says.
 *
 * @param about the entries concerned, the one that the finding is reported on first; empty for a whole cluster
 * @param detail tells apart the faults of one rule and kind about the same entries; it is only ever compared
 */
public record FindingId(RuleId rule, List<EntryId> about, Kind kind, String detail) {
    /** The sorts of fault that some caller treats differently from the other faults of their rule. */
    public enum Kind {
        GENERAL,
        /** Two versions must match, so they cannot both change at one instant. */
        TIED_VERSIONS,
        /** Two versions must never run together. */
        CONFLICT,
        /** An upgrade takes a wrong route: it skips a stop, goes back, or ends on a release to avoid. */
        ROUTE,
        /** An upgrade leaves a release line from an older patch. */
        OLD_PATCH,
        /** Nobody has said which Kubernetes a cluster runs. */
        NO_KUBERNETES_VERSION,
        /** Nothing that is seen creates a namespace, early or late. */
        NO_CREATOR,
        /** Nothing that is seen makes a Secret that a component needs. */
        NO_SECRET,
        /** Kubernetes itself does not serve an API at the cluster's version. */
        REMOVED_API,
        /** A version is older than all that the catalog has. */
        BEFORE_THE_CATALOG,
        /** A revision is a range, so the version that runs is not known. */
        RANGE
    }

    /** Whether the fault is about this entry more than any other. */
    public boolean isChieflyAbout(EntryId entry) {
        return !about.isEmpty() && about.get(0).equals(entry);
    }
}
