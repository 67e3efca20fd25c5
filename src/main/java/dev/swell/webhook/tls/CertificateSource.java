package dev.swell.webhook.tls;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** Where the certificate to serve comes from. One thread asks, again and again. */
public sealed interface CertificateSource permits SuppliedCertificates, ManagedCertificates {
    /** What to serve now; empty if that is not settled, and it should be asked again. */
    Optional<PemKeyPair> poll() throws IOException;

    Duration interval();
}
