package dev.swell.change.upgrade;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.Platform;
import dev.swell.cluster.fleet.ClusterVersions;
import dev.swell.cluster.fleet.Stages;
import dev.swell.version.Version;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Where a cluster is to go.
 *
 * @param kubernetes null to leave it as it is
 * @param versions exact versions, by component name or alias
 */
public record Goal(@Nullable Version kubernetes, Map<String, Version> versions, Others others) {

    /** What becomes of the components that the goal does not name. */
    public enum Others {
        /** They change only if the goal needs it. */
        STAY,
        /** They go to the newest versions that fit. */
        LATEST,
        /** Nothing is installed yet, so they start at the newest versions that fit. */
        START_AT_LATEST
    }

    /**
     * For each version that the cluster's spec holds, the lowest that the stages ahead run, if that is newer. One that is
     * there already stays, since the rule {@code rollout} would refuse a step past it.
     */
    static Goal toPromote(ClusterVersions cluster, Stages stages) {
        Map<String, Version> versions = new TreeMap<>();
        cluster.pins().forEach((component, pin) -> {
            List<ClusterVersions.Pin> ahead = stages.ahead(cluster.stage(), component).stream()
                    .map(Stages.Running::pin)
                    .toList();
            if (pin.inSpec()
                    && pin.version() != null
                    && ahead.stream().allMatch(other -> other.version() != null && !pin.hasReached(other))) {
                ahead.stream()
                        .map(other -> Objects.requireNonNull(other.version()))
                        .min(Comparator.naturalOrder())
                        .ifPresent(lowest -> versions.put(component, lowest));
            } else if (pin.inSpec()
                    && pin.version() != null
                    && pin.waiver().isEmpty()
                    && !component.equals(Catalog.KUBERNETES)
                    && ahead.stream().anyMatch(other -> other.version() != null && pin.hasReached(other))) {
                versions.put(component, Objects.requireNonNull(pin.version()));
            }
        });
        Version kubernetes = versions.remove(Catalog.KUBERNETES);
        ClusterVersions.Pin own = cluster.pins().get(Catalog.KUBERNETES);
        if (kubernetes != null && own != null) {
            kubernetes = Version.kubernetes(Platform.borrowed(kubernetes.text(), own.text()));
        }
        return new Goal(kubernetes, versions, Others.STAY);
    }

    boolean fresh() {
        return others == Others.START_AT_LATEST;
    }
}
