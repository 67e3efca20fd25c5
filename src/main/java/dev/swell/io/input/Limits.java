package dev.swell.io.input;

/**
 * How much a file may hold, and whose reading of YAML it gets.
 *
 * @param nodes counted after aliases are expanded
 */
public record Limits(int bytes, int depth, int nodes, Dialect dialect) {
    /** For specs and catalog files. */
    public static final Limits SPEC = new Limits(4 << 20, 100, 100_000, Dialect.SPEC);

    /** For manifests, which may bundle large CRDs, and for Helm values. */
    public static final Limits MANIFESTS = new Limits(64 << 20, 200, 10_000_000, Dialect.KUBERNETES);

    /** Programs differ in what an unquoted word means, and in whether a merge key overrides the keys before it. */
    public enum Dialect {
        /** A duplicate key or an unknown tag is an error, and only exact numbers are numbers. */
        SPEC,
        /** Manifests that Swell itself renders. Their reading is fixed, since a change would change clusters. */
        PAYLOAD,
        /** As Argo CD, kubectl and Helm read YAML. */
        KUBERNETES,
        /** As Kustomize reads a resource: {@code yes} and {@code on} are text. */
        KUSTOMIZE
    }

    public Limits in(Dialect other) {
        return new Limits(bytes, depth, nodes, other);
    }

    public boolean strict() {
        return dialect == Dialect.SPEC;
    }
}
