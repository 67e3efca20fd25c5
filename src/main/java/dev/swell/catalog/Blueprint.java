package dev.swell.catalog;

import dev.swell.catalog.template.Condition;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A whole cluster's worth of components.
 *
 * @param destination a template for {@code name} or {@code server}; absent for the cluster where Argo CD runs
 * @param connection the row that registers the target with Argo CD, or empty
 */
public record Blueprint(
        String name,
        String description,
        Node destination,
        String connection,
        Map<String, InputDeclaration> inputs,
        List<Prerequisite> prerequisites,
        List<Row> rows,
        String platform,
        List<String> editionNotes,
        Position position) {

    /** What a spec with no blueprint has. */
    public static final Blueprint NONE =
            new Blueprint("", "", Node.ABSENT, "", Map.of(), List.of(), List.of(), "", List.of(), Position.NONE);

    /** By its name as it is written, with any {@code ${each.key}}. */
    public @Nullable Row row(String named) {
        for (Row row : rows) {
            if (row.name().equals(named)) {
                return row;
            }
        }
        return null;
    }

    /** A component, or a Secret (a template for {@code namespace/name}), that must be there already. */
    public record Prerequisite(String component, Node secret, boolean onHub, Condition when, String description) {}

    /** One component of the blueprint, or with {@code each} one for every entry of a map. */
    public record Row(
            String name,
            String component,
            boolean onHub,
            @Nullable Integer wave,
            String version,
            Position versionPosition,
            Node namespace,
            Node releaseName,
            @Nullable Boolean protect,
            List<ConditionalDefaults> layers,
            Mapping with,
            List<String> dependsOn,
            List<String> after,
            String companionOf,
            boolean plain,
            boolean nested,
            boolean optIn,
            Condition when,
            @Nullable Condition external,
            String each,
            Position position) {

        /** The row of a component that a spec adds. */
        public static Row added(String name, String component) {
            return new Row(
                    name,
                    component,
                    false,
                    null,
                    "",
                    Position.NONE,
                    Node.ABSENT,
                    Node.ABSENT,
                    null,
                    List.of(),
                    Mapping.EMPTY,
                    List.of(),
                    List.of(),
                    "",
                    false,
                    false,
                    false,
                    Condition.ALWAYS,
                    null,
                    "",
                    Position.NONE);
        }
    }
}
