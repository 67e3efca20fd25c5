package dev.swell.io.input;

/**
 * One thing wrong with an input.
 *
 * @param syntax whether the text is not YAML or JSON at all
 */
public record Problem(Position position, String message, boolean syntax) {
    public Problem(Position position, String message) {
        this(position, message, false);
    }

    @Override
    public String toString() {
        return (position.known() ? position + ": " : "") + "error: " + message;
    }
}
