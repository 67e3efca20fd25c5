package dev.swell.rules.inventory;

import dev.swell.catalog.Api;
import dev.swell.catalog.template.Truth;
import dev.swell.version.Version;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a cluster apart from its entries.
 *
 * @param serves what its API server says, if it can be asked
 */
public record ClusterFacts(@Nullable Version kubernetes, Function<Api, Truth> serves) {

    public static final ClusterFacts UNKNOWN = at(null);

    public static ClusterFacts at(@Nullable Version kubernetes) {
        return new ClusterFacts(kubernetes, api -> Truth.UNKNOWN);
    }
}
