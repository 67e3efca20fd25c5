package dev.swell.tools.refresh;

import dev.swell.catalog.Facts;
import dev.swell.version.Version;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which of a chart's releases a refresh looks at.
 *
 * @param since null for those that the catalog lacks, from its first on
 */
record ReleaseWindow(Facts known, @Nullable Version since, Consumer<String> remarks) {
    /** Each is a download, so a component that is far behind gets only its newest releases. */
    private static final int MOST_OPENED = 50;

    boolean has(Version version) {
        if (since != null) {
            return !version.isBefore(since);
        }
        boolean ancient = !known.releases().isEmpty()
                && known.releases().stream().allMatch(release -> version.isBefore(release.from()));
        return !ancient && !known.knows(version);
    }

    /**
     * Neighbours to compare, which follow on from the catalog's newest release. A patch of an older line is not among them,
     * since a range that starts there would also speak for the later lines.
     */
    List<Version> toOpen(List<Version> listed) {
        if (since != null || known.latest().isEmpty()) {
            return limited(listed);
        }
        Version newest = known.latest().get(known.latest().size() - 1);
        List<Version> later = listed.stream().filter(newest::isBefore).toList();
        // Across a gap, nothing says in which release a change came.
        return later.isEmpty() || later.size() >= MOST_OPENED
                ? limited(later)
                : Stream.concat(Stream.of(newest), later.stream()).toList();
    }

    List<Version> limited(List<Version> versions) {
        int over = since == null ? Math.max(0, versions.size() - MOST_OPENED) : 0;
        if (over > 0) {
            remarks.accept(over + " older releases are past the limit of " + MOST_OPENED + " that are opened; --since "
                    + versions.get(0) + " opens them all");
        }
        return versions.subList(over, versions.size());
    }
}
