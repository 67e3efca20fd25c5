package dev.swell.change.upgrade;

import dev.swell.version.Version;
import java.util.Map;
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

    boolean fresh() {
        return others == Others.START_AT_LATEST;
    }
}
