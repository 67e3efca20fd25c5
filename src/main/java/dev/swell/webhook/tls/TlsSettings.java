package dev.swell.webhook.tls;

import java.nio.file.Path;
import java.time.Duration;

/** Where the serving certificate comes from, as the flags say. */
public sealed interface TlsSettings {
    record Supplied(Path certificate, Path key) implements TlsSettings {}

    /** @param secret {@code name} in the replica's own namespace, or {@code namespace/name} */
    record Managed(String secret, String configuration, Duration validity) implements TlsSettings {}
}
