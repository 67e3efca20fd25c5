package dev.swell.lab;

import java.time.Duration;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** CRDs with no schema, for kinds whose real ones come only with the real charts. */
public final class StandInCrds {
    public static final String GATEWAYS = of("gateway.networking.k8s.io/v1", "Namespaced", "Gateway", "HTTPRoute")
            + of("gateway.networking.k8s.io/v1", "Cluster", "GatewayClass")
            + of("gateway.envoyproxy.io/v1alpha1", "Namespaced", "EnvoyProxy");
    public static final String METALLB = of("metallb.io/v1beta1", "Namespaced", "IPAddressPool", "L2Advertisement");

    private static final String CONDITIONS = Stream.of("Accepted", "Programmed", "ResolvedRefs")
            .map(
                    "{type: %s, status: 'True', reason: %<s, message: ok, lastTransitionTime: '2026-01-01T00:00:00Z'}"
                            ::formatted)
            .collect(Collectors.joining(", ", "conditions: [", "]"));

    private StandInCrds() {}

    /** Stands in for Envoy Gateway, and for cert-manager's work on the Gateway's certificate. */
    public static Readiness markGateways(Readiness readiness) {
        return readiness
                .pollingEvery(Duration.ofSeconds(Charts.areReal() ? 30 : 10))
                .mark("Certificate", Readiness.READY)
                .mark("GatewayClass", CONDITIONS)
                .mark("Gateway", CONDITIONS)
                .mark("HTTPRoute", route -> "parents: [{parentRef: %s, controllerName: lab.example/gateway, %s}]"
                        .formatted(route.at("/spec/parentRefs/0"), CONDITIONS));
    }

    private static String of(String api, String scope, String... kinds) {
        String[] parts = api.split("/");
        StringBuilder crds = new StringBuilder();
        for (String kind : kinds) {
            String plural =
                    kind.toLowerCase(Locale.ROOT).replaceAll("xy$", "xie").replaceAll("ss$", "sse") + "s";
            crds.append(
                    """
                    ---
                    apiVersion: apiextensions.k8s.io/v1
                    kind: CustomResourceDefinition
                    metadata: {name: %1$s.%2$s, annotations: {api-approved.kubernetes.io: unapproved}}
                    spec:
                      group: %2$s
                      names: {kind: %3$s, plural: %1$s}
                      scope: %4$s
                      versions:
                        - name: %5$s
                          served: true
                          storage: true
                          subresources: {status: {}}
                          schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
                    """
                            .formatted(plural, parts[0], kind, scope, parts[1]));
        }
        return crds.toString();
    }
}
