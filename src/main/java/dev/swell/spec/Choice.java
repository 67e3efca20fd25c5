package dev.swell.spec;

import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
import dev.swell.yaml.Position;
import dev.swell.yaml.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a spec says about one component. A text that is not given is empty.
 *
 * @param component the catalog component, if it is not the one that the name gives
 * @param written the entry as it was written, for positions
 */
public record Choice(
        String name,
        boolean wanted,
        boolean external,
        String component,
        String version,
        String chartRepoUrl,
        String chartName,
        String path,
        String revision,
        String namespace,
        String releaseName,
        String applicationName,
        @Nullable Boolean protect,
        Mapping values,
        Mapping patch,
        List<Scalar> dependsOn,
        @Nullable Integer wave,
        Mapping allow,
        Node written,
        Position position) {

    /** For a blueprint's row that the spec does not mention. */
    public static Choice unmentioned(String name, Position position) {
        return new Choice(
                name,
                true,
                false,
                "",
                "",
                "",
                "",
                "",
                "",
                "",
                "",
                "",
                null,
                Mapping.EMPTY,
                Mapping.EMPTY,
                List.of(),
                null,
                Mapping.EMPTY,
                Node.ABSENT,
                position);
    }

    /** Where a field is written, or else the entry. */
    public Position position(String field) {
        return written.get(field).isSet() ? written.asMapping().keyPosition(field) : position;
    }
}
