package dev.swell.catalog.charts;

/**
 * One render in the lock.
 *
 * @param digest of the published chart; empty for any other source
 * @param kubeVersion from the chart's Chart.yaml, or empty
 */
public record LockedRender(LockKey key, String digest, String kubeVersion, LockedFacts facts) {
    /** The digest of an archive cannot be compared with that of an unpacked chart. */
    public boolean differsFrom(String other) {
        return !digest.isEmpty()
                && !digest.equals(other)
                && other.startsWith(digest.substring(0, digest.indexOf(':') + 1));
    }
}
