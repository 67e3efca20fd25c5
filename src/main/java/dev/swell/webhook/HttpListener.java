package dev.swell.webhook;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.live.kube.ApiResponse;
import dev.swell.webhook.tls.ChaChaFirstCiphers;
import dev.swell.webhook.tls.ClientAuthorities;
import dev.swell.webhook.tls.ReloadingKeys;
import io.vertx.core.AbstractVerticle;
import io.vertx.core.DeploymentOptions;
import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.Promise;
import io.vertx.core.Verticle;
import io.vertx.core.Vertx;
import io.vertx.core.http.ClientAuth;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.KeyCertOptions;
import io.vertx.core.net.TrustOptions;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One open port. */
record HttpListener(Vertx vertx, String deployment, int port) {
    /** Longer than the API server keeps an idle connection, so that it never sends on one that was just closed. */
    private static final int IDLE_SECONDS = 300;

    /** A review is judged on its connection's event loop, so one loop would leave the other processors idle. */
    private static final int MOST_LOOPS = 4;

    /** To Vert.x, a free port that its servers share. */
    private static final int ANY_PORT = -1;

    /**
     * @param keys null for plain HTTP
     * @param clients null if no client is asked for a certificate
     */
    static HttpListener open(
            Vertx vertx,
            String address,
            int port,
            @Nullable ReloadingKeys keys,
            @Nullable ClientAuthorities clients,
            Handler<HttpServerRequest> routes) {
        HttpServerOptions options = new HttpServerOptions()
                .setHost(address)
                .setPort(port == 0 ? ANY_PORT : port)
                .setIdleTimeout(IDLE_SECONDS)
                .setHttp2ClearTextEnabled(false);
        if (keys != null) {
            options.setSsl(true)
                    .setEnabledSecureTransportProtocols(Set.of("TLSv1.2", "TLSv1.3"))
                    .setSslEngineOptions(new ChaChaFirstCiphers())
                    .setKeyCertOptions(KeyCertOptions.wrap(keys));
        }
        if (clients != null) {
            // Asked for and not required, since probes and Prometheus have none.
            options.setClientAuth(ClientAuth.REQUEST).setTrustOptions(TrustOptions.wrap(clients));
        }
        AtomicInteger bound = new AtomicInteger();
        Supplier<Verticle> loop = () -> new AbstractVerticle() {
            @Override
            public void start(Promise<Void> started) {
                vertx.createHttpServer(options)
                        // A failed handshake is the client's to report; a TCP probe makes one every few seconds.
                        .exceptionHandler(handshake -> {})
                        .requestHandler(routes)
                        .listen()
                        .onSuccess(server -> bound.set(server.actualPort()))
                        .<Void>mapEmpty()
                        .onComplete(started);
            }
        };
        int loops = keys == null ? 1 : Math.min(MOST_LOOPS, Runtime.getRuntime().availableProcessors());
        try {
            String deployment = await(vertx.deployVerticle(loop, new DeploymentOptions().setInstances(loops)));
            return new HttpListener(vertx, deployment, bound.get());
        } catch (CompletionException e) {
            throw new BadInput(
                    Position.NONE, "cannot listen on " + address + ":" + port + ": " + ApiResponse.reason(e));
        }
    }

    void close() {
        await(vertx.undeploy(deployment));
    }

    private static <T> T await(Future<T> future) {
        return future.toCompletionStage().toCompletableFuture().join();
    }
}
