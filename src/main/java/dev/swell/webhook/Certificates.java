package dev.swell.webhook;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** Where the certificate to serve comes from. One thread asks, again and again. */
sealed interface Certificates permits SuppliedCertificates, ManagedCertificates {
    /** What to serve now; empty if that is not settled, and it should be asked again. */
    Optional<Identity> poll() throws IOException;

    Duration interval();
}
