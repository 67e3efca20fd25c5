package dev.swell.webhook.admission;

import dev.swell.rules.Finding;
import dev.swell.webhook.cache.AdmissionPolicy;
import dev.swell.webhook.cache.ApplicationWatcher;
import dev.swell.webhook.telemetry.JsonLog;
import dev.swell.webhook.telemetry.Metrics;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Gives a review its verdict: from the cache if that admits it, and else after asking the API server. */
public record AdmissionDecider(
        AdmissionPolicy policy, ApplicationWatcher watcher, LiveRecheck recheck, Metrics metrics, JsonLog log) {

    private static final Duration FIRST_SYNC = Duration.ofSeconds(2);

    /** The verdict, if it can be given with no waiting. */
    public Optional<AdmissionVerdict> atOnce(AdmissionRequest review) {
        if (!review.matters() || !policy.covers(review.namespace())) {
            return Optional.of(AdmissionVerdict.PASS);
        } else if (!watcher.current()) {
            return Optional.empty();
        }
        try {
            List<Finding> findings = new RequestInventory(watcher.cache(), review).findings();
            return Finding.refuses(findings) ? Optional.empty() : Optional.of(verdict(review, findings));
        } catch (RuntimeException e) {
            return Optional.of(failed(review, e));
        }
    }

    /** The verdict after live reads, or none if the cache has never been filled. It blocks. */
    public Optional<AdmissionVerdict> confirmed(AdmissionRequest review) {
        if (!watcher.awaitSynced(FIRST_SYNC)) {
            return policy.enforce() ? Optional.empty() : Optional.of(AdmissionVerdict.unjudged("it is still starting"));
        }
        try {
            RequestInventory view = new RequestInventory(watcher.cache(), review);
            try {
                List<Finding> findings = recheck.findings(review, view);
                metrics.liveRead(true);
                return Optional.of(verdict(review, findings));
            } catch (IOException e) {
                metrics.liveRead(false);
                log.warn("live-read-failed", "application", review.id(), "cause", JsonLog.cause(e));
                return Optional.of(verdict(review, view.findings()));
            }
        } catch (RuntimeException e) {
            return Optional.of(failed(review, e));
        }
    }

    private AdmissionVerdict verdict(AdmissionRequest review, List<Finding> findings) {
        return AdmissionVerdict.of(review, findings, policy);
    }

    /** A fault in Swell would strike at every retry, and so hold the Application for good. */
    private AdmissionVerdict failed(AdmissionRequest review, RuntimeException failure) {
        metrics.internalError();
        log.warn("internal-error", "application", review.id(), "cause", JsonLog.cause(failure));
        return AdmissionVerdict.unjudged("an internal error, which is in its log");
    }
}
