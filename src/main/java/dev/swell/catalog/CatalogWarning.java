package dev.swell.catalog;

import dev.swell.io.input.Position;

/**
 * A mistake in a user's catalog file that edition 1 accepts, and that therefore cannot be refused.
 *
 * @param input for {@link Kind#UNDECLARED_INPUT}, the input's name; else empty
 */
public record CatalogWarning(Kind kind, Position position, String message, String fix, String input) {
    /** The kinds of mistake. */
    public enum Kind {
        NO_EFFECT,
        /** No mistake after all if a component that the spec adds declares the input. */
        UNDECLARED_INPUT,
        PASSWORD
    }
}
