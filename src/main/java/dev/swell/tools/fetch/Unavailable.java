package dev.swell.tools.fetch;

import dev.swell.io.input.Position;
import dev.swell.io.input.Problem;
import dev.swell.source.manifests.SecretValues;

/** A source needs something that cannot be had, or that Swell will not read or run. Nothing is then known of the source. */
public final class Unavailable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Position position;

    public Unavailable(Position position, String message) {
        super(message, null, false, false);
        this.position = position;
    }

    public Problem problem() {
        return new Problem(position, SecretValues.withoutUrlCredentials(String.valueOf(getMessage())));
    }
}
