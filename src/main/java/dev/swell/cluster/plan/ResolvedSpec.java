package dev.swell.cluster.plan;

import dev.swell.argocd.Destination;
import dev.swell.catalog.Blueprint;
import dev.swell.catalog.Catalog;
import dev.swell.cluster.spec.GitLocation;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.yaml.Mapping;
import dev.swell.version.Version;
import org.jspecify.annotations.Nullable;

/**
 * A spec, with everything that its names refer to.
 *
 * @param baseCatalog without the spec's own files and whatever its edition, as any other spec starts from
 * @param widened whether its catalog has the components that came after edition 1
 */
public record ResolvedSpec(
        Spec spec,
        Catalog catalog,
        Catalog baseCatalog,
        boolean widened,
        Blueprint blueprint,
        GitLocation gitops,
        RepositoryRoot repository,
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

    /** As the spec or its blueprint states it, or empty. */
    public String platform() {
        return spec.written().get("platform").textOr(blueprint.platform());
    }
}
