package dev.swell.cluster.plan;

import dev.swell.argocd.SwellMetadata;
import dev.swell.catalog.Blueprint;
import dev.swell.catalog.Catalog;
import dev.swell.cluster.spec.GitLocation;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.yaml.Mapping;
import dev.swell.rules.inventory.ClusterFacts;
import dev.swell.version.Version;
import org.jspecify.annotations.Nullable;

/** A spec, with everything that its names refer to. */
public record ResolvedSpec(
        Spec spec,
        Catalog catalog,
        Blueprint blueprint,
        GitLocation gitops,
        RepositoryRoot repository,
        @Nullable Version kubernetes) {
    /** {@code spec.destination} for the cluster where Argo CD runs. */
    public static final Mapping HUB = Mapping.of("server", ClusterFacts.IN_CLUSTER_SERVER);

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
                .put(SwellMetadata.MANAGED_BY, SwellMetadata.SWELL)
                .put(SwellMetadata.CLUSTER, cluster)
                .putUnlessEmpty(SwellMetadata.COMPONENT, component)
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
