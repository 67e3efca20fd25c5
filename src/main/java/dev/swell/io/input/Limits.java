package dev.swell.io.input;

/**
 * How much a file may hold.
 *
 * @param nodes counted after aliases are expanded
 * @param strict whether a duplicate key or an unknown tag is an error, and only exact numbers are numbers
 */
public record Limits(int bytes, int depth, int nodes, boolean strict) {
    /** For specs and catalog files. */
    public static final Limits SPEC = new Limits(4 << 20, 100, 100_000, true);

    /** For manifests, which may bundle large CRDs, and which are read as Argo CD reads them. */
    public static final Limits MANIFESTS = new Limits(64 << 20, 200, 10_000_000, false);
}
