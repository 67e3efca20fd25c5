package dev.swell.webhook.admission;

import dev.swell.argocd.Application;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.live.kube.ApiClient;
import dev.swell.rules.Finding;
import dev.swell.webhook.cache.ApplicationClient;
import dev.swell.webhook.telemetry.JsonLog;
import dev.swell.webhook.telemetry.Metrics;
import dev.swell.webhook.telemetry.Metrics.Outcome;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;

/**
 * Records a verdict: metrics for all, a log line for a denial or a waiver, and an Event for a denial. Warnings are not
 * logged, since some name a Secret that they found in Helm values.
 */
public record VerdictRecorder(Metrics metrics, JsonLog log, ApiClient api, Executor events) {
    private static final int EVENT_LENGTH = 1024;

    public void record(AdmissionRequest review, AdmissionVerdict verdict, long nanos) {
        metrics.request(review.operation(), verdict.allowed(), nanos);
        Outcome refusal = verdict.allowed() ? Outcome.WOULD_DENY : Outcome.DENIED;
        for (Finding finding : verdict.findings()) {
            boolean waived = !finding.waiver().isEmpty();
            metrics.finding(finding.rule(), finding.error() ? refusal : waived ? Outcome.WAIVED : Outcome.WARNED);
            if (waived && verdict.allowed()) {
                line("waived", review, List.of(finding), "reason", finding.waiver());
            }
        }
        if (Finding.refuses(verdict.findings())) {
            line(refusal.label(), review, verdict.errors(), "message", verdict.message());
        }
        if (!verdict.allowed() && !review.dryRun()) {
            String path = "/api/v1/namespaces/" + ApplicationClient.encoded(review.namespace()) + "/events";
            Mapping event = event(review, verdict);
            String id = review.id();
            try {
                events.execute(() -> post(path, event, id));
            } catch (RejectedExecutionException full) {
                log.warn("event-failed", "application", id, "cause", "too many are waiting");
            }
        }
    }

    private void line(String event, AdmissionRequest review, List<Finding> findings, String key, String text) {
        List<String> rules =
                findings.stream().map(finding -> finding.rule().id()).distinct().toList();
        log.warn(
                event,
                "application",
                review.id(),
                "operation",
                review.operation(),
                "user",
                review.user(),
                "uid",
                review.uid(),
                "dryRun",
                review.dryRun(),
                "rules",
                rules,
                key,
                text);
    }

    private void post(String path, Mapping event, String id) {
        try {
            api.write("POST", path, event);
        } catch (IOException e) {
            log.warn("event-failed", "application", id, "cause", JsonLog.cause(e));
        }
    }

    /** The errors give way to the waiver, which is useless unless it is whole. */
    private static String eventMessage(AdmissionVerdict verdict) {
        int room = Math.max(EVENT_LENGTH / 2, EVENT_LENGTH - verdict.wayOut().length() - 1);
        return AdmissionVerdict.shortened(
                AdmissionVerdict.shortened(verdict.message(), room) + "\n" + verdict.wayOut(), EVENT_LENGTH);
    }

    private static Mapping event(AdmissionRequest review, AdmissionVerdict verdict) {
        Node metadata = review.metadata();
        Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        Mapping about = Mapping.builder()
                .put("apiVersion", Application.API_VERSION)
                .put("kind", "Application")
                .put("namespace", review.namespace())
                .put("name", metadata.get("name"))
                .put("uid", review.before().at("metadata", "uid"))
                .build();
        return Mapping.builder()
                .put("apiVersion", "v1")
                .put("kind", "Event")
                .put("metadata", Mapping.of("generateName", metadata.get("name").text() + "-"))
                .put("involvedObject", about)
                .put("type", "Warning")
                .put("reason", "AdmissionDenied")
                .put("action", review.operation())
                .put("message", eventMessage(verdict))
                .put("source", Mapping.of("component", "swell-webhook"))
                .put("firstTimestamp", now)
                .put("lastTimestamp", now)
                .put("count", 1)
                .build();
    }
}
