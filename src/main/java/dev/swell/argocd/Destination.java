package dev.swell.argocd;

import dev.swell.io.yaml.Node;

/** An Application's {@code spec.destination}. */
public record Destination(Node node) {
    /** The name of the cluster where Argo CD runs. */
    public static final String IN_CLUSTER = "in-cluster";

    public static final String IN_CLUSTER_SERVER = "https://kubernetes.default.svc";

    public String name() {
        return node.get("name").text();
    }

    public String server() {
        return node.get("server").text();
    }

    public String namespace() {
        return node.get("namespace").text();
    }

    /** The cluster's name or else its server, and {@link #IN_CLUSTER} for each spelling of Argo CD's own cluster. */
    public String cluster() {
        String key = node.get("name").textOr(server());
        key = key.endsWith("/") ? key.substring(0, key.length() - 1) : key;
        return key.isEmpty() || key.equals(IN_CLUSTER_SERVER) || key.equals(IN_CLUSTER_SERVER + ":443")
                ? IN_CLUSTER
                : key;
    }
}
