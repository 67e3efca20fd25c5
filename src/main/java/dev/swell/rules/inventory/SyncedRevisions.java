package dev.swell.rules.inventory;

import dev.swell.version.Version;
import java.util.List;

/**
 * The revisions of one sync in an Application's history, one for each source.
 *
 * @param written as the spec had them: {@code 1.0.x}, {@code main}
 * @param resolved the chart version or commit that each came to; may be shorter
 */
public record SyncedRevisions(List<String> written, List<String> resolved) {
    /** Git's shortest usual abbreviation of a commit. */
    private static final int SHORT_COMMIT = 7;

    /** Whether an {@link InventoryEntry#revision} asks for the same again, each source as written or as resolved. */
    public boolean isRestoredBy(String revision) {
        return matchesFrom(0, revision);
    }

    /** A range may hold commas itself, so the text cannot simply be split. */
    private boolean matchesFrom(int source, String rest) {
        if (source == written.size() - 1) {
            return matches(source, rest);
        }
        for (int comma = rest.indexOf(','); comma >= 0; comma = rest.indexOf(',', comma + 1)) {
            if (matches(source, rest.substring(0, comma)) && matchesFrom(source + 1, rest.substring(comma + 1))) {
                return true;
            }
        }
        return false;
    }

    private boolean matches(int source, String revision) {
        if (revision.equals(written.get(source))) {
            return true;
        }
        String came = source < resolved.size() ? resolved.get(source) : "";
        Version version = Version.exact(came);
        if (version != null) {
            return version.equals(Version.exact(
                    revision.startsWith("=") ? revision.substring(1).strip() : revision));
        }
        return !came.isEmpty()
                && (revision.equals(came) || (revision.length() >= SHORT_COMMIT && came.startsWith(revision)));
    }
}
