package dev.swell.source.appset;

import dev.swell.argocd.Destination;
import dev.swell.io.yaml.Mapping;
import dev.swell.version.Version;
import org.jspecify.annotations.Nullable;

/**
 * A cluster that Argo CD knows. It holds no credential.
 *
 * @param hasSecret false for Argo CD's own cluster while no Secret describes it; it then has no labels at all
 * @param whole false if it may have more labels and annotations than these
 */
public record RegisteredCluster(
        String name,
        String server,
        String project,
        Mapping labels,
        Mapping annotations,
        @Nullable Version kubernetes,
        boolean hasSecret,
        boolean whole) {

    public boolean isInCluster() {
        return new Destination(Mapping.of("server", server)).cluster().equals(Destination.IN_CLUSTER);
    }

    /** What {@link Destination#cluster} gives for it, whether an Application names its server or its name. */
    public String key() {
        return isInCluster() ? Destination.IN_CLUSTER : name;
    }
}
