package dev.swell.plan;

import dev.swell.rules.Entries;
import dev.swell.rules.Finding;
import dev.swell.yaml.Mapping;
import java.util.List;

/**
 * A cluster's components in their waves, and what the rules say of them.
 *
 * @param target the {@code spec.destination} of the cluster that the spec describes
 * @param parts by wave, then name; external components have none
 */
public record Plan(Cluster cluster, Mapping target, List<Part> parts, Entries inventory, List<Finding> findings) {
    public static final int PROJECT_WAVE = -1;

    public boolean refused() {
        return Finding.refuses(findings);
    }

    /** As the plugin judges it: a new sidecar must not refuse what the old one rendered. */
    public Plan underItsEdition() {
        int edition = cluster.spec().edition();
        List<Finding> judged = findings.stream()
                .map(finding -> finding.source().edition() > edition
                        ? finding.excused("this fact is newer than the spec's edition")
                        : finding)
                .sorted(Finding.ORDER)
                .toList();
        return new Plan(cluster, target, parts, inventory, judged);
    }
}
