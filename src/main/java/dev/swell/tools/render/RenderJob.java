package dev.swell.tools.render;

import dev.swell.source.manifests.RenderedSource;
import java.util.List;

/** One source, ready for its program. */
interface RenderJob {
    /** Equal for two sources that render alike on one cluster. Working it out runs no template. */
    String digest();

    /** @param probes whether values with no effect are looked for */
    RenderedSource render(Capabilities cluster, boolean probes);

    /** Whether removing or altering this Helm value changes the output. */
    default boolean hasEffect(Capabilities cluster, List<String> value) {
        return false;
    }
}
