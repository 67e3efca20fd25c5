package dev.swell.cluster.plan;

import dev.swell.argocd.SwellMetadata;
import dev.swell.argocd.SyncWave;
import dev.swell.io.yaml.Mapping;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.ManifestSummary;
import dev.swell.source.manifests.RenderedSource;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A component with its Application built, before it has a wave.
 *
 * @param application empty for an external or a plain component
 * @param inner the Application that a nested component holds, or empty
 * @param objects what its payload renders
 * @param contents what its manifests use and make
 * @param source what its chart or folder renders to
 * @param folder the folder that its {@code path} names
 */
record UnorderedComponent(
        ResolvedComponent resolved,
        Mapping application,
        Mapping inner,
        List<Mapping> objects,
        ManifestSummary contents,
        List<InstalledComponent> charts,
        @Nullable Path folder,
        RenderedSource source) {
    /** The name by which others depend on it. */
    String name(ResolvedSpec cluster) {
        String name = application.at("metadata", "name").text();
        return name.isEmpty() ? cluster.name() + "-" + resolved.name() : name;
    }

    /** That name as another's links hold it: with its namespace, if a patch has parted the two. */
    String nameFor(UnorderedComponent other, ResolvedSpec cluster) {
        String namespace = namespace(cluster);
        return namespace.equals(other.namespace(cluster)) ? name(cluster) : namespace + "/" + name(cluster);
    }

    private String namespace(ResolvedSpec cluster) {
        return application.at("metadata", "namespace").textOr(cluster.spec().argocdNamespace());
    }

    /** The wave that the spec insists on, as {@code wave} or in a patch. */
    @Nullable
    Integer explicitWave() {
        return application
                        .at("metadata", "annotations", SwellMetadata.SYNC_WAVE)
                        .isSet()
                ? Integer.valueOf(SyncWave.inSpec(application))
                : resolved.spec().wave();
    }
}
