package dev.swell.webhook;

import dev.swell.webhook.cache.AdmissionPolicy;
import dev.swell.webhook.tls.TlsSettings;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How one replica runs. */
public record WebhookSettings(
        String address,
        int port,
        @Nullable Integer metricsPort,
        TlsSettings tls,
        @Nullable Path clientCa,
        @Nullable Path catalog,
        AdmissionPolicy policy,
        Duration shutdownDelay) {}
