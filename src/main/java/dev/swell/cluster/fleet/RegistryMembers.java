package dev.swell.cluster.fleet;

import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.spec.Spec;
import dev.swell.cluster.spec.SpecFiles;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the clusters of a fleet that lie inside another cluster's folder, where the search for specs does not go. */
public final class RegistryMembers {
    private RegistryMembers() {}

    /** A fleet with the members of its registries. One cluster stays one. */
    public static SpecFiles addedTo(SpecFiles specs, Planner planner) {
        if (!specs.fleet()) {
            return specs;
        }
        Map<Path, Path> all = new LinkedHashMap<>();
        List<Path> next = specs.files();
        while (!next.isEmpty()) {
            List<Path> holders = next.stream()
                    .filter(file -> all.putIfAbsent(file.toAbsolutePath().normalize(), file) == null)
                    .filter(file -> file.endsWith(Spec.FILE_NAME)
                            && !SpecFiles.beneath(file.resolveSibling(".")).isEmpty())
                    .toList();
            next = planner.each(holders, Plan::members).stream()
                    .flatMap(List::stream)
                    .toList();
        }
        return new SpecFiles(specs.folder(), List.copyOf(all.values()), true, specs.excluded());
    }
}
