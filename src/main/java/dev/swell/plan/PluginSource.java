package dev.swell.plan;

import dev.swell.argo.Marks;
import dev.swell.yaml.BadInput;
import dev.swell.yaml.Json;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
import dev.swell.yaml.Position;
import dev.swell.yaml.Sequence;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The {@code plugin} part of a source that Swell renders. */
public final class PluginSource {
    /** Argo CD passes all parameters in one environment variable, which Linux caps at 128 KiB. */
    private static final int MOST_BYTES = 100 << 10;

    private PluginSource() {}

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
                .put("name", Marks.SWELL)
                .putUnlessEmpty("parameters", list)
                .build();
    }
}
