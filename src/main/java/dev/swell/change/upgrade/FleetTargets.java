package dev.swell.change.upgrade;

import dev.swell.cluster.plan.Planner;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Suggestion;
import dev.swell.version.Version;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Reads the names in {@code --to} alike for a whole fleet, since the rule {@code rollout} compares clusters by label. */
final class FleetTargets {
    private FleetTargets() {}

    /** @param meant the labels that each name stands for in this cluster by itself */
    private record Reading(Set<String> labels, Map<String, List<String>> meant) {}

    /** A name stands for a label if it does so in every cluster that has the label. */
    static Map<String, Version> byLabel(Planner planner, Path folder, List<Path> files, Map<String, Version> named) {
        if (named.isEmpty()) {
            return Map.of();
        }
        List<Reading> clusters = planner.each(files, plan -> {
            SpecVersions has = SpecVersions.of(plan);
            return new Reading(
                    Set.copyOf(has.components().keySet()),
                    named.keySet().stream().collect(Collectors.toMap(name -> name, has::labels)));
        });
        Position at = Position.of(folder.toString().isEmpty() ? "." : folder.toString());
        Map<String, Version> versions = new HashMap<>();
        new TreeMap<>(named).forEach((name, version) -> {
            for (String label : labels(name, clusters, at)) {
                Version other = versions.put(label, version);
                if (other != null && !other.equals(version)) {
                    throw new BadInput(at, "--to gives " + label + " two versions");
                }
            }
        });
        return versions;
    }

    private static Set<String> labels(String name, List<Reading> clusters, Position at) {
        Set<String> all = new TreeSet<>();
        Set<String> meant = new TreeSet<>();
        Set<String> passedOver = new TreeSet<>();
        for (Reading cluster : clusters) {
            List<String> here = cluster.meant().getOrDefault(name, List.of());
            all.addAll(cluster.labels());
            meant.addAll(here);
            cluster.labels().stream().filter(label -> !here.contains(label)).forEach(passedOver::add);
        }
        if (meant.isEmpty()) {
            throw new BadInput(
                    at, "--to names '" + name + "', which no cluster here has" + Suggestion.forName(name, all));
        } else if (passedOver.containsAll(meant)) {
            throw new BadInput(
                    at,
                    "--to names '" + name + "', which has several instances here; name one, such as "
                            + meant.iterator().next());
        }
        meant.removeAll(passedOver);
        return meant;
    }
}
