package dev.swell.webhook.admission;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationHealth;
import dev.swell.io.yaml.Node;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import java.util.Set;

/**
 * Whether a creation brings an Application back from a backup. A restore tries each object once, in no useful order, so
 * a denial would lose the Application.
 */
enum Restore {
    NONE,
    /** It comes with a status, but its spec may have been edited since. Only the absence of others is excused. */
    WITH_A_STATUS,
    /** A cluster has held this very spec, with whatever faults it has. */
    AS_IT_WAS;

    /** Velero leaves the status out, and sets this label on everything that it restores. */
    private static final String VELERO_LABEL = "velero.io/restore-name";

    private static final Set<RuleId> ABSENCES = Set.of(RuleId.NOT_READY, RuleId.MISSING_DEPENDENCY, RuleId.MISSING_API);

    static Restore of(AdmissionRequest review) {
        if (review.before().isSet()) {
            return NONE;
        }
        Application application = Application.of(review.after());
        Node status = application.status();
        if (application.labels().get(VELERO_LABEL).truthy()
                || (status.get("reconciledAt").truthy() && ApplicationHealth.isComparedAtItsSpec(review.after()))) {
            return AS_IT_WAS;
        }
        boolean written = status.at("sync", "status").truthy()
                || status.get("history").truthy()
                || status.get("reconciledAt").truthy();
        return written ? WITH_A_STATUS : NONE;
    }

    /** As a waiver, so that each use is logged and counted. */
    Finding excuse(Finding finding) {
        return this == AS_IT_WAS || (this == WITH_A_STATUS && ABSENCES.contains(finding.rule()))
                ? finding.allowed("it is restored from a backup")
                : finding;
    }
}
