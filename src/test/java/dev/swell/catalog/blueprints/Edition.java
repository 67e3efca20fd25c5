package dev.swell.catalog.blueprints;

/** The edition in which the blueprints' lab classes sync their specs: SWELL_EDITION, or else 1. */
final class Edition {
    static final boolean SECOND = "2".equals(System.getenv("SWELL_EDITION"));

    private Edition() {}

    static String of(String spec) {
        return SECOND ? spec.replace("\nspec:\n", "\nspec:\n  edition: 2\n") : spec;
    }
}
