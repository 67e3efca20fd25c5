package dev.swell.webhook;

import dev.swell.yaml.BadInput;
import dev.swell.yaml.Json;
import dev.swell.yaml.Node;
import dev.swell.yaml.Position;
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
final class ApiServer {
    static final String JSON = "application/json";
    static final Duration PATIENCE = Duration.ofSeconds(10);

    private final KubernetesClient client;
    private final String url;

    ApiServer(KubernetesClient client) {
        this.client = client;
        this.url = client.getMasterUrl().toString().replaceFirst("/+$", "");
    }

    static ApiServer of(Supplier<KubernetesClient> client) {
        try {
            return new ApiServer(client.get());
        } catch (RuntimeException e) {
            throw new BadInput(Position.NONE, "cannot use the kubeconfig or service account: " + Reply.reason(e));
        }
    }

    /** The pod's namespace, or the one of the kubeconfig's context. */
    String namespace() {
        return Objects.requireNonNullElse(client.getNamespace(), "default");
    }

    /** Sends a GET and returns at once. {@code patience} is for each wait, not for the whole reply. */
    Reply open(String path, String accept, Duration patience) {
        return new Reply(
                client.getHttpClient(), to(path).header("Accept", accept).build(), patience);
    }

    /** The same, for a reply that may come compressed: see {@link Reply#decoded}. A list shrinks many times over. */
    Reply openList(String path, String accept, Duration patience) {
        HttpRequest request = to(path).header("Accept", accept)
                .header("Accept-Encoding", "gzip")
                .build();
        return new Reply(client.getHttpClient(), request, patience);
    }

    /** The object, or absent if there is none. */
    Node get(String path, Duration patience) throws IOException {
        return open(path, JSON, patience).object();
    }

    /** POST, PUT, or a JSON patch. Gives the object as stored, or absent if another writer came first. */
    Node write(String method, String path, Node body) throws IOException {
        String type = method.equals("PATCH") ? "application/json-patch+json" : JSON;
        HttpRequest request = to(path).header("Accept", JSON)
                .method(method, type, Json.write(body))
                .build();
        try (Reply reply = new Reply(client.getHttpClient(), request, PATIENCE)) {
            return reply.code() == 409 ? Node.ABSENT : reply.expectSuccess().object();
        }
    }

    private HttpRequest.Builder to(String path) {
        return client.getHttpClient().newHttpRequestBuilder().uri(url + path);
    }
}
