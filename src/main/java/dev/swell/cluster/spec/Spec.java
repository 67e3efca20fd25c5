package dev.swell.cluster.spec;

import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Scalar;
import dev.swell.version.Version;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cluster spec as it was written, over its layers. Whether its names exist is for the planner to say.
 *
 * @param destination {@code name} or {@code server}; empty if the spec does not say
 * @param project empty if Swell is to emit one
 * @param written the {@code spec} mapping, for positions
 */
public record Spec(
        Path file,
        String name,
        int edition,
        String blueprint,
        @Nullable Version kubernetes,
        GitLocation gitops,
        Mapping destination,
        String argocdNamespace,
        String project,
        Mapping inputs,
        List<ComponentSpec> components,
        List<Scalar> catalogs,
        Mapping allow,
        Mapping written,
        Position namePosition,
        Mapping labels,
        Stage stage,
        SpecOrigin origin) {

    public static final String API_VERSION = "swell.dev/v1alpha1";
    /** Stands in for a name that is missing or wrong, so that what is made from it gives no errors of its own. */
    public static final String UNNAMED = "swell-unnamed";

    public static final String FILE_NAME = "swell.yaml";

    /** What may follow {@code cluster.} in a variable. */
    public static final List<String> CLUSTER_VARIABLES = List.of("name", "kubernetes", "kubernetesMinor");

    public Path folder() {
        return file.getParent() == null ? Path.of("") : file.getParent();
    }

    public Hub hub() {
        return Hub.of(written.get("argocd"));
    }

    /** Where a field of {@code spec} is written, or else where the cluster is named. */
    public Position position(String field) {
        return written.get(field).isSet() ? written.keyPosition(field) : namePosition;
    }

    /** What it says of the component whose entry is at this position. */
    public ComponentSpec componentAt(Position position, String name) {
        return components.stream()
                .filter(component -> component.position().equals(position))
                .findFirst()
                .orElseGet(() -> ComponentSpec.unmentioned(name, position));
    }
}
