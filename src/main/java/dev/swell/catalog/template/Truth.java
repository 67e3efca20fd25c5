package dev.swell.catalog.template;

/** What a condition comes to. Only a certain answer may refuse anything. */
public enum Truth {
    YES,
    NO,
    UNKNOWN;

    public static Truth of(boolean value) {
        return value ? YES : NO;
    }

    public Truth not() {
        return this == UNKNOWN ? UNKNOWN : of(this == NO);
    }

    public Truth and(Truth other) {
        return this == NO || other == NO ? NO : this == YES ? other : UNKNOWN;
    }

    public Truth or(Truth other) {
        return not().and(other.not()).not();
    }
}
