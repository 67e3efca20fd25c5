package dev.swell.render;

import dev.swell.plan.Plan;
import dev.swell.rules.Finding;
import dev.swell.yaml.Mapping;
import java.util.List;

/** Objects for Argo CD, and what the rules said. If they refuse there are no objects. */
public record Rendering(List<Mapping> objects, List<Finding> findings) {
    /** A cluster's objects, or with a name one of its payloads. */
    public static Rendering of(Plan plan, String component) {
        if (plan.refused()) {
            return new Rendering(List.of(), plan.findings());
        } else if (component.isEmpty()) {
            return new Rendering(ClusterObjects.of(plan), plan.findings());
        }
        return new Rendering(
                PayloadObjects.of(plan, component),
                plan.findings().stream()
                        .filter(f -> f.component().equals(component))
                        .toList());
    }

    public boolean refused() {
        return Finding.refuses(findings);
    }
}
