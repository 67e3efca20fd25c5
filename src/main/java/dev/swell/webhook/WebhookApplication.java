package dev.swell.webhook;

import dev.swell.io.input.BadInput;
import dev.swell.live.kube.ApiClient;
import dev.swell.live.kube.Kubeconfig;
import dev.swell.webhook.telemetry.JsonLog;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.runtime.ShutdownEvent;
import io.vertx.core.Vertx;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Gives the webhook its life cycle and its Vert.x. */
@Singleton
public final class WebhookApplication implements QuarkusApplication {
    /** Quarkus creates the application, and can pass it only strings. */
    private static final AtomicReference<WebhookSettings> SETTINGS = new AtomicReference<>();

    private final Vertx vertx;
    private volatile @Nullable Server server;

    WebhookApplication(Vertx vertx) {
        this.vertx = vertx;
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
                    ApiClient.open(() -> Kubeconfig.load(null, null), "the kubeconfig or service account"),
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
