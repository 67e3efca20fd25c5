package dev.swell.cluster.fleet;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.catalog.Component;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.PlannedComponent;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.spec.ComponentSpec;
import dev.swell.cluster.spec.Layer;
import dev.swell.cluster.spec.Spec;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.cluster.spec.Stage;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problem;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.version.Version;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The versions that a fleet's specs and layers pin, for a bot to move.
 *
 * @param layers every layer, from the top of the repository
 * @param pins by name and file
 * @param leftAlone the pins that a bot could be expected to move and must not, each with the reason
 */
public record FleetPins(List<String> layers, List<FilePin> pins, List<Problem> leftAlone) {
    /**
     * One file's version of a component.
     *
     * @param file from the top of the repository
     * @param name as the file spells it
     * @param leads whether no cluster that takes this version has to wait for a stage ahead
     */
    public record FilePin(String file, String name, Upstream upstream, @Nullable Component component, boolean leads) {}

    /**
     * A version as one cluster takes it.
     *
     * @param written before variables are filled in, so absent if one holds the whole entry; for an alias, its anchor
     */
    private record PinUse(
            Position at,
            String name,
            String label,
            Stage stage,
            @Nullable Upstream upstream,
            @Nullable Component component,
            Node written) {
        boolean computed() {
            return !written.isSet() || written.text().contains("${");
        }
    }

    private record PinnedCluster(ClusterVersions versions, List<Path> layers, List<PinUse> uses, List<Path> members) {}

    /** The clusters elsewhere in the repository count too, since they may share a layer, or be the stage ahead. */
    public static FleetPins of(Planner planner, SpecFiles specs, RepositoryRoot repository) {
        Set<String> seen = new HashSet<>();
        Predicate<Path> unseen = file -> seen.add(repository.relative(file));
        List<PinnedCluster> asked = RegistryMembers.walk(
                specs.files(), unseen, level -> planner.each(level, FleetPins::cluster), PinnedCluster::members);
        List<PinnedCluster> all = new ArrayList<>(asked);
        Problems unreadable = new Problems();
        specs.neighboursIn(repository.root()).stream()
                .filter(unseen)
                .flatMap(file -> Stream.ofNullable(unreadable.attempt(() -> cluster(planner.plan(file)))))
                .forEach(all::add);
        Stages stages = new Stages(all.stream().map(PinnedCluster::versions).toList())
                .requiring(asked.stream()
                        .map(cluster -> cluster.versions().stage())
                        .toList());
        Stages.order(all.stream().map(cluster -> cluster.versions().stage()).toList());

        Map<String, String> files = new HashMap<>();
        Function<PinUse, String> file =
                use -> files.computeIfAbsent(use.at().file(), name -> repository.relative(Path.of(name)));
        Function<PinUse, String> key = use -> use.name() + " " + file.apply(use);
        Map<String, List<PinUse>> uses =
                uses(all).collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toList()));
        Collection<Set<String>> byText = uses(all)
                .collect(Collectors.groupingBy(
                        use -> new Position(
                                file.apply(use),
                                use.written().position().line(),
                                use.written().position().column()),
                        TreeMap::new,
                        Collectors.mapping(key, Collectors.<String, Set<String>>toCollection(TreeSet::new))))
                .values();
        uses.keySet().retainAll(uses(asked).map(key).collect(Collectors.toSet()));

        Map<String, FilePin> pins = new TreeMap<>();
        List<Problem> leftAlone = new ArrayList<>();
        for (List<PinUse> users : uses.values()) {
            PinUse first = users.get(0);
            Upstream upstream = first.upstream();
            List<String> waiting = waiting(users, stages);
            String reason = "";
            if (users.stream().anyMatch(PinUse::computed)) {
                reason = "its version comes from a variable";
            } else if (upstream == null) {
                reason = "no repository is known to list its versions";
            } else if (users.stream()
                    .anyMatch(use ->
                            use.upstream() == null || !use.upstream().artifact().equals(upstream.artifact()))) {
                reason = "the clusters that share this version take it from different charts";
            } else {
                pins.put(
                        key.apply(first),
                        new FilePin(file.apply(first), first.name(), upstream, first.component(), waiting.isEmpty()));
                boolean shared = users.stream()
                        .anyMatch(use -> stages.ahead(use.stage(), use.label()).isEmpty());
                if (!waiting.isEmpty() && shared) {
                    reason = "this version also reaches " + String.join(" and ", waiting)
                            + "; pin it in a layer of the first stage";
                }
            }
            if (!reason.isEmpty()) {
                leftAlone.add(new Problem(first.at(), first.name() + " is left alone: " + reason));
            }
        }
        for (String anchored : heldByAnchors(byText, pins)) {
            FilePin pin = Objects.requireNonNull(pins.get(anchored));
            pins.put(anchored, new FilePin(pin.file(), pin.name(), pin.upstream(), pin.component(), false));
            leftAlone.add(new Problem(
                    Objects.requireNonNull(uses.get(anchored)).get(0).at(),
                    pin.name() + " is left alone: a pin that must not move with it shares its anchor;"
                            + " write each version out"));
        }
        return new FleetPins(
                asked.stream()
                        .flatMap(cluster -> cluster.layers().stream())
                        .distinct()
                        .map(repository::relative)
                        .distinct()
                        .sorted()
                        .toList(),
                List.copyOf(pins.values()),
                List.copyOf(leftAlone));
    }

    /**
     * A bot edits an anchor's text, and so moves every pin that reads it. That is right only if they all lead, and are
     * one chart or tied.
     *
     * @param byText the keys of the pins that read each text
     * @return the keys of the leading pins that must stay
     */
    private static Set<String> heldByAnchors(Collection<Set<String>> byText, Map<String, FilePin> pins) {
        List<Set<String>> tied = TiedPins.groups(List.copyOf(pins.values()));
        Set<String> held = new TreeSet<>();
        for (Set<String> keys : byText) {
            Map<String, FilePin> leading = new HashMap<>();
            for (String key : keys) {
                FilePin pin = pins.get(key);
                if (pin != null && pin.leads()) {
                    leading.put(key, pin);
                }
            }
            List<String> names = leading.values().stream().map(FilePin::name).toList();
            boolean together =
                    leading.values().stream().map(FilePin::upstream).distinct().count() == 1
                            || tied.stream().anyMatch(group -> group.containsAll(names));
            if (leading.size() < keys.size() || !together) {
                held.addAll(leading.keySet());
            }
        }
        return held;
    }

    private static Stream<PinUse> uses(List<PinnedCluster> clusters) {
        return clusters.stream().flatMap(cluster -> cluster.uses().stream());
    }

    /** The stages, of those that take a version, which must not have it first. */
    private static List<String> waiting(List<PinUse> users, Stages stages) {
        return users.stream()
                .filter(use -> !stages.ahead(use.stage(), use.label()).isEmpty())
                .map(use -> use.stage().name())
                .distinct()
                .sorted()
                .toList();
    }

    private static PinnedCluster cluster(Plan plan) {
        Spec spec = plan.cluster().spec();
        Map<String, PlannedComponent> parts = new HashMap<>();
        plan.parts().forEach(part -> parts.put(part.name(), part));
        List<PinUse> uses = new ArrayList<>();
        for (InventoryEntry entry : plan.inventory().all()) {
            PlannedComponent part = parts.get(entry.label());
            ComponentSpec choice = spec.componentAt(entry.position(), entry.label());
            if (part != null && entry.role() == InventoryEntry.Role.COMPONENT) {
                uses.addAll(further(spec, choice, part));
            }
            if (part != null
                    && entry.role() == InventoryEntry.Role.COMPONENT
                    && Version.exact(choice.version()) != null
                    && !choice.patchesRevision()) {
                Component component = plan.inventory().all().stream()
                        .filter(other -> other.label().equals(entry.label()))
                        .flatMap(other -> other.installs().stream())
                        .filter(install -> install.revision().equals(choice.version()))
                        .map(InstalledComponent::component)
                        .findFirst()
                        .orElse(null);
                uses.add(new PinUse(
                        choice.position("version"),
                        choice.name(),
                        entry.label(),
                        spec.stage(),
                        Upstream.of(part, choice.version()),
                        component,
                        spec.origin().unfilled(choice.name()).get("version")));
            }
        }
        return new PinnedCluster(
                ClusterVersions.of(plan),
                spec.origin().layers().stream().map(Layer::identity).toList(),
                uses,
                plan.members());
    }

    /** The charts among a component's further sources, each as {@code COMPONENT/CHART}. */
    private static List<PinUse> further(Spec spec, ComponentSpec choice, PlannedComponent part) {
        List<ApplicationSource> sources = new Application(part.application()).furtherSources();
        List<Node> written =
                spec.origin().unfilled(choice.name()).get("sources").items();
        List<PinUse> uses = new ArrayList<>();
        for (int i = 0; i < sources.size(); i++) {
            ComponentSpec chart = choice.sources().get(i).fields();
            if (Version.exact(chart.version()) != null) {
                uses.add(new PinUse(
                        chart.position("version"),
                        choice.name() + "/" + chart.chartName(),
                        part.name() + "/" + choice.nameOf(choice.sources().get(i)),
                        spec.stage(),
                        Upstream.of(sources.get(i)),
                        null,
                        i < written.size() ? written.get(i).get("version") : Node.ABSENT));
            }
        }
        return uses;
    }
}
