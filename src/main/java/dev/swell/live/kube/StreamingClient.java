package dev.swell.live.kube;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.http.HttpRequest;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * The API server, through fabric8's connection and credentials. Its typed objects and informers are not used: they
 * hold whole lists in memory, and the rules read trees.
 */
public final class StreamingClient {
    public static final String JSON = "application/json";
    public static final Duration PATIENCE = Duration.ofSeconds(10);

    private final KubernetesClient client;
    private final String url;

    public StreamingClient(KubernetesClient client) {
        this.client = client;
        this.url = client.getMasterUrl().toString().replaceFirst("/+$", "");
    }

    public static StreamingClient of(Supplier<KubernetesClient> client) {
        try {
            return new StreamingClient(client.get());
        } catch (RuntimeException e) {
            throw new BadInput(
                    Position.NONE, "cannot use the kubeconfig or service account: " + StreamedResponse.reason(e));
        }
    }

    /** The pod's namespace, or the one of the kubeconfig's context. */
    public String namespace() {
        return Objects.requireNonNullElse(client.getNamespace(), "default");
    }

    /** Sends a GET and returns at once. {@code patience} is for each wait, not for the whole reply. */
    public StreamedResponse open(String path, String accept, Duration patience) {
        return new StreamedResponse(
                client.getHttpClient(), to(path).header("Accept", accept).build(), patience);
    }

    /** The same, for a reply that may come compressed: see {@link StreamedResponse#decoded}. A list shrinks many times over. */
    public StreamedResponse openList(String path, String accept, Duration patience) {
        HttpRequest request = to(path).header("Accept", accept)
                .header("Accept-Encoding", "gzip")
                .build();
        return new StreamedResponse(client.getHttpClient(), request, patience);
    }

    /** The object, or absent if there is none. */
    public Node get(String path, Duration patience) throws IOException {
        return open(path, JSON, patience).object();
    }

    /** POST, PUT, or a JSON patch. Gives the object as stored, or absent if another writer came first. */
    public Node write(String method, String path, Node body) throws IOException {
        String type = method.equals("PATCH") ? "application/json-patch+json" : JSON;
        HttpRequest request = to(path).header("Accept", JSON)
                .method(method, type, Json.write(body))
                .build();
        try (StreamedResponse reply = new StreamedResponse(client.getHttpClient(), request, PATIENCE)) {
            return reply.code() == 409 ? Node.ABSENT : reply.expectSuccess().object();
        }
    }

    private HttpRequest.Builder to(String path) {
        return client.getHttpClient().newHttpRequestBuilder().uri(url + path);
    }
}
