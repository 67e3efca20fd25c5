package dev.swell.webhook;

import dev.swell.io.input.BadInput;
import dev.swell.live.kube.StreamingClient;
import dev.swell.webhook.telemetry.JsonLog;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.runtime.ShutdownEvent;
import io.vertx.core.Vertx;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Gives the webhook its life cycle, its Vert.x and its Kubernetes client. */
@Singleton
public final class WebhookApplication implements QuarkusApplication {
    /** Quarkus creates the application, and can pass it only strings. */
    private static final AtomicReference<WebhookSettings> SETTINGS = new AtomicReference<>();

    private final Vertx vertx;
    private final Instance<KubernetesClient> client;
    private volatile @Nullable Server server;

    WebhookApplication(Vertx vertx, Instance<KubernetesClient> client) {
        this.vertx = vertx;
        this.client = client;
    }

    public static int launch(WebhookSettings settings) {
        SETTINGS.set(settings);
        AtomicInteger exit = new AtomicInteger();
        Quarkus.run(WebhookApplication.class, (code, failure) -> exit.set(code));
        return exit.get();
    }

    @Override
    public int run(String... args) {
        try {
            server = Server.start(
                    Objects.requireNonNull(SETTINGS.get()),
                    vertx,
                    StreamingClient.of(client::get),
                    new JsonLog(System.out));
        } catch (BadInput e) {
            System.err.println(e.getMessage());
            return 2;
        }
        Quarkus.waitForExit();
        return 0;
    }

    void stop(@Observes ShutdownEvent event) {
        Server running = server;
        if (running != null) {
            running.close();
        }
    }
}
