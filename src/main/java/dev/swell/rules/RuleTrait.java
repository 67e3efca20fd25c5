package dev.swell.rules;

/** What the callers of a rule need to know about it, so that none of them keeps a list of rules. */
public enum RuleTrait {
    /** No other Application causes or cures the fault. A dry run is denied for it, since no earlier wave can help. */
    SELF_CONTAINED,
    /** A change to one Application can give another this fault, and another root's Applications can cure it. */
    CAUSED_BY_OTHERS,
    /** Reads documents that no change of version alters, so it is not asked again about each candidate or dependant. */
    READS_MANIFESTS,
    /** Its warnings are often copied from one Application to the next, so those in the same words are given once. */
    ONE_FAULT_IN_MANY_FILES,
    /** Only warns in the webhook, and in the plugin for a spec of edition 1, so that upgrading Swell stops no sync. */
    NEWER_THAN_EDITION_1
}
