package dev.swell.argocd;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Sequence;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The {@code plugin} part of a source that Swell renders. */
public final class PluginParameters {
    /** Argo CD passes all parameters in one environment variable, which Linux caps at 128 KiB. */
    private static final int MOST_BYTES = 100 << 10;

    private PluginParameters() {}

    public static Mapping of(Mapping parameters, Position at) {
        List<Node> items = new ArrayList<>();
        // Escaped, no character takes more than six bytes, so most need no counting.
        long most = 0;
        for (String name : parameters.keys()) {
            items.add(Mapping.of("name", name, "string", parameters.get(name)));
            most += 6L * parameters.get(name).text().length() + 64;
        }
        Node list = new Sequence(items, Position.NONE);
        if (most > MOST_BYTES && Json.write(list).getBytes(StandardCharsets.UTF_8).length > MOST_BYTES) {
            throw new BadInput(
                    at,
                    "this component is over the limit of 100 KiB of plugin parameters; put its manifests in a folder and use 'path'");
        }
        return Mapping.builder()
                .put("name", SwellMetadata.SWELL)
                .putUnlessEmpty("parameters", list)
                .build();
    }
}
