package dev.swell.change.upgrade;

/** How much of a route that another cluster found is checked on a cluster's own spec, and put into words. */
public enum PlanDepth {
    EVERY_COMMIT,
    /** The first commit and the last state. The commits between have their changes, and no work or warnings. */
    NEXT_COMMIT
}
