package dev.swell.argocd;

import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The {@code helm} part of a source. */
public final class HelmOptions {
    /** What has a meaning in the name of a {@code --set}. */
    private static final Pattern SPECIAL = Pattern.compile("[.,=\\[\\\\]");

    private HelmOptions() {}

    /**
     * A null removes the catalog's value. Where the catalog has none it must reach Helm, to remove the chart's default.
     * Applying an Application drops nulls, so those go as parameters.
     */
    public static Mapping of(String releaseName, Mapping defaults, Mapping values) {
        List<Mapping> parameters = new ArrayList<>();
        nulls("", defaults, values, parameters);
        return Mapping.of(
                "releaseName",
                releaseName,
                "valuesObject",
                withoutNulls(defaults, values).sorted(),
                "parameters",
                parameters);
    }

    /** A mapping that held nothing but removals goes too. */
    private static Mapping withoutNulls(Mapping defaults, Mapping values) {
        Mapping.Builder result = defaults.toBuilder();
        values.entries().forEach((key, value) -> {
            Node merged = value instanceof Mapping inner
                    ? withoutNulls(defaults.get(key).asMapping(), inner)
                    : value;
            result.put(key, !value.isSet() || (value.truthy() && !merged.truthy()) ? Node.ABSENT : merged);
        });
        return result.build();
    }

    private static void nulls(String prefix, Node defaults, Node values, List<Mapping> parameters) {
        values.entries().forEach((key, value) -> {
            if (value.isSet() && !(value instanceof Mapping)) {
                return;
            }
            String name = prefix + SPECIAL.matcher(key).replaceAll("\\\\$0");
            if (!value.isSet() && !defaults.get(key).isSet()) {
                parameters.add(Mapping.of("name", name, "value", "null"));
            }
            nulls(name + ".", defaults.get(key), value, parameters);
        });
    }
}
