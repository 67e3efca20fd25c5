package dev.swell.webhook.cache;

import com.fasterxml.jackson.core.JsonParser;
import dev.swell.catalog.Api;
import dev.swell.catalog.template.Truth;
import dev.swell.io.yaml.Node;
import dev.swell.live.kube.PruningJsonReader;
import dev.swell.live.kube.StreamedResponse;
import dev.swell.live.kube.StreamingClient;
import dev.swell.rules.inventory.ClusterFacts;
import dev.swell.version.Version;
import dev.swell.webhook.telemetry.JsonLog;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The version of the cluster that the webhook runs in, and the APIs that it serves. */
public final class ApiDiscovery {
    /** Every kind in one request. An API server that cannot do that answers with its groups alone. */
    private static final String AGGREGATED = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,"
            + "application/json;g=apidiscovery.k8s.io;v=v2beta1;as=APIGroupDiscoveryList,application/json";

    private final StreamingClient api;
    private final JsonLog log;
    private volatile ClusterFacts destination = ClusterFacts.UNKNOWN;

    public ApiDiscovery(StreamingClient api, JsonLog log) {
        this.api = api;
        this.log = log;
    }

    ClusterFacts destination() {
        return destination;
    }

    void refreshOrKeep() {
        try {
            refresh(StreamingClient.PATIENCE);
        } catch (IOException e) {
            log.warn("discovery-failed", "cause", JsonLog.cause(e));
        }
    }

    public void refresh(Duration patience) throws IOException {
        try (StreamedResponse groups = api.open("/apis", AGGREGATED, patience)) {
            Version version = Version.tryKubernetes(
                    api.get("/version", patience).get("gitVersion").text());
            destination = new ClusterFacts(version, destination.serves());
            Map<String, Set<String>> kinds = new HashMap<>();
            try (JsonParser parser = PruningJsonReader.parser(groups.expectSuccess())) {
                PruningJsonReader.list(parser, group -> add(group, kinds));
            }
            if (kinds.isEmpty()) {
                api.get("/apis", patience).get("groups").items().stream()
                        .flatMap(group -> group.get("versions").items().stream())
                        .forEach(served -> kinds.put(served.get("groupVersion").text(), Set.of()));
            }
            destination = new ClusterFacts(version, asked -> serves(kinds, asked));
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
