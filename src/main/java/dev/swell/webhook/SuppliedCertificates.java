package dev.swell.webhook;

import dev.swell.yaml.BadInput;
import dev.swell.yaml.Limits;
import dev.swell.yaml.Position;
import dev.swell.yaml.Yaml;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Two files. They are read again, not watched, because the kubelet swaps a link above them. */
final class SuppliedCertificates implements Certificates {
    private final Settings.Supplied files;
    private final Vertx vertx;
    private @Nullable Identity checked;

    SuppliedCertificates(Settings.Supplied files, Vertx vertx) {
        this.files = files;
        this.vertx = vertx;
    }

    @Override
    public Optional<Identity> poll() {
        Identity identity =
                new Identity(Yaml.text(files.certificate(), Limits.SPEC), Yaml.text(files.key(), Limits.SPEC));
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
