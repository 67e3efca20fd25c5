package dev.swell.render;

import dev.swell.argo.Marks;
import dev.swell.catalog.Catalog;
import dev.swell.plan.Cluster;
import dev.swell.plan.Planner;
import dev.swell.plan.PluginSource;
import dev.swell.plan.Setting;
import dev.swell.spec.Gitops;
import dev.swell.spec.Names;
import dev.swell.spec.Spec;
import dev.swell.spec.SpecReader;
import dev.swell.yaml.BadInput;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Position;
import dev.swell.yaml.Problems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Root Applications: one for each cluster, so that one cluster's waves never hold up another's. */
public final class Roots {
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

    private Roots() {}

    /** A fleet's roots, in name order. Only each spec's name and place matter here; its own root judges the rest. */
    public static List<Mapping> of(List<Path> files, Setting setting, String project) {
        Problems problems = new Problems();
        Planner planner = new Planner(Catalog.EMPTY, setting);
        Map<String, Spec> specs = new TreeMap<>();
        List<Mapping> roots = new ArrayList<>();
        for (Path file : files) {
            problems.attempt(() -> {
                Spec spec = named(file, planner.text(file));
                Spec other = specs.putIfAbsent(spec.name(), spec);
                if (other != null) {
                    throw new BadInput(
                            spec.namePosition(),
                            "the cluster '" + spec.name() + "' is also described by " + other.namePosition());
                }
                return roots.add(of(spec, setting.gitops(spec), project));
            });
        }
        problems.throwIfAny();
        roots.sort(Comparator.comparing(root -> root.at("metadata", "name").text()));
        return roots;
    }

    private static Spec named(Path file, String text) {
        Problems problems = new Problems();
        Spec spec = SpecReader.read(file, text, problems);
        if (spec.name().equals(Spec.UNNAMED)
                || !Names.checkLabel("", spec.argocdNamespace(), Position.NONE, new Problems())) {
            problems.throwIfAny();
        }
        return spec;
    }

    public static Mapping of(Spec spec, Gitops gitops, String project) {
        if (!gitops.known()) {
            throw unplaced(spec, "a root Application points at this repository");
        }
        String file = spec.file().getFileName().toString();
        Mapping parameters = file.equals(Spec.FILE_NAME) ? Mapping.EMPTY : Mapping.of("spec", file);
        return Mapping.of(
                "apiVersion",
                Marks.API_VERSION,
                "kind",
                "Application",
                "metadata",
                Mapping.of(
                        "name", spec.name(),
                        "namespace", spec.argocdNamespace(),
                        "labels", Cluster.labels(spec.name(), ""),
                        "annotations", Mapping.of(Marks.SYNC_OPTIONS, Marks.CONFIRM, Marks.SYNC_WAVE, "0"),
                        "finalizers", List.of(Marks.FINALIZER)),
                "spec",
                Mapping.of(
                        "project",
                        project,
                        "source",
                        Mapping.of(
                                "repoURL", gitops.repoUrl(),
                                "path", gitops.path(),
                                "targetRevision", gitops.revision(),
                                "plugin", PluginSource.of(parameters, spec.namePosition())),
                        "destination",
                        Cluster.HUB.with("namespace", spec.argocdNamespace()),
                        "syncPolicy",
                        SYNC_POLICY));
    }

    static BadInput unplaced(Spec spec, String why) {
        return new BadInput(
                spec.position("gitops"),
                why + ", so outside Argo CD the spec needs spec.gitops.repoURL and spec.gitops.path");
    }
}
