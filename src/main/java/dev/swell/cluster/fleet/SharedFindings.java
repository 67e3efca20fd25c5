package dev.swell.cluster.fleet;

import dev.swell.io.input.Position;
import dev.swell.rules.Finding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A fault on one line of a layer or a values file is one finding, however many clusters have it. */
public final class SharedFindings {
    private SharedFindings() {}

    /** In {@link Finding#ORDER}. */
    public static List<Finding> merged(List<Finding> findings, Predicate<Position> shared) {
        List<Finding> merged = new ArrayList<>();
        Map<Position, Boolean> known = new HashMap<>();
        Map<List<Object>, List<Finding>> alike = new LinkedHashMap<>();
        for (Finding f : findings) {
            if (known.computeIfAbsent(f.position(), shared::test)) {
                alike.computeIfAbsent(
                                List.of(
                                        f.position(),
                                        f.rule(),
                                        f.error(),
                                        f.component(),
                                        f.message(),
                                        f.why(),
                                        f.fix(),
                                        f.waiver(),
                                        f.excused()),
                                key -> new ArrayList<>())
                        .add(f);
            } else {
                merged.add(f);
            }
        }
        for (List<Finding> group : alike.values()) {
            Finding first = Collections.min(group, Finding.ORDER);
            merged.add(first.alsoIn(group.stream()
                    .flatMap(finding -> finding.clusters().stream())
                    .filter(cluster -> !cluster.equals(first.cluster()))
                    .distinct()
                    .sorted()
                    .toList()));
        }
        merged.sort(Finding.ORDER);
        return merged;
    }
}
