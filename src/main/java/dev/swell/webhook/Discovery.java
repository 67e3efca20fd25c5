package dev.swell.webhook;

import com.fasterxml.jackson.core.JsonParser;
import dev.swell.catalog.Api;
import dev.swell.catalog.Truth;
import dev.swell.rules.Destination;
import dev.swell.version.Version;
import dev.swell.yaml.Node;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The version of the cluster that the webhook runs in, and the APIs that it serves. */
final class Discovery {
    /** Every kind in one request. An API server that cannot do that answers with its groups alone. */
    private static final String AGGREGATED = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,"
            + "application/json;g=apidiscovery.k8s.io;v=v2beta1;as=APIGroupDiscoveryList,application/json";

    private final ApiServer api;
    private final Log log;
    private volatile Destination destination = Destination.UNKNOWN;

    Discovery(ApiServer api, Log log) {
        this.api = api;
        this.log = log;
    }

    Destination destination() {
        return destination;
    }

    void refreshOrKeep() {
        try {
            refresh(ApiServer.PATIENCE);
        } catch (IOException e) {
            log.warn("discovery-failed", "cause", Log.cause(e));
        }
    }

    void refresh(Duration patience) throws IOException {
        try (Reply groups = api.open("/apis", AGGREGATED, patience)) {
            Version version = Version.tryKubernetes(
                    api.get("/version", patience).get("gitVersion").text());
            destination = new Destination(version, destination.serves());
            Map<String, Set<String>> kinds = new HashMap<>();
            try (JsonParser parser = Trees.parser(groups.expectSuccess())) {
                Trees.list(parser, group -> add(group, kinds));
            }
            if (kinds.isEmpty()) {
                api.get("/apis", patience).get("groups").items().stream()
                        .flatMap(group -> group.get("versions").items().stream())
                        .forEach(served -> kinds.put(served.get("groupVersion").text(), Set.of()));
            }
            destination = new Destination(version, asked -> serves(kinds, asked));
        }
    }

    /** No kinds stand for "not known", as with an aggregated API that is down. */
    private static void add(Node group, Map<String, Set<String>> kinds) {
        for (Node version : group.get("versions").items()) {
            kinds.put(
                    group.at("metadata", "name").text() + "/"
                            + version.get("version").text(),
                    version.get("resources").items().stream()
                            .map(resource -> resource.at("responseKind", "kind").text())
                            .collect(Collectors.toUnmodifiableSet()));
        }
    }

    private static Truth serves(Map<String, Set<String>> served, Api api) {
        if (served.isEmpty() || api.group().isEmpty()) {
            return Truth.UNKNOWN;
        }
        Set<String> kinds = served.get(api.apiVersion());
        return Truth.of(kinds != null && (kinds.isEmpty() || api.kind().isEmpty() || kinds.contains(api.kind())));
    }
}
