package dev.swell.cluster.fleet;

import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.cluster.spec.Stage;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Problems;
import dev.swell.io.input.Suggestion;
import dev.swell.io.progress.ProgressMeter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The clusters of a fleet by stage, and what each stage runs. */
public final class Stages {
    private final Map<String, List<ClusterVersions>> members = new TreeMap<>();
    private final Map<String, Set<String>> earlier = new HashMap<>();
    private final Map<String, ClusterVersions> byName = new HashMap<>();
    private final Map<List<String>, List<Running>> running = new ConcurrentHashMap<>();

    /** A version of a component, and the clusters of one stage that run it. */
    public record Running(String stage, ClusterVersions.Pin pin, List<String> clusters) {}

    private record Read(ClusterVersions versions, List<Path> members) {}

    public Stages(List<ClusterVersions> clusters) {
        for (ClusterVersions cluster : clusters) {
            byName.putIfAbsent(cluster.name(), cluster);
            members.computeIfAbsent(cluster.stage().name(), name -> new ArrayList<>())
                    .add(cluster);
            earlier.computeIfAbsent(cluster.stage().name(), name -> new TreeSet<>())
                    .addAll(cluster.stage().after());
        }
    }

    /**
     * The stages of these specs. If one that is needed is not among them, the search widens folder by folder, so that
     * a command on one cluster still sees the stage ahead. A spec that cannot be read runs nothing that is known.
     *
     * @param limit how far the search may widen; null for not at all
     */
    public static Stages around(Planner planner, SpecFiles specs, Set<String> needed, @Nullable RepositoryRoot limit) {
        Set<Path> seen = new HashSet<>();
        List<ClusterVersions> found = new ArrayList<>(read(planner, specs.files(), seen));
        Path folder = new RepositoryRoot(specs.folder()).root();
        while (limit != null && folder != null && folder.startsWith(limit.root()) && !new Stages(found).has(needed)) {
            if (Files.isDirectory(folder)) {
                found.addAll(read(planner, specs.neighboursIn(folder), seen));
            }
            folder = folder.getParent();
        }
        return new Stages(found);
    }

    private boolean has(Set<String> stages) {
        return members.keySet().containsAll(stages)
                && earlier.values().stream().allMatch(members.keySet()::containsAll);
    }

    /** With the members of their registries. */
    private static List<ClusterVersions> read(Planner planner, List<Path> files, Set<Path> seen) {
        return RegistryMembers.walk(
                        files,
                        file -> seen.add(new RepositoryRoot(file).root()),
                        level -> readable(planner, level),
                        Read::members)
                .stream()
                .map(Read::versions)
                .toList();
    }

    private static List<Read> readable(Planner planner, List<Path> files) {
        Problems unreadable = new Problems();
        try (ProgressMeter meter = ProgressMeter.start("reading stages", files.size())) {
            return files.parallelStream()
                    .flatMap(file -> Stream.ofNullable(unreadable.attempt(() -> {
                        Plan plan = meter.count(() -> planner.plan(file));
                        return new Read(ClusterVersions.of(plan), plan.members());
                    })))
                    .toList();
        }
    }

    /** Each stage after those ahead of it. The clusters that are in no stage come last, under the empty name. */
    public static List<String> order(Collection<Stage> stages) {
        Map<String, List<Stage>> byName = stages.stream()
                .distinct()
                .collect(Collectors.groupingBy(Stage::name, TreeMap::new, Collectors.toList()));
        Set<String> order = new LinkedHashSet<>();
        byName.keySet().stream()
                .filter(name -> !name.isEmpty())
                .forEach(name -> place(name, byName, new ArrayList<>(), order));
        order.add("");
        order.retainAll(byName.keySet());
        return List.copyOf(order);
    }

    /** As {@link #order}, but empty for stages that make a loop. */
    public static List<String> orderUnlessLooping(Collection<Stage> stages) {
        return Objects.requireNonNullElse(new Problems().attempt(() -> order(stages)), List.of());
    }

    private static void place(String name, Map<String, List<Stage>> stages, List<String> waiting, Set<String> order) {
        waiting.add(name);
        for (Stage stage : order.contains(name) ? List.<Stage>of() : stages.getOrDefault(name, List.of())) {
            for (String ahead : stage.after()) {
                if (waiting.contains(ahead)) {
                    throw new BadInput(
                            stage.position(),
                            "stages come after each other in a loop: "
                                    + String.join(" after ", waiting.subList(waiting.indexOf(ahead), waiting.size()))
                                    + " after " + ahead);
                }
                place(ahead, stages, waiting, order);
            }
        }
        waiting.remove(waiting.size() - 1);
        order.add(name);
    }

    public List<ClusterVersions> clusters() {
        return members.values().stream().flatMap(List::stream).toList();
    }

    /** These, unless one of the stages comes after a stage that has no cluster. */
    public Stages requiring(Collection<Stage> stages) {
        Problems problems = new Problems();
        stages.forEach(stage -> stage.after().stream()
                .filter(ahead -> !members.containsKey(ahead))
                .forEach(ahead -> problems.add(
                        stage.position(),
                        "no cluster that can be read is in the stage '" + ahead + "'"
                                + Suggestion.forName(ahead, names()))));
        problems.throwIfAny();
        return this;
    }

    public Set<String> names() {
        return members.keySet();
    }

    public @Nullable ClusterVersions cluster(String name) {
        return byName.get(name);
    }

    /** The versions of a component in one stage. */
    List<Running> in(String stage, String component) {
        return running.computeIfAbsent(List.of(stage, component), key -> {
            Map<String, Running> byVersion = new TreeMap<>();
            for (ClusterVersions cluster : members.getOrDefault(stage, List.of())) {
                ClusterVersions.Pin pin = cluster.pins().get(component);
                if (pin != null) {
                    byVersion
                            .computeIfAbsent(pin.text(), text -> new Running(stage, pin, new ArrayList<>()))
                            .clusters()
                            .add(cluster.name());
                }
            }
            return List.copyOf(byVersion.values());
        });
    }

    /** Its versions in the stages ahead. A stage that does not run the component defers to those ahead of it. */
    public List<Running> ahead(Stage stage, String component) {
        List<Running> found = new ArrayList<>();
        Set<String> asked = new HashSet<>(Set.of(stage.name()));
        Deque<String> next = new ArrayDeque<>(stage.after());
        while (!next.isEmpty()) {
            String name = next.remove();
            if (asked.add(name)) {
                List<Running> there = in(name, component);
                found.addAll(there);
                next.addAll(there.isEmpty() ? earlier.getOrDefault(name, Set.of()) : Set.of());
            }
        }
        return found;
    }
}
