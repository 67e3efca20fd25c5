package dev.swell.plan;

import dev.swell.argo.Marks;
import dev.swell.yaml.BadInput;
import dev.swell.yaml.Json;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
import dev.swell.yaml.Position;
import java.nio.charset.StandardCharsets;

/** The {@code plugin} part of a source that Swell renders. */
public final class PluginSource {
    /** Argo CD passes all parameters in one environment variable, which Linux caps at 128 KiB. */
    private static final int MOST_BYTES = 100 << 10;

    private PluginSource() {}

    public static Mapping of(Mapping parameters, Position at) {
        Node list = Node.of(parameters.entries().entrySet().stream()
                .map(parameter -> Mapping.of("name", parameter.getKey(), "string", parameter.getValue()))
                .toList());
        // Escaped, no character takes more than six bytes, so most need no counting.
        int most = parameters.entries().values().stream()
                .mapToInt(value -> 6 * value.text().length() + 64)
                .sum();
        if (most > MOST_BYTES && Json.write(list).getBytes(StandardCharsets.UTF_8).length > MOST_BYTES) {
            throw new BadInput(
                    at,
                    "this component is over the limit of 100 KiB of plugin parameters; put its manifests in a folder and use 'path'");
        }
        return Mapping.builder()
                .put("name", Marks.SWELL)
                .putUnlessEmpty("parameters", list)
                .build();
    }
}
