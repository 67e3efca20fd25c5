package dev.swell.live.kube;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.http.HttpClient;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.vertx.VertxHttpClientBuilder;
import java.io.IOException;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * The one client of the API server: fabric8's, for its connections, credentials and informers. Objects come as trees,
 * which the rules read, and not as fabric8's classes. It needs no running Quarkus.
 */
public final class ApiClient implements AutoCloseable {
    public static final String JSON = "application/json";

    private static final int CONNECT_MILLIS = 10_000;
    private static final int LIST_PAGE_MILLIS = 50_000;

    /** fabric8 doubles this five times, so a watch is tried again at least every four seconds. */
    private static final int REWATCH_MILLIS = 125;

    private final KubernetesClient client;
    private final WatchRenewal renewal = new WatchRenewal();
    private final String url;

    /** fabric8's own factory is left out of a native image, and the one in its place asks for a running Quarkus. */
    private static final class OwnVertx implements HttpClient.Factory {
        @Override
        public HttpClient.Builder newBuilder() {
            return new VertxHttpClientBuilder<>(this, null);
        }
    }

    private ApiClient(Config config) {
        // Each caller has its own deadline, and retries if that makes sense.
        config.setRequestRetryBackoffLimit(0);
        config.setConnectionTimeout(CONNECT_MILLIS);
        config.setRequestTimeout(LIST_PAGE_MILLIS);
        config.setWatchReconnectInterval(REWATCH_MILLIS);
        this.client = new KubernetesClientBuilder()
                .withConfig(config)
                .withKubernetesSerialization(new TreeSerialization())
                .withHttpClientFactory(new OwnVertx())
                .withHttpClientBuilderConsumer(http -> http.addOrReplaceInterceptor("watch-renewal", renewal))
                .build();
        this.url = client.getMasterUrl().toString().replaceFirst("/+$", "");
    }

    /** @param origin what to call the configuration, if it cannot be used */
    public static ApiClient open(Supplier<Config> config, String origin) {
        try {
            return new ApiClient(config.get());
        } catch (BadInput e) {
            throw e;
        } catch (RuntimeException e) {
            throw new BadInput(Position.NONE, "cannot use " + origin + ": " + ApiResponse.reason(e));
        }
    }

    /** The pod's namespace, or that of the kubeconfig's context. */
    public String namespace() {
        return Objects.requireNonNullElse(client.getNamespace(), "default");
    }

    /** Sends a GET and returns at once, so that several can be under way together. */
    public ApiResponse startGet(String path, String accept, Deadline deadline) {
        return send(to(path).header("Accept", accept), deadline);
    }

    /** The object, or absent if there is none. */
    public Node get(String path, Deadline deadline) throws IOException {
        return startGet(path, JSON, deadline).object();
    }

    /** POST, PUT, or a JSON patch. Gives the object as stored, or absent if another writer came first. */
    public Node write(String method, String path, Node body) throws IOException {
        ApiResponse response = startWrite(method, path, body, Deadline.standard());
        if (response.code() == 404) {
            throw new IOException(method + " " + path + ": " + ApiResponse.describe(404));
        }
        return response.code() == 409 ? Node.ABSENT : response.object();
    }

    @Override
    public void close() {
        client.close();
    }

    ApiResponse startWrite(String method, String path, Node body, Deadline deadline) {
        String type = method.equals("PATCH") ? "application/json-patch+json" : JSON;
        return send(to(path).header("Accept", JSON).method(method, type, Json.write(body)), deadline);
    }

    KubernetesClient fabric8() {
        return client;
    }

    WatchRenewal renewal() {
        return renewal;
    }

    private ApiResponse send(HttpRequest.Builder builder, Deadline deadline) {
        HttpRequest request = builder.build();
        return new ApiResponse(request, client.getHttpClient().sendAsync(request, byte[].class), deadline);
    }

    private HttpRequest.Builder to(String path) {
        return client.getHttpClient().newHttpRequestBuilder().uri(url + path);
    }
}
