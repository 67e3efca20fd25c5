package dev.swell.source.gotemplate;

/** Ends a function whose result depends on an unknown value, or on a part of Go that Swell does not imitate. */
final class Undecidable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Undecidable() {
        super(null, null, false, false);
    }
}
