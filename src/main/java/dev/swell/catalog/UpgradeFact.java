package dev.swell.catalog;

import dev.swell.catalog.template.Condition;
import dev.swell.version.Range;
import dev.swell.version.Version;
import org.jspecify.annotations.Nullable;

/** What upstream says about changing version. */
public sealed interface UpgradeFact {
    Citation source();

    /** How firmly. */
    enum Strength {
        RECOMMENDED,
        REQUIRED,
        ALLOWED
    }

    /** What a line is. */
    enum Unit {
        MINOR,
        MAJOR,
        APP_MINOR
    }

    /** How far down it may go. */
    enum Policy {
        FORBIDDEN,
        ONE_MINOR,
        ALLOWED
    }

    /** At most so many lines at a time. */
    record Step(Unit unit, int max, boolean newestPatch, Strength strength, String reason, Citation source)
            implements UpgradeFact {}

    /** A minor line that may not be skipped. */
    record Stop(Version line, Strength strength, String reason, Citation source) implements UpgradeFact {}

    /** A jump that is ruled out, or allowed in spite of a {@link Step}. */
    record Jump(Range from, Range to, Strength strength, String reason, Citation source) implements UpgradeFact {}

    /** The policy on going back. */
    record Downgrade(Policy policy, String reason, Citation source) implements UpgradeFact {}

    /** Manual work on crossing a version; with none, on every change of minor line. */
    record Work(@Nullable Version at, String change, Condition when, Citation source) implements UpgradeFact {}

    /** Releases with a known fault. */
    record Avoid(Range versions, String reason, Citation source) implements UpgradeFact {}
}
