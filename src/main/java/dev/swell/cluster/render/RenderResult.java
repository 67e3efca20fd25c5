package dev.swell.cluster.render;

import dev.swell.cluster.plan.Plan;
import dev.swell.io.yaml.Mapping;
import dev.swell.rules.Finding;
import java.util.List;

/** Objects for Argo CD, and what the rules said. If they refuse there are no objects. */
public record RenderResult(List<Mapping> objects, List<Finding> findings) {
    /** A cluster's objects, or with a name one of its payloads. */
    public static RenderResult of(Plan plan, String component) {
        if (plan.refused()) {
            return new RenderResult(List.of(), plan.findings());
        } else if (component.isEmpty()) {
            return new RenderResult(ClusterObjects.of(plan), plan.findings());
        }
        return new RenderResult(
                PayloadObjects.of(plan, component),
                plan.findings().stream()
                        .filter(f -> f.component().equals(component))
                        .toList());
    }

    public boolean refused() {
        return Finding.refuses(findings);
    }
}
