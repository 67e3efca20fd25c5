package dev.swell.cluster.fleet;

import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.spec.Spec;
import dev.swell.cluster.spec.SpecFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Finds the clusters of a fleet that lie inside another cluster's folder, where the search for specs does not go. */
public final class RegistryMembers {
    private RegistryMembers() {}

    /** A fleet with the members of its registries. One cluster stays one. */
    public static SpecFiles addedTo(SpecFiles specs, Planner planner) {
        if (!specs.fleet()) {
            return specs;
        }
        List<Path> all = new ArrayList<>();
        Function<List<Path>, List<List<Path>>> members = files -> {
            all.addAll(files);
            return planner.each(
                    files.stream().filter(RegistryMembers::holdsSpecs).toList(), Plan::members);
        };
        walk(specs.files(), firstVisit(), members, Function.identity());
        return new SpecFiles(specs.folder(), List.copyOf(all), true, specs.excluded());
    }

    private static boolean holdsSpecs(Path file) {
        return file.endsWith(Spec.FILE_NAME)
                && !SpecFiles.beneath(file.resolveSibling(".")).isEmpty();
    }

    /**
     * Reads specs, then the members of their registries, then theirs.
     *
     * @param unseen true the first time that it is asked about a spec, since a registry may hold its own cluster
     * @param read given a whole level at once, so that it can use all cores
     */
    public static <T> List<T> walk(
            List<Path> specs,
            Predicate<Path> unseen,
            Function<List<Path>, List<T>> read,
            Function<T, List<Path>> members) {
        List<T> all = new ArrayList<>();
        for (List<Path> next = specs; !next.isEmpty(); ) {
            List<T> level = read.apply(next.stream().filter(unseen).toList());
            all.addAll(level);
            next = level.stream().map(members).flatMap(List::stream).toList();
        }
        return all;
    }

    /** For {@link #walk}: tells specs apart by their paths. */
    public static Predicate<Path> firstVisit() {
        Set<Path> seen = new HashSet<>();
        return file -> seen.add(file.toAbsolutePath().normalize());
    }
}
