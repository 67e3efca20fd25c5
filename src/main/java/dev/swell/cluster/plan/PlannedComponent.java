package dev.swell.cluster.plan;

import dev.swell.argocd.Application;
import dev.swell.argocd.PluginParameters;
import dev.swell.argocd.SwellMetadata;
import dev.swell.io.input.Lazy;
import dev.swell.io.yaml.Mapping;
import dev.swell.source.manifests.RenderedSource;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One component of a plan.
 *
 * @param unordered its Application as the rules judge it, without the annotations that give its order
 * @param ordered its {@link #application}, which a check never asks for
 * @param objects its plain objects, or its payload
 * @param source what its chart or folder renders to, as far as the planner's renderer can tell
 * @param folder the folder that its {@code path} names
 */
public record PlannedComponent(
        String name,
        int wave,
        Application unordered,
        Lazy<Mapping> ordered,
        List<Mapping> objects,
        @Nullable Path folder,
        RenderedSource source) {

    /** Empty if its objects are plain ones, which the root renders itself. */
    public Mapping application() {
        return ordered.get();
    }

    /** Its chart's version, its revision in another repository, or its payload's version; empty if it has none. */
    public String version() {
        return folder == null && !unordered.source().hasPlugin()
                ? unordered.source().targetRevision().text()
                : unordered.swell().annotation(SwellMetadata.VERSION).text();
    }

    /** The parameters that its Application gives Swell's plugin. */
    public PluginParameters pluginParameters() {
        return new Application(application()).source().pluginParameters();
    }

    /** What the root renders for it. */
    public List<Mapping> rendered() {
        return unordered.node().truthy() ? List.of(application()) : objects;
    }
}
