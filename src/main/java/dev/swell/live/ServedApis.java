package dev.swell.live;

import dev.swell.catalog.Api;
import dev.swell.catalog.template.Truth;
import dev.swell.io.yaml.Node;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The APIs that a cluster serves, by its discovery document.
 *
 * @param kinds by API version; none where the document does not list them, as for an aggregated API that is down
 */
public record ServedApis(Map<String, Set<String>> kinds) {
    public static final ServedApis UNKNOWN = new ServedApis(Map.of());
    public static final String PATH = "/apis";

    /** Asks for every kind in one request. An API server that cannot do that answers with its groups alone. */
    public static final String ACCEPT = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,"
            + "application/json;g=apidiscovery.k8s.io;v=v2beta1;as=APIGroupDiscoveryList,application/json";

    public static ServedApis of(Node discovery) {
        Map<String, Set<String>> kinds = new HashMap<>();
        for (Node group : discovery.get("items").items()) {
            for (Node version : group.get("versions").items()) {
                kinds.put(
                        group.at("metadata", "name").text() + "/"
                                + version.get("version").text(),
                        version.get("resources").items().stream()
                                .map(resource ->
                                        resource.at("responseKind", "kind").text())
                                .collect(Collectors.toUnmodifiableSet()));
            }
        }
        for (Node group : discovery.get("groups").items()) {
            group.get("versions")
                    .items()
                    .forEach(version -> kinds.put(version.get("groupVersion").text(), Set.of()));
        }
        return new ServedApis(Map.copyOf(kinds));
    }

    /** Unknown for the core group, which the document leaves out. */
    public Truth serves(Api api) {
        if (kinds.isEmpty() || api.group().isEmpty()) {
            return Truth.UNKNOWN;
        }
        Set<String> served = kinds.get(api.apiVersion());
        return Truth.of(served != null && (served.isEmpty() || api.kind().isEmpty() || served.contains(api.kind())));
    }
}
