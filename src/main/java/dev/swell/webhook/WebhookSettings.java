package dev.swell.webhook;

import dev.swell.webhook.cache.AdmissionPolicy;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How one replica runs. */
public record WebhookSettings(
        String address,
        int port,
        @Nullable Integer metricsPort,
        Tls tls,
        @Nullable Path catalog,
        AdmissionPolicy policy,
        Duration shutdownDelay) {

    sealed interface Tls {}

    public record Supplied(Path certificate, Path key) implements Tls {}

    /** @param secret {@code name} in the replica's own namespace, or {@code namespace/name} */
    public record Managed(String secret, String configuration, Duration validity) implements Tls {}
}
