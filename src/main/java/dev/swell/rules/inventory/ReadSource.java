package dev.swell.rules.inventory;

import dev.swell.argocd.ApplicationSource;
import dev.swell.io.yaml.Mapping;
import dev.swell.source.manifests.RenderReport;
import dev.swell.source.manifests.RenderedSource;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One source of an entry, as it was read or rendered.
 *
 * @param folder null unless it is in the checkout
 * @param given gives the Helm values of the Application, as far as they can be seen
 */
public record ReadSource(
        ApplicationSource source, @Nullable Path folder, RenderedSource rendered, Supplier<Mapping> given) {
    public RenderReport report() {
        return rendered.report();
    }

    /** Whether {@code --render} would tell more of it. */
    public boolean awaitsRender() {
        return rendered.awaitsRender() && !source.hasPlugin();
    }

    /** The Application's values, over those that its folder gives the charts that it installs. */
    public Mapping values() {
        return rendered.dependencyValues().mergeKeepingNulls(given.get());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ReadSource that && source.equals(that.source) && report().equals(that.report());
    }

    @Override
    public int hashCode() {
        return source.hashCode();
    }
}
