package dev.swell.tools.render;

import dev.swell.io.files.Sha256;
import dev.swell.io.yaml.Json;
import dev.swell.source.manifests.RenderedSource;

/** A source that needs no program, or whose program Swell does not run. */
record ReadOnlyJob(RenderedSource source) implements RenderJob {
    @Override
    public String digest() {
        Sha256 digest = new Sha256();
        source.objects().forEach(object -> digest.add(Json.write(object)));
        return digest.hex();
    }

    @Override
    public RenderedSource render(Capabilities cluster, boolean probes) {
        return source;
    }
}
