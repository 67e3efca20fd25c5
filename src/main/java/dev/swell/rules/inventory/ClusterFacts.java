package dev.swell.rules.inventory;

import dev.swell.catalog.Api;
import dev.swell.catalog.template.Truth;
import dev.swell.io.yaml.Node;
import dev.swell.version.Version;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a cluster apart from its entries.
 *
 * @param serves what its API server says, if it can be asked
 */
public record ClusterFacts(@Nullable Version kubernetes, Function<Api, Truth> serves) {
    /** The key of the cluster where Argo CD runs. */
    public static final String IN_CLUSTER = "in-cluster";

    public static final String IN_CLUSTER_SERVER = "https://kubernetes.default.svc";
    public static final ClusterFacts UNKNOWN = at(null);

    public static ClusterFacts at(@Nullable Version kubernetes) {
        return new ClusterFacts(kubernetes, api -> Truth.UNKNOWN);
    }

    /** The key for an Application's {@code spec.destination}. */
    public static String key(Node destination) {
        String key = destination.get("name").textOr(destination.get("server").text());
        key = key.endsWith("/") ? key.substring(0, key.length() - 1) : key;
        return key.isEmpty() || key.equals(IN_CLUSTER_SERVER) || key.equals(IN_CLUSTER_SERVER + ":443")
                ? IN_CLUSTER
                : key;
    }
}
