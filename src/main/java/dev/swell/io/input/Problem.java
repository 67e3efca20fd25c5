package dev.swell.io.input;

/**
 * One thing wrong with an input.
 */
public record Problem(Position position, String message, Cause cause) {
    /** What kind of fault it is, where a caller needs to know. */
    public enum Cause {
        /** The text is not YAML. */
        SYNTAX,
        /** The text is past one of Swell's own limits. */
        LIMIT,
        OTHER
    }

    public Problem(Position position, String message) {
        this(position, message, Cause.OTHER);
    }

    @Override
    public String toString() {
        return (position.known() ? position + ": " : "") + "error: " + message;
    }
}
