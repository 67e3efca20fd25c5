package dev.swell.webhook.admission;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationHealth;
import dev.swell.io.yaml.Node;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import java.util.Set;

/**
 * Whether a write brings an Application back from a backup. A restore tries each object once, in no useful order, so
 * a denial would lose the Application.
 */
enum Restore {
    NONE,
    /** It comes with a status, but its spec may have been edited since. Only the absence of others is excused. */
    WITH_A_STATUS,
    /** It has no history, or replaces one that has moved on, so what runs now is still upgraded or downgraded. */
    OVER_WHAT_RUNS,
    /** A cluster has held this very spec, with whatever faults it has. */
    AS_IT_WAS;

    /** Velero leaves the status out, and sets this label on everything that it restores. */
    private static final String VELERO_LABEL = "velero.io/restore-name";

    private static final Set<RuleId> ABSENCES = Set.of(RuleId.NOT_READY, RuleId.MISSING_DEPENDENCY, RuleId.MISSING_API);

    static Restore of(AdmissionRequest review) {
        Application application = Application.of(review.after());
        Node status = application.status();
        Node reconciled = status.get("reconciledAt");
        boolean ownStatus = reconciled.truthy() && ApplicationHealth.isComparedAtItsSpec(review.after());
        if (review.before().isSet()) {
            // Every other update leaves the status alone.
            boolean replaced = !status.equals(review.before().get("status"));
            return ownStatus && replaced ? OVER_WHAT_RUNS : NONE;
        } else if (ownStatus) {
            return AS_IT_WAS;
        } else if (application.labels().get(VELERO_LABEL).truthy()) {
            return OVER_WHAT_RUNS;
        }
        boolean written =
                status.at("sync", "status").truthy() || status.get("history").truthy() || reconciled.truthy();
        return written ? WITH_A_STATUS : NONE;
    }

    /** As a waiver, so that each use is logged and counted. */
    Finding excuse(Finding finding) {
        boolean excused =
                switch (this) {
                    case NONE -> false;
                    case WITH_A_STATUS -> ABSENCES.contains(finding.rule());
                    case OVER_WHAT_RUNS -> finding.rule() != RuleId.UPGRADE_PATH;
                    case AS_IT_WAS -> true;
                };
        return excused ? finding.allowed("it is restored from a backup") : finding;
    }
}
