package dev.swell.webhook;

import dev.swell.rules.Finding;
import dev.swell.rules.Rule;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Checks against the API server what a verdict rests on, since the cache may be behind. The cheap reads go first. */
record Confirmation(Applications applications, Discovery discovery, ApiServer api) {
    /** Within the five seconds that the API server waits for the webhook. */
    private static final Duration BUDGET = Duration.ofSeconds(3);

    private static final int AT_A_TIME = 16;
    /** Beyond this many, a list for one of Swell's Applications is narrowed to its own cluster spec. */
    private static final int FEW = 1000;

    /** An Application whose name is not known could put these right. */
    private static final Set<Rule> ABSENCES =
            Set.of(Rule.MISSING_DEPENDENCY, Rule.MISSING_API, Rule.COMPONENT_VERSION, Rule.ORDER, Rule.IN_USE);

    List<Finding> findings(Review review, View view) throws IOException {
        long deadline = System.nanoTime() + BUDGET.toNanos();
        List<Finding> findings = settled(view, deadline);
        if (!Finding.refuses(findings) || has(findings, Rule.NOT_READY)) {
            return findings;
        }
        if (!review.after().isSet()
                && api.get("/api/v1/namespaces/" + Applications.encoded(review.namespace()), left(deadline))
                        .at("metadata", "deletionTimestamp")
                        .isSet()) {
            return findings.stream()
                    .map(finding -> finding.excused("its namespace is being deleted"))
                    .toList();
        }
        boolean absence = has(findings, Rule.MISSING_DEPENDENCY) || has(findings, Rule.MISSING_API);
        if (view.inCluster() && (absence || has(findings, Rule.KUBERNETES_VERSION))) {
            discovery.refresh(left(deadline));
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

    static Duration left(long deadline) throws IOException {
        long left = deadline - System.nanoTime();
        if (left <= 0) {
            throw new IOException("the API server did not answer in time");
        }
        return Duration.ofNanos(left);
    }

    /** What was read may lead to more that the rules consult. */
    private List<Finding> settled(View view, long deadline) throws IOException {
        List<Finding> findings = view.findings();
        for (List<String> ids = view.unconfirmed(); !ids.isEmpty(); ids = view.unconfirmed()) {
            read(view, ids, deadline);
            findings = view.findings();
        }
        return findings;
    }

    private void read(View view, List<String> ids, long deadline) throws IOException {
        for (int from = 0; from < ids.size(); from += AT_A_TIME) {
            applications
                    .get(ids.subList(from, Math.min(ids.size(), from + AT_A_TIME)), left(deadline))
                    .forEach(view::correct);
        }
    }

    private static boolean has(List<Finding> findings, Rule rule) {
        return findings.stream().anyMatch(finding -> finding.error() && finding.rule() == rule);
    }
}
