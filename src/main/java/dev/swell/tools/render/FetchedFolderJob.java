package dev.swell.tools.render;

import dev.swell.io.files.Sha256;
import dev.swell.io.yaml.Json;
import dev.swell.source.manifests.ManifestReader;
import dev.swell.source.manifests.RenderRequest;
import dev.swell.source.manifests.RenderedSource;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** A folder in another git repository, which is fetched only when it is rendered. */
record FetchedFolderJob(RenderRequest request, Supplier<RenderJob> fetched) implements RenderJob {
    @Override
    public String digest() {
        Sha256 digest = new Sha256().add(Json.write(request.source().node()));
        for (String entry : request.source().helm().get("valueFiles").texts()) {
            Objects.requireNonNullElse(request.valueFiles().resolve(entry), List.<Path>of())
                    .forEach(file -> digest.add(Objects.toString(new ManifestReader().text(file), "")));
        }
        return digest.hex();
    }

    @Override
    public RenderedSource render(Capabilities cluster, boolean probes) {
        return fetched.get().render(cluster, probes);
    }

    @Override
    public boolean hasEffect(Capabilities cluster, List<String> value) {
        return fetched.get().hasEffect(cluster, value);
    }
}
