package dev.swell.webhook;

import dev.swell.yaml.BadInput;
import dev.swell.yaml.Position;
import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.KeyCertOptions;
import java.util.Set;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** One open port. */
record Listener(HttpServer server) {
    /** Longer than the API server keeps an idle connection, so that it never sends on one that was just closed. */
    private static final int IDLE_SECONDS = 300;

    /** @param keys null for plain HTTP */
    static Listener open(
            Vertx vertx, String address, int port, @Nullable ServedKeys keys, Handler<HttpServerRequest> routes) {
        HttpServerOptions options = new HttpServerOptions()
                .setHost(address)
                .setPort(port)
                .setIdleTimeout(IDLE_SECONDS)
                .setHttp2ClearTextEnabled(false);
        if (keys != null) {
            options.setSsl(true)
                    .setEnabledSecureTransportProtocols(Set.of("TLSv1.2", "TLSv1.3"))
                    .setSslEngineOptions(new CipherOrder())
                    .setKeyCertOptions(KeyCertOptions.wrap(keys));
        }
        try {
            // A failed handshake is the client's to report; a TCP probe makes one every few seconds.
            HttpServer server = vertx.createHttpServer(options).exceptionHandler(handshake -> {});
            return new Listener(await(server.requestHandler(routes).listen()));
        } catch (CompletionException e) {
            throw new BadInput(Position.NONE, "cannot listen on " + address + ":" + port + ": " + Reply.reason(e));
        }
    }

    int port() {
        return server.actualPort();
    }

    void close() {
        await(server.close());
    }

    private static <T> T await(Future<T> future) {
        return future.toCompletionStage().toCompletableFuture().join();
    }
}
