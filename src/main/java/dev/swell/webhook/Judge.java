package dev.swell.webhook;

import dev.swell.argo.Marks;
import dev.swell.rules.Finding;
import dev.swell.rules.Rule;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Gives a review its verdict: from the cache if that admits it, and else after asking the API server. */
record Judge(Policy policy, Mirror mirror, Confirmation confirmation, Metrics metrics, Log log) {
    /** These read nothing but the request. */
    private static final Set<Rule> CERTAIN = Set.of(Rule.VALUES, Rule.UPGRADE_PATH);

    private static final Duration FIRST_SYNC = Duration.ofSeconds(2);

    /** The verdict, if it can be given with no waiting. */
    Optional<Verdict> atOnce(Review review) {
        if (!review.matters() || !policy.covers(review.namespace())) {
            return Optional.of(Verdict.PASS);
        } else if (!mirror.current()) {
            return Optional.empty();
        }
        try {
            List<Finding> findings = new View(mirror.cache(), review).findings();
            return findings.stream().allMatch(finding -> !finding.error() || CERTAIN.contains(finding.rule()))
                    ? Optional.of(verdict(review, findings))
                    : Optional.empty();
        } catch (RuntimeException e) {
            return Optional.of(failed(review, e));
        }
    }

    /** The verdict after live reads, or none if the cache has never been filled. It blocks. */
    Optional<Verdict> confirmed(Review review) {
        if (!mirror.awaitSynced(FIRST_SYNC)) {
            return policy.enforce() ? Optional.empty() : Optional.of(Verdict.unjudged("it is still starting"));
        }
        try {
            View view = new View(mirror.cache(), review);
            try {
                List<Finding> findings = confirmation.findings(review, view);
                metrics.liveRead(true);
                return Optional.of(verdict(review, findings));
            } catch (IOException e) {
                metrics.liveRead(false);
                log.warn("live-read-failed", "application", review.id(), "cause", Log.cause(e));
                return Optional.of(verdict(review, view.findings()));
            }
        } catch (RuntimeException e) {
            return Optional.of(failed(review, e));
        }
    }

    private Verdict verdict(Review review, List<Finding> findings) {
        boolean refuses = Finding.refuses(findings);
        boolean ignored = refuses
                && !policy.waivers()
                && review.metadata().at("annotations", Marks.ALLOW).isSet();
        return new Verdict(
                !refuses || !policy.enforce(),
                findings,
                ignored ? List.of(Marks.ALLOW + " is ignored: waivers are switched off") : List.of());
    }

    /** A fault in Swell would strike at every retry, and so hold the Application for good. */
    private Verdict failed(Review review, RuntimeException failure) {
        metrics.failure();
        log.warn("internal-error", "application", review.id(), "cause", Log.cause(failure));
        return Verdict.unjudged("an internal error, which is in its log");
    }
}
