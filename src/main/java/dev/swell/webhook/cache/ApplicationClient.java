package dev.swell.webhook.cache;

import dev.swell.io.yaml.Node;
import dev.swell.live.ClusterApi;
import dev.swell.live.kube.ApiClient;
import dev.swell.live.kube.ApiResponse;
import dev.swell.live.kube.Deadline;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** Reads Applications from the API server, past the cache, in the namespaces that are judged. */
public record ApplicationClient(ApiClient api, AdmissionPolicy policy) {
    private static final String METADATA_ONLY =
            "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";

    /** {@code swell.dev/depends-on} is free text, and text that is not a name must not become a path. */
    private static final Pattern ID = Pattern.compile("[a-z0-9][-a-z0-9]{0,62}/[a-z0-9][-a-z0-9.]{0,252}");

    public static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    /** Hands over the id and resource version of each Application that matches a label selector, or of all. */
    public void versions(String selector, Deadline deadline, BiConsumer<String, String> each) throws IOException {
        String list = ClusterApi.applicationsPath(policy.namespace()) + "?limit=1000"
                + (selector.isEmpty() ? "" : "&labelSelector=" + encoded(selector));
        String token = "";
        do {
            Node page = api.startGet(
                            list + (token.isEmpty() ? "" : "&continue=" + encoded(token)), METADATA_ONLY, deadline)
                    .object();
            for (Node object : page.get("items").items()) {
                each.accept(
                        ApplicationCache.id(object),
                        object.at("metadata", "resourceVersion").text());
            }
            token = page.at("metadata", "continue").text();
        } while (!token.isEmpty());
    }

    /** Reads them all at once. An Application that does not exist is absent. */
    public Map<String, Node> get(List<String> ids, Deadline deadline) throws IOException {
        Map<String, Node> found = new LinkedHashMap<>();
        Map<String, ApiResponse> responses = new LinkedHashMap<>();
        for (String id : ids) {
            found.put(id, Node.ABSENT);
            String[] parts = id.split("/");
            if (ID.matcher(id).matches() && policy.covers(parts[0])) {
                String path = ClusterApi.applicationsPath(parts[0]) + "/" + parts[1];
                responses.put(id, api.startGet(path, ApiClient.JSON, deadline));
            }
        }
        for (Map.Entry<String, ApiResponse> response : responses.entrySet()) {
            found.put(response.getKey(), response.getValue().object());
        }
        return found;
    }
}
