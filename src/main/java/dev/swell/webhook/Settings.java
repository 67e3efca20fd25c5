package dev.swell.webhook;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How one replica runs. */
record Settings(
        String address,
        int port,
        @Nullable Integer metricsPort,
        Tls tls,
        @Nullable Path catalog,
        Policy policy,
        Duration shutdownDelay) {

    sealed interface Tls {}

    record Supplied(Path certificate, Path key) implements Tls {}

    /** @param secret {@code name} in the replica's own namespace, or {@code namespace/name} */
    record Managed(String secret, String configuration, Duration validity) implements Tls {}
}
