package dev.swell.source.manifests;

import dev.swell.io.input.Position;
import dev.swell.io.input.Problem;

/**
 * A part of a source that was not read.
 *
 * @param name the path or URL as it is written, or else the file
 * @param fatal whether Argo CD cannot parse the file either, and so renders nothing of the source
 */
public record SkippedInput(SkipReason reason, String name, Position position, String message, boolean fatal) {
    public SkippedInput(SkipReason reason, String name, Position position, String message) {
        this(reason, name, position, message, false);
    }

    public static SkippedInput file(SkipReason reason, Position position, String message) {
        return new SkippedInput(reason, position.file(), position, message);
    }

    public Problem problem() {
        return new Problem(position, message);
    }
}
