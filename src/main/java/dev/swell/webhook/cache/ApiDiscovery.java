package dev.swell.webhook.cache;

import dev.swell.live.ServedApis;
import dev.swell.live.kube.ApiClient;
import dev.swell.live.kube.ApiResponse;
import dev.swell.live.kube.Deadline;
import dev.swell.rules.inventory.ClusterFacts;
import dev.swell.version.Version;
import java.io.IOException;

/** The version of the cluster that the webhook runs in, and the APIs that it serves. */
public final class ApiDiscovery {
    private final ApiClient api;
    private volatile ClusterFacts facts = ClusterFacts.UNKNOWN;

    public ApiDiscovery(ApiClient api) {
        this.api = api;
    }

    ClusterFacts facts() {
        return facts;
    }

    public void refreshVersion(Deadline deadline) throws IOException {
        Version version = Version.tryKubernetes(
                api.get("/version", deadline).get("gitVersion").text());
        facts = new ClusterFacts(version, facts.serves());
    }

    public void refresh(Deadline deadline) throws IOException {
        ApiResponse discovery = api.startGet(ServedApis.PATH, ServedApis.ACCEPT, deadline);
        refreshVersion(deadline);
        ServedApis served = ServedApis.of(discovery.object());
        facts = new ClusterFacts(facts.kubernetes(), served::serves);
    }
}
