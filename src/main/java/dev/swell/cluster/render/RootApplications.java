package dev.swell.cluster.render;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.KubernetesNames;
import dev.swell.argocd.PluginParameters;
import dev.swell.argocd.SwellMetadata;
import dev.swell.argocd.SyncPolicy;
import dev.swell.catalog.Catalog;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.cluster.spec.GitLocation;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.Mapping;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Root Applications: one for each cluster, so that one cluster's waves never hold up another's. */
public final class RootApplications {
    public static final String DEFAULT_PROJECT = "default";

    /** It retries without end and at the newest commit, so a denial or a Degraded child clears once it is fixed. */
    private static final Mapping SYNC_POLICY = Mapping.of(
            "automated", Mapping.of("prune", true, "selfHeal", true),
            "retry",
                    Mapping.of(
                            "limit",
                            -1,
                            "refresh",
                            true,
                            "backoff",
                            Mapping.of("duration", "5s", "factor", 2, "maxDuration", "1m")));

    private RootApplications() {}

    /**
     * A fleet's roots, in name order. Only each spec's name and place matter here; its own root judges the rest.
     *
     * @param catalog for the defaults of inputs that a layer reads
     */
    public static List<Mapping> of(List<Path> files, Catalog catalog, SpecEnvironment environment, String project) {
        Problems problems = new Problems();
        Planner planner = new Planner(catalog, environment);
        Map<String, Spec> specs = new TreeMap<>();
        List<Mapping> roots = new ArrayList<>();
        for (Path file : files) {
            problems.attempt(() -> {
                Spec spec = named(planner, file);
                Spec other = specs.putIfAbsent(spec.name(), spec);
                if (other != null) {
                    throw new BadInput(
                            spec.namePosition(),
                            "the cluster '" + spec.name() + "' is also described by " + other.namePosition());
                }
                return roots.add(of(spec, environment.gitops(spec), project));
            });
        }
        problems.throwIfAny();
        roots.sort(Comparator.comparing(root -> root.at("metadata", "name").text()));
        return roots;
    }

    private static Spec named(Planner planner, Path file) {
        Problems problems = new Problems();
        Spec spec = planner.header(file, problems);
        if (spec.name().equals(Spec.UNNAMED)
                || !KubernetesNames.checkLabel("", spec.argocdNamespace(), Position.NONE, new Problems())) {
            problems.throwIfAny();
        }
        return spec;
    }

    public static Mapping of(Spec spec, GitLocation gitops, String project) {
        if (!gitops.known()) {
            throw unplaced(spec, "a root Application points at this repository");
        }
        String file = spec.file().getFileName().toString();
        Mapping parameters = file.equals(Spec.FILE_NAME) ? Mapping.EMPTY : Mapping.of(PluginParameters.SPEC, file);
        Mapping metadata = Mapping.of(
                "name", spec.name(),
                "namespace", spec.argocdNamespace(),
                "labels", SwellMetadata.labels(spec.name(), ""),
                "annotations",
                        Mapping.of(SwellMetadata.SYNC_OPTIONS, SwellMetadata.CONFIRM, SwellMetadata.SYNC_WAVE, "0"),
                "finalizers", List.of(SwellMetadata.FINALIZER));
        ApplicationSource source =
                gitops.source().with("plugin", PluginParameters.plugin(parameters, spec.namePosition()));
        Mapping destination = spec.hub().applications().with("namespace", spec.argocdNamespace());
        return Application.create(metadata, project, source, destination, new SyncPolicy(SYNC_POLICY))
                .node();
    }

    static BadInput unplaced(Spec spec, String why) {
        return new BadInput(
                spec.position("gitops"),
                why + ", so outside Argo CD the spec needs spec.gitops.repoURL and spec.gitops.path");
    }
}
