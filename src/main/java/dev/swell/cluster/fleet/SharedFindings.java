package dev.swell.cluster.fleet;

import dev.swell.io.input.Position;
import dev.swell.rules.Finding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A fault on one line of a layer or a values file is one finding, however many clusters have it. */
public final class SharedFindings {
    private final Map<List<Object>, Alike> faults = new ConcurrentHashMap<>();

    /** The first of the findings for one fault, and the clusters of them all. */
    private static final class Alike implements Supplier<Finding> {
        private final List<String> clusters = new ArrayList<>();
        private Finding first;

        Alike(Finding first) {
            this.first = first;
        }

        synchronized Alike add(Finding finding) {
            clusters.addAll(finding.clusters());
            first = Finding.ORDER.compare(finding, first) < 0 ? finding : first;
            return this;
        }

        @Override
        public synchronized Finding get() {
            String own = first.cluster();
            return first.alsoIn(clusters.stream()
                    .filter(cluster -> !cluster.equals(own))
                    .sorted()
                    .distinct()
                    .toList());
        }
    }

    SharedFindings() {}

    /** In {@link Finding#ORDER}. */
    public static List<Finding> merged(List<Finding> findings, Predicate<Position> shared) {
        SharedFindings all = new SharedFindings();
        Map<Position, Boolean> known = new HashMap<>();
        List<Supplier<Finding>> added = new ArrayList<>();
        for (Finding finding : findings) {
            added.add(known.computeIfAbsent(finding.position(), shared::test) ? all.add(finding) : () -> finding);
        }
        return added.stream()
                .distinct()
                .map(Supplier::get)
                .sorted(Finding.ORDER)
                .toList();
    }

    /**
     * Takes a finding in a shared file, from any thread. All that are alike get the same supplier, which gives the merged
     * finding once they have been added.
     */
    Supplier<Finding> add(Finding f) {
        List<Object> fault = List.of(
                f.position(),
                f.rule(),
                f.error(),
                f.component(),
                f.message(),
                f.why(),
                f.fix(),
                f.waiver(),
                f.excused());
        return faults.computeIfAbsent(fault, key -> new Alike(f)).add(f);
    }
}
