package dev.swell.change.upgrade;

import dev.swell.argocd.Destination;
import dev.swell.argocd.Unknown;
import dev.swell.catalog.Component;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.spec.ComponentSpec;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.ManifestSummary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Searches once for all the clusters of a fleet that pose the same problem. Each cluster still has the route
 * checked against its own spec, and gets a search of its own if one fails.
 */
final class KnownRoutes {
    private final Map<List<Object>, Search> searches = new ConcurrentHashMap<>();

    private final PlanDepth depth;

    KnownRoutes(PlanDepth depth) {
        this.depth = depth;
    }

    /** Locked while its first cluster searches, so that the others wait for the result. */
    private static final class Search {
        private @Nullable List<int[]> route;
    }

    UpgradePlan solve(SpecVersions start, CandidatePlans candidates, Goal goal) {
        Solver solver = new Solver(start, candidates, goal);
        Search search = searches.computeIfAbsent(problem(candidates, goal), key -> new Search());
        List<int[]> known;
        synchronized (search) {
            known = search.route;
            if (known == null) {
                UpgradePlan first = solver.solve();
                search.route = solver.route();
                return first;
            }
        }
        return known.isEmpty() ? solver.solve() : solver.along(known, depth).orElseGet(solver::solve);
    }

    /** All that the rules read of a cluster, without its name, its place and the values that no fact mentions. */
    static List<Object> problem(CandidatePlans candidates, Goal goal) {
        Plan plan = candidates.written();
        List<InventoryEntry> entries = plan.inventory().all().stream()
                .filter(entry -> entry.role() != InventoryEntry.Role.PROJECT)
                .sorted(Comparator.comparing(InventoryEntry::label).thenComparing(InventoryEntry::role))
                .toList();
        Map<String, Set<List<String>>> read = new HashMap<>();
        for (InventoryEntry entry : entries) {
            for (InstalledComponent install : entry.installs()) {
                Component component = install.component();
                Stream.concat(
                                component.facts().paths(),
                                component.defaults().stream()
                                        .flatMap(defaults -> defaults.when().paths()))
                        .forEach(read.computeIfAbsent(component.name(), name -> new LinkedHashSet<>())::add);
                component.facts().conflicts().forEach(conflict -> conflict.otherWhen()
                        .paths()
                        .forEach(read.computeIfAbsent(conflict.component(), name -> new LinkedHashSet<>())::add));
            }
        }
        return List.of(
                goal,
                candidates.tracks(),
                Optional.ofNullable(plan.cluster().kubernetes()),
                plan.cluster().catalog(),
                plan.cluster().spec().blueprint(),
                plan.cluster().spec().edition(),
                entries.stream().map(entry -> entry(plan, entry, read)).toList());
    }

    private static List<Object> entry(Plan plan, InventoryEntry entry, Map<String, Set<List<String>>> read) {
        List<Object> parts = new ArrayList<>(List.of(
                entry.label(),
                entry.role(),
                entry.origin(),
                entry.destination().equals(new Destination(plan.target()).cluster()),
                entry.destinationNamespace().equals(plan.cluster().name()) ? "" : entry.destinationNamespace(),
                entry.syncOptions(),
                entry.waivers().keySet(),
                entry.contents().uses().stream().map(ManifestSummary.Use::api).toList(),
                entry.contents().defines(),
                entry.contents().kubeVersion()));
        ComponentSpec choice = plan.cluster().spec().componentAt(entry.position(), entry.label());
        parts.addAll(List.of(choice.dependsOn(), Optional.ofNullable(choice.wave()), choice.patch()));
        for (InstalledComponent install : entry.installs()) {
            parts.addAll(List.of(install.component().name(), install.revision(), install.valuesKnown()));
            for (List<String> path : read.getOrDefault(install.component().name(), Set.of())) {
                boolean value = path.get(0).equals("values");
                parts.add(unnamed(
                        plan,
                        value
                                ? install.values().at(path, 1)
                                : plan.cluster().spec().inputs().at(path)));
                parts.add(unnamed(plan, install.inputs().get(String.join(".", path))));
                parts.add(value ? choice.values().at(path, 1) : Node.ABSENT);
            }
        }
        return parts;
    }

    /** A fact that asks whether a whole mapping is there does not care for the host names in it. */
    private static Object unnamed(Plan plan, Node read) {
        return read instanceof Mapping ? read.toString().replace(plan.cluster().name(), Unknown.VALUE) : read;
    }
}
