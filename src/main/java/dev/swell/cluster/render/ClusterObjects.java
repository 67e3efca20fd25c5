package dev.swell.cluster.render;

import dev.swell.argocd.Application;
import dev.swell.argocd.SwellMetadata;
import dev.swell.argocd.SyncWave;
import dev.swell.catalog.Blueprint;
import dev.swell.catalog.Catalog;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.PlannedComponent;
import dev.swell.cluster.plan.ResolvedSpec;
import dev.swell.cluster.spec.Hub;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.Finding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a cluster's root Application holds. */
public final class ClusterObjects {
    private ClusterObjects() {}

    /** By wave, then name. */
    public static List<Mapping> of(Plan plan) {
        ResolvedSpec cluster = plan.cluster();
        List<Finding> shown = RenderedWarnings.of(plan);
        Map<String, List<Finding>> warnings = shown.stream().collect(Collectors.groupingBy(Finding::component));
        List<Mapping> objects = new ArrayList<>();
        for (PlannedComponent part : plan.parts()) {
            Application application = new Application(part.application());
            if (!cluster.gitops().known()
                    && Stream.concat(Stream.of(application.source()), application.furtherSources().stream())
                            .anyMatch(source ->
                                    source.node().isSet() && !source.repoUrl().isSet())) {
                throw RootApplications.unplaced(
                        cluster.spec(), "'" + part.name() + "' is rendered from this repository");
            }
            List<Finding> own = new ArrayList<>(warnings.getOrDefault(part.name(), List.of()));
            own.addAll(warnings.getOrDefault(Catalog.KUBERNETES, List.of()));
            objects.addAll(part.application().truthy() ? List.of(informed(part.application(), own)) : part.objects());
        }
        if (cluster.emitsProject()) {
            objects.add(project(plan, shown));
        }
        objects.sort(Comparator.<Mapping>comparingInt(SyncWave::inSpec)
                .thenComparing(object -> object.at("metadata", "name").text()));
        return objects;
    }

    /** Argo CD only logs a plugin's stderr, but it shows {@code spec.info} on the Application's page. */
    private static Mapping informed(Mapping application, List<Finding> warnings) {
        List<Node> info = new ArrayList<>(application.at("spec", "info").items());
        warnings.stream()
                .sorted(Comparator.comparing(Finding::rule).thenComparing(Finding::text))
                .forEach(warning -> info.add(
                        Mapping.of("name", "Swell warning: " + warning.rule().id(), "value", sentence(warning))));
        return info.isEmpty() ? application : application.with(List.of("spec", "info"), info);
    }

    private static String sentence(Finding warning) {
        return warning.text() + (warning.fix().isEmpty() ? "" : ". Fix: " + warning.fix());
    }

    /** The AppProject without its warnings; empty if the spec names one that exists. */
    public static Mapping project(Plan plan) {
        return plan.cluster().emitsProject() ? project(plan, List.of()) : Mapping.EMPTY;
    }

    /**
     * The hub stays allowed while the blueprint has rows for it, dropped or not: the project syncs first, and Argo CD
     * orphans what a pruned Application holds on a cluster that its project no longer allows.
     *
     * <p>It has no finalizer. Its wave already makes it the last to go, and Argo CD can keep a deleted Application in its
     * cache, which then holds a project's finalizer, and with it the root, for good.
     */
    private static Mapping project(Plan plan, List<Finding> warnings) {
        ResolvedSpec cluster = plan.cluster();
        Map<String, Mapping> destinations = new TreeMap<>();
        Consumer<Mapping> allow = destination -> destinations.put(
                destination.with("namespace", Node.ABSENT).toString(), destination.with("namespace", "*"));
        allow.accept(plan.target());
        if (cluster.blueprint().rows().stream().anyMatch(Blueprint.Row::onHub)) {
            allow.accept(cluster.spec().hub().workloads());
        }
        Set<String> shown = new HashSet<>(Set.of(Catalog.KUBERNETES));
        for (PlannedComponent part : plan.parts()) {
            if (part.application().at("spec", "destination") instanceof Mapping destination) {
                allow.accept(destination);
                shown.add(part.name());
            }
        }
        String rest = warnings.stream()
                .filter(warning -> !shown.contains(warning.component()))
                .map(ClusterObjects::sentence)
                .sorted()
                .collect(Collectors.joining("\n"));
        return Mapping.of(
                "apiVersion",
                Application.API_VERSION,
                "kind",
                "AppProject",
                "metadata",
                Mapping.of(
                        "name", cluster.project(),
                        "namespace", cluster.spec().argocdNamespace(),
                        "labels", SwellMetadata.labels(cluster.name(), ""),
                        "annotations",
                                Mapping.builder()
                                        .put(SwellMetadata.SYNC_WAVE, Integer.toString(Plan.PROJECT_WAVE))
                                        .putUnlessEmpty(SwellMetadata.WARNINGS, rest)
                                        .build()),
                "spec",
                Mapping.of(
                        "sourceRepos", List.of("*"),
                        "sourceNamespaces",
                                cluster.spec().hub().hosted().equals(Hub.EKS)
                                        ? List.of(cluster.spec().argocdNamespace())
                                        : null,
                        "destinations", destinations.values(),
                        "clusterResourceWhitelist", List.of(Mapping.of("group", "*", "kind", "*"))));
    }
}
