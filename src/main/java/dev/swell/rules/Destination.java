package dev.swell.rules;

import dev.swell.catalog.Api;
import dev.swell.catalog.Truth;
import dev.swell.version.Version;
import dev.swell.yaml.Node;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a cluster apart from its entries.
 *
 * @param serves what its API server says, if it can be asked
 */
public record Destination(@Nullable Version kubernetes, Function<Api, Truth> serves) {
    /** The key of the cluster where Argo CD runs. */
    public static final String IN_CLUSTER = "in-cluster";

    public static final String IN_CLUSTER_SERVER = "https://kubernetes.default.svc";
    public static final Destination UNKNOWN = at(null);

    public static Destination at(@Nullable Version kubernetes) {
        return new Destination(kubernetes, api -> Truth.UNKNOWN);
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
