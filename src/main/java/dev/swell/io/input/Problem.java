package dev.swell.io.input;

/** One thing wrong with an input. */
public record Problem(Position position, String message) {
    @Override
    public String toString() {
        return (position.known() ? position + ": " : "") + "error: " + message;
    }
}
