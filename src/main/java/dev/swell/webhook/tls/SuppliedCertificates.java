package dev.swell.webhook.tls;

import dev.swell.io.files.TextFile;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Two files. They are read again, not watched, because the kubelet swaps a link above them. */
public final class SuppliedCertificates implements CertificateSource {
    private final TlsSettings.Supplied files;
    private final Vertx vertx;
    private @Nullable PemKeyPair checked;

    public SuppliedCertificates(TlsSettings.Supplied files, Vertx vertx) {
        this.files = files;
        this.vertx = vertx;
    }

    @Override
    public Optional<PemKeyPair> poll() {
        PemKeyPair identity = new PemKeyPair(
                TextFile.read(files.certificate(), Limits.SPEC), TextFile.read(files.key(), Limits.SPEC));
        String fault = identity.equals(checked) ? "" : identity.fault(vertx);
        if (!fault.isEmpty()) {
            throw new BadInput(Position.NONE, files.certificate() + " and " + files.key() + ": " + fault);
        }
        checked = identity;
        return Optional.of(identity);
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(1);
    }
}
