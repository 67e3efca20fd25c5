package dev.swell.catalog.charts;

import java.util.Comparator;

/**
 * What the lock knows a render by.
 *
 * @param repoUrl empty for a folder of this repository
 * @param name a chart, or a folder; one of this repository counts from the lock
 * @param version as it is written, which may be a range; empty for a folder of this repository
 * @param inputs a short digest of the values and the other options, and of a folder's files
 */
public record LockKey(String repoUrl, String name, String version, String release, String inputs) {
    public static final Comparator<LockKey> ORDER = Comparator.comparing(LockKey::name)
            .thenComparing(LockKey::repoUrl)
            .thenComparing(LockKey::version)
            .thenComparing(LockKey::release)
            .thenComparing(LockKey::inputs);

    public boolean sameVersion(LockKey other) {
        return name.equals(other.name) && repoUrl.equals(other.repoUrl) && version.equals(other.version);
    }

    /** {@code web 1.0.0}. */
    public String source() {
        return (name + " " + version).strip();
    }
}
