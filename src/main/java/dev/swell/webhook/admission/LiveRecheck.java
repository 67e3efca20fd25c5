package dev.swell.webhook.admission;

import dev.swell.live.kube.ApiClient;
import dev.swell.live.kube.Deadline;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.webhook.cache.ApiDiscovery;
import dev.swell.webhook.cache.ApplicationClient;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Checks against the API server what a verdict rests on, since the cache may be behind. The cheap reads go first. */
public record LiveRecheck(ApplicationClient applications, ApiDiscovery discovery, ApiClient api) {
    /** Within the five seconds that the API server waits for the webhook. */
    private static final Duration BUDGET = Duration.ofSeconds(3);

    private static final int AT_A_TIME = 16;
    /** Beyond this many, a list for one of Swell's Applications is narrowed to its own cluster spec. */
    private static final int FEW = 1000;

    /** An Application whose name is not known could put these right. */
    private static final Set<RuleId> ABSENCES = Set.of(
            RuleId.MISSING_DEPENDENCY, RuleId.MISSING_API, RuleId.COMPONENT_VERSION, RuleId.ORDER, RuleId.IN_USE);

    List<Finding> findings(AdmissionRequest review, RequestInventory view) throws IOException {
        Deadline deadline = Deadline.in(BUDGET);
        List<Finding> findings = settled(view, deadline);
        if (!Finding.refuses(findings) || has(findings, RuleId.NOT_READY)) {
            return findings;
        }
        if (!review.after().isSet()
                && api.get("/api/v1/namespaces/" + ApplicationClient.encoded(review.namespace()), deadline)
                        .at("metadata", "deletionTimestamp")
                        .isSet()) {
            return findings.stream()
                    .map(finding -> finding.downgraded("its namespace is being deleted"))
                    .toList();
        }
        boolean absence = has(findings, RuleId.MISSING_DEPENDENCY) || has(findings, RuleId.MISSING_API);
        if (view.inCluster() && absence) {
            discovery.refresh(deadline);
        } else if (view.inCluster()) {
            // Any fact may depend on the cluster's version, which may have changed since it was last asked for.
            discovery.refreshVersion(deadline);
        }
        if (absence || (view.size() <= FEW && ABSENCES.stream().anyMatch(rule -> has(findings, rule)))) {
            List<String> behind = new ArrayList<>();
            applications.versions(view.size() > FEW ? view.siblings() : "", deadline, (id, version) -> {
                if (!view.holds(id, version)) {
                    behind.add(id);
                }
            });
            read(view, behind, deadline);
        }
        return settled(view, deadline);
    }

    /** What was read may lead to more that the rules consult. */
    private List<Finding> settled(RequestInventory view, Deadline deadline) throws IOException {
        List<Finding> findings = view.findings();
        for (List<String> ids = view.unconfirmed(); !ids.isEmpty(); ids = view.unconfirmed()) {
            read(view, ids, deadline);
            findings = view.findings();
        }
        return findings;
    }

    private void read(RequestInventory view, List<String> ids, Deadline deadline) throws IOException {
        for (int from = 0; from < ids.size(); from += AT_A_TIME) {
            applications
                    .get(ids.subList(from, Math.min(ids.size(), from + AT_A_TIME)), deadline)
                    .forEach(view::correct);
        }
    }

    private static boolean has(List<Finding> findings, RuleId rule) {
        return findings.stream().anyMatch(finding -> finding.error() && finding.rule() == rule);
    }
}
