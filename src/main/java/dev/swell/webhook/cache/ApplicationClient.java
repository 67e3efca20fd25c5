package dev.swell.webhook.cache;

import com.fasterxml.jackson.core.JsonParser;
import dev.swell.argocd.Application;
import dev.swell.io.yaml.Node;
import dev.swell.live.kube.PruningJsonReader;
import dev.swell.live.kube.StreamedResponse;
import dev.swell.live.kube.StreamingClient;
import dev.swell.webhook.admission.LiveRecheck;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The API server's Applications, in the namespaces that are judged. */
public record ApplicationClient(StreamingClient api, AdmissionPolicy policy) {
    /** Each watch is renewed this often, so a connection that died in silence is noticed. */
    private static final int WATCH_SECONDS = 45;

    private static final Duration PAGE_PATIENCE = Duration.ofSeconds(60);
    private static final String METADATA_ONLY =
            "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";

    /** {@code swell.dev/depends-on} is free text, and what is not a name must not become a path. */
    private static final Pattern ID = Pattern.compile("[a-z0-9][-a-z0-9]{0,62}/[a-z0-9][-a-z0-9.]{0,252}");

    public static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    /**
     * Hands over each, and gives the version to watch from: empty if Argo CD's CRD is not installed.
     *
     * @param first lets the API server answer from its memory, as it does for every controller that starts. That is several
     *     times quicker, but may be behind what was seen before.
     */
    String list(boolean first, Consumer<Node> each) throws IOException {
        String next = first ? "&resourceVersion=0" : "";
        while (true) {
            Node page = page("?limit=500" + next, StreamingClient.JSON, PAGE_PATIENCE, each);
            next = continued(page);
            if (next.isEmpty()) {
                return page.isSet() ? page.get("resourceVersion").textOr("0") : "";
            }
        }
    }

    /** Hands over the id and resource version of each that matches a label selector, or of all. */
    public void versions(String selector, long deadline, BiConsumer<String, String> each) throws IOException {
        String query = "?limit=2000" + (selector.isEmpty() ? "" : "&labelSelector=" + encoded(selector));
        Consumer<Node> item = object -> each.accept(
                ApplicationCache.id(object),
                object.at("metadata", "resourceVersion").text());
        String next = "";
        do {
            next = continued(page(query + next, METADATA_ONLY, LiveRecheck.left(deadline), item));
        } while (!next.isEmpty());
    }

    StreamedResponse watch(String resourceVersion) {
        return api.open(
                path(policy.namespace()) + "?watch=true&allowWatchBookmarks=true&timeoutSeconds=" + WATCH_SECONDS
                        + "&resourceVersion=" + encoded(resourceVersion),
                StreamingClient.JSON,
                Duration.ofSeconds(WATCH_SECONDS + 10));
    }

    /** Reads them all at once. One that does not exist is absent. */
    public Map<String, Node> get(List<String> ids, Duration patience) throws IOException {
        Map<String, Node> found = new LinkedHashMap<>();
        Map<String, StreamedResponse> replies = new LinkedHashMap<>();
        try {
            for (String id : ids) {
                found.put(id, Node.ABSENT);
                String[] parts = id.split("/");
                if (ID.matcher(id).matches() && policy.covers(parts[0])) {
                    replies.put(id, api.open(path(parts[0]) + "/" + parts[1], StreamingClient.JSON, patience));
                }
            }
            for (Map.Entry<String, StreamedResponse> reply : replies.entrySet()) {
                found.put(reply.getKey(), reply.getValue().object());
            }
        } finally {
            replies.values().forEach(StreamedResponse::close);
        }
        return found;
    }

    private Node page(String query, String accept, Duration patience, Consumer<Node> each) throws IOException {
        try (StreamedResponse reply = api.openList(path(policy.namespace()) + query, accept, patience)) {
            if (reply.code() == 404 && !query.contains("&continue=")) {
                return Node.ABSENT;
            }
            try (JsonParser parser =
                    PruningJsonReader.parser(reply.expectSuccess().decoded())) {
                return PruningJsonReader.list(parser, each).asMapping();
            }
        }
    }

    private static String continued(Node page) {
        String token = page.get("continue").text();
        return token.isEmpty() ? "" : "&continue=" + encoded(token);
    }

    private static String path(String namespace) {
        return "/apis/" + Application.API_VERSION + (namespace.isEmpty() ? "" : "/namespaces/" + namespace)
                + "/applications";
    }
}
