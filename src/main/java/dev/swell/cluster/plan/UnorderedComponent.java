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
