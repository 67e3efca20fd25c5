package dev.swell.webhook;

import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.live.kube.ApiClient;
import io.fabric8.kubernetes.client.Config;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** As much of an API server as the webhook uses, on loopback. Its watch tells only what a test makes it tell. */
public final class FakeCluster implements AutoCloseable {
    private static final String ARGO = "/apis/argoproj.io/v1alpha1";
    private static final int PAGE = 2;

    public final Vertx vertx = Vertx.vertx();
    public final Map<String, Mapping> objects = new ConcurrentSkipListMap<>();
    final List<Node> events = new CopyOnWriteArrayList<>();
    final List<Consumer<String>> watches = new CopyOnWriteArrayList<>();
    final List<String> watchQueries = new CopyOnWriteArrayList<>();
    final List<String> lists = new CopyOnWriteArrayList<>();
    public final ApiClient api;
    volatile boolean down;
    volatile boolean crdInstalled = true;

    private final AtomicInteger version = new AtomicInteger();
    private final int port;

    public FakeCluster() {
        port = vertx.createHttpServer()
                .requestHandler(this::receive)
                .listen(0, "127.0.0.1")
                .toCompletionStage()
                .toCompletableFuture()
                .join()
                .actualPort();
        Config config = Config.empty();
        config.setMasterUrl("http://127.0.0.1:" + port);
        config.setNamespace("swell-system");
        api = ApiClient.open(() -> config, "the stand-in");
        store("/version", Mapping.of("gitVersion", "v1.34.3-eks-1"));
        Mapping apps = Mapping.of("versions", List.of(Mapping.of("groupVersion", "apps/v1")));
        store("/apis", Mapping.of("groups", List.of(apps)));
    }

    String kubeconfig() {
        return """
                current-context: c
                contexts: [{name: c, context: {cluster: c, user: u, namespace: swell-system}}]
                clusters: [{name: c, cluster: {server: "http://127.0.0.1:%d"}}]
                users: [{name: u, user: {token: t}}]
                """
                .formatted(port);
    }

    /** Stores it, and tells no watch. */
    Mapping put(Sample application) {
        return store(path(application), application.object());
    }

    void remove(Sample application) {
        objects.remove(path(application));
    }

    void tell(String type, Mapping object) {
        watches.forEach(watch -> watch.accept(Json.write(Mapping.of("type", type, "object", object)) + "\n"));
    }

    public Mapping store(String path, Mapping object) {
        Mapping stored =
                object.with(List.of("metadata", "resourceVersion"), Integer.toString(version.incrementAndGet()));
        objects.put(path, stored);
        return stored;
    }

    @Override
    public void close() {
        api.close();
        vertx.close();
    }

    private static String path(Sample application) {
        return ARGO + "/namespaces/" + application.id().replace("/", "/applications/");
    }

    private void receive(HttpServerRequest request) {
        if (down || request.getHeader("Upgrade") == null) {
            request.body().onSuccess(body -> serve(request, body.toString()));
            return;
        }
        watchQueries.add(request.query());
        request.toWebSocket().onSuccess(socket -> {
            Consumer<String> watch = socket::writeTextMessage;
            socket.closeHandler(closed -> watches.remove(watch));
            watches.add(watch);
        });
    }

    private void serve(HttpServerRequest request, String text) {
        HttpServerResponse response = request.response();
        String path = request.path();
        Node body = text.isEmpty() ? Node.ABSENT : Json.read(text, "body");
        if (down) {
            response.setStatusCode(503).end();
        } else if (request.getParam("watch") != null) {
            response.setChunked(true).write("");
        } else if (!crdInstalled && path.startsWith(ARGO)) {
            response.setStatusCode(404).end("{}");
        } else if (path.equals(ARGO + "/applications")) {
            lists.add(request.query());
            response.end(
                    page(Integer.parseInt(request.getParam("continue", "0"))).toString());
        } else if (path.endsWith("/events")) {
            events.add(body);
            response.setStatusCode(201).end(text);
        } else if (!body.isSet()) {
            Mapping found = objects.get(path);
            response.setStatusCode(found == null ? 404 : 200).end(Objects.toString(found, "{}"));
        } else {
            String target = request.method().name().equals("POST")
                    ? path + "/" + body.at("metadata", "name").text()
                    : path;
            Mapping old = objects.getOrDefault(target, Mapping.EMPTY);
            Mapping next = body instanceof Mapping whole ? whole : patched(old, body);
            boolean current = next.at("metadata", "resourceVersion").equals(old.at("metadata", "resourceVersion"));
            response.setStatusCode(current ? 200 : 409)
                    .end(current ? store(target, next).toString() : "{}");
        }
    }

    /** The one JSON patch that is sent: a resource version, and the first webhook's bundle. */
    private static Mapping patched(Mapping old, Node patch) {
        Mapping webhook = old.get("webhooks").items().get(0).asMapping();
        return old.with(
                        List.of("metadata", "resourceVersion"),
                        patch.items().get(0).get("value"))
                .with(
                        "webhooks",
                        List.of(webhook.with(
                                List.of("clientConfig", "caBundle"),
                                patch.items().get(1).get("value"))));
    }

    private Mapping page(int from) {
        List<Mapping> all = objects.entrySet().stream()
                .filter(object -> object.getKey().startsWith(ARGO))
                .map(Map.Entry::getValue)
                .toList();
        int to = Math.min(all.size(), from + PAGE);
        Mapping metadata =
                Mapping.of("resourceVersion", version.toString(), "continue", to < all.size() ? "" + to : "");
        return Mapping.of("items", all.subList(from, to), "metadata", metadata);
    }
}
