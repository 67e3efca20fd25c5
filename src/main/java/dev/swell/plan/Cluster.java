package dev.swell.plan;

import dev.swell.argo.Marks;
import dev.swell.catalog.Blueprint;
import dev.swell.catalog.Catalog;
import dev.swell.rules.Destination;
import dev.swell.spec.Gitops;
import dev.swell.spec.Spec;
import dev.swell.version.Version;
import dev.swell.yaml.Boundary;
import dev.swell.yaml.Mapping;
import org.jspecify.annotations.Nullable;

/** A spec, with everything that its names refer to. */
public record Cluster(
        Spec spec,
        Catalog catalog,
        Blueprint blueprint,
        Gitops gitops,
        Boundary repository,
        @Nullable Version kubernetes) {
    /** {@code spec.destination} for the cluster where Argo CD runs. */
    public static final Mapping HUB = Mapping.of("server", Destination.IN_CLUSTER_SERVER);

    public String name() {
        return spec.name();
    }

    public boolean emitsProject() {
        return spec.project().isEmpty();
    }

    public String project() {
        return emitsProject() ? spec.name() : spec.project();
    }

    /** Swell's labels, for one of its components or with an empty name for the cluster as a whole. */
    public static Mapping labels(String cluster, String component) {
        return Mapping.builder()
                .put(Marks.MANAGED_BY, Marks.SWELL)
                .put(Marks.CLUSTER, cluster)
                .putUnlessEmpty(Marks.COMPONENT, component)
                .build();
    }

    /** The built-in names of templates. */
    Mapping names() {
        return Mapping.of(
                "cluster",
                        Mapping.of(
                                "name", spec.name(),
                                "kubernetes", kubernetes == null ? null : kubernetes.text(),
                                "kubernetesMinor",
                                        kubernetes == null
                                                ? null
                                                : kubernetes.line().text()),
                "argocd", Mapping.of("namespace", spec.argocdNamespace(), "project", project()),
                "gitops", Mapping.of("repoURL", gitops.repoUrl(), "path", gitops.path(), "revision", gitops.revision()),
                "edition", spec.edition());
    }
}
