package dev.swell.rules;

import dev.swell.catalog.Facts;
import dev.swell.catalog.Release;
import dev.swell.catalog.UpgradeFact;
import dev.swell.version.Version;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The release lines that lie between two versions. */
final class ReleaseLines {
    /** Enough to show that a jump is too long, however far the version is mistyped. */
    private static final int MOST = 60;

    private ReleaseLines() {}

    /** The lines after {@code from}'s and before {@code to}'s, oldest first, as chart versions. */
    static List<Version> between(Facts facts, UpgradeFact.Unit unit, Version from, Version to) {
        return switch (unit) {
            case MINOR -> minors(facts, from, to);
            case MAJOR ->
                Stream.iterate(from.major() + 1, major -> major < to.major(), major -> major + 1)
                        .limit(MOST)
                        .map(major -> new Version(major, 0, 0, "", major.toString()))
                        .toList();
            case APP_MINOR -> appMinors(facts, from, to);
        };
    }

    /** Within a major the minors count up, also past the catalog. Where a major ends, only the catalog can say. */
    private static List<Version> minors(Facts facts, Version from, Version to) {
        TreeSet<Version> lines = new TreeSet<>();
        for (Release release : facts.releases()) {
            lines.add(release.from().line());
            lines.add(release.latest().line());
        }
        lines.add(from.line());
        lines.add(to.line());
        List<Version> known = List.copyOf(lines.subSet(from.line(), true, to.line(), true));
        for (int i = 1; i < known.size(); i++) {
            Version low = known.get(i - 1);
            Version high = known.get(i);
            long first = low.major() == high.major() ? low.minor() + 1 : 0;
            for (long minor = first; minor < Math.min(high.minor(), first + MOST); minor++) {
                lines.add(Version.of(high.major(), minor, 0).line());
            }
        }
        return List.copyOf(lines.subSet(from.line(), false, to.line(), false));
    }

    private static List<Version> appMinors(Facts facts, Version from, Version to) {
        Version first = app(facts, from);
        Version last = app(facts, to);
        Map<Version, Version> newestOfEach = new TreeMap<>();
        for (Version latest : facts.latest()) {
            Version app = app(facts, latest);
            if (from.isBefore(latest)
                    && latest.isBefore(to)
                    && app != null
                    && !app.equals(first)
                    && !app.equals(last)) {
                newestOfEach.put(app, latest);
            }
        }
        return List.copyOf(newestOfEach.values());
    }

    private static @Nullable Version app(Facts facts, Version version) {
        Release release = facts.release(version);
        List<Version> apps = release == null
                ? List.of()
                : release.apps(version.isBefore(release.latest()) ? version : release.latest());
        return apps.isEmpty() ? null : apps.get(apps.size() - 1).line();
    }

    /** "1.18, 1.19, 1.20, then 2.0". */
    static String describe(List<Version> stops, Version to) {
        int shown = Math.min(stops.size(), 15);
        return stops.stream().limit(shown).map(Version::text).collect(Collectors.joining(", "))
                + (shown < stops.size() ? ", ..." : "") + ", then " + to.line();
    }
}
