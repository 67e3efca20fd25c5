package dev.swell.cluster.spec;

import dev.swell.argocd.Destination;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.util.List;

/**
 * Where Argo CD runs, from {@code spec.argocd}.
 *
 * @param hosted one of {@link #HOSTS}, or empty for an Argo CD in a cluster of the user's
 * @param cluster a {@code name} or a {@code server}; empty if the spec does not say
 */
public record Hub(String hosted, Mapping cluster) {
    public static final String EKS = "eks";
    public static final String AKUITY = "akuity";
    public static final List<String> HOSTS = List.of(EKS, AKUITY);

    static Hub of(Node argocd) {
        Mapping.Builder cluster = Mapping.builder();
        argocd.get("hub").entries().forEach((key, value) -> cluster.putUnlessEmpty(key, value.text()));
        return new Hub(argocd.get("hosted").text(), cluster.build());
    }

    /** The destination of what a spec installs on the hub. */
    public Mapping workloads() {
        if (hosted.isEmpty()) {
            return Mapping.of("server", Destination.IN_CLUSTER_SERVER);
        }
        return cluster.truthy() ? cluster : Mapping.of("name", Destination.IN_CLUSTER);
    }

    /** The destination of an Application that holds Applications. Akuity keeps those in a control plane of its own. */
    public Mapping applications() {
        return hosted.equals(AKUITY) ? Mapping.of("name", Destination.IN_CLUSTER) : workloads();
    }
}
