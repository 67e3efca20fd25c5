package dev.swell.rules;

import dev.swell.catalog.Facts;
import dev.swell.catalog.Release;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.version.Range;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * Judges a range such as {@code 2.0.x} by the versions in it. It is refused if every version is, and draws a warning if
 * some are. A mere warning is repeated only if every version draws it.
 */
final class RangeVerdict {
    /** Above this many versions, only the ends of each release line are tried. */
    private static final int MOST = 48;

    private RangeVerdict() {}

    /** For a component at one version, or on a branch, this is just the findings that {@code rule} gives. */
    static List<Finding> of(InstalledComponent install, Function<InstalledComponent, List<Finding>> rule) {
        Range range = install.range();
        List<Version> versions = range == null ? List.of() : versionsIn(range, install.facts());
        if (versions.isEmpty()) {
            return rule.apply(install);
        }
        List<List<Finding>> byVersion = new ArrayList<>();
        Map<FindingId, Integer> found = new HashMap<>();
        Map<FindingId, Integer> refused = new HashMap<>();
        for (Version version : versions) {
            List<Finding> findings = StateCheck.distinct(rule.apply(install.resolvedTo(version)));
            byVersion.add(findings);
            for (Finding finding : findings) {
                found.merge(finding.id(), 1, Integer::sum);
                refused.merge(finding.id(), refuses(finding) ? 1 : 0, Integer::sum);
            }
        }
        int all = versions.size();
        // One fault may refuse the old versions of a range, and another the new.
        boolean refusedInTurn = byVersion.stream().allMatch(findings -> findings.stream()
                .anyMatch(finding -> finding.error() && refused.getOrDefault(finding.id(), 0) < all));
        String text = install.revision();
        Map<FindingId, Finding> verdict = new LinkedHashMap<>();
        for (int i = 0; i < all; i++) {
            for (Finding finding : byVersion.get(i)) {
                int refusals = refused.getOrDefault(finding.id(), 0);
                if (refusals == all || (refusals == 0 && found.getOrDefault(finding.id(), 0) == all)) {
                    verdict.putIfAbsent(finding.id(), finding.noting("that holds for every version in " + text));
                } else if (refuses(finding)) {
                    String note = "that holds for " + versions.get(i);
                    verdict.putIfAbsent(
                            finding.id(),
                            refusedInTurn
                                    ? finding.noting(note + ", and every other version in " + text + " is refused too")
                                    : finding.errorIf(false)
                                            .noting(note + ", though not for every version in " + text));
                }
            }
        }
        return List.copyOf(verdict.values());
    }

    private static boolean refuses(Finding finding) {
        return finding.error() || !finding.waiver().isEmpty();
    }

    /**
     * The catalog's versions in a range, newest first, as Argo CD takes the newest. Then some that the catalog lacks, at
     * the ends of the range and of each line: a range that reaches past the catalog is not refused by what is known.
     */
    private static List<Version> versionsIn(Range range, Facts facts) {
        Set<Version> ends = new TreeSet<>(range.edges());
        Set<Version> between = new TreeSet<>();
        ends.add(Version.of(0, 0, 0));
        for (Release release : facts.releases()) {
            Version from = release.from();
            Version latest = release.latest();
            ends.addAll(List.of(from, latest, Version.of(latest.major() + 1, 0, 0)));
            between.add(Version.of(latest.major(), latest.minor(), latest.patch() + 1));
            for (int step = 1; step < MOST && from.major() == latest.major(); step++) {
                Version inner = from.sameLine(latest)
                        ? Version.of(from.major(), from.minor(), from.patch() + step)
                        : Version.of(from.major(), from.minor() + step, 0);
                if (!inner.isBefore(latest)) {
                    break;
                }
                between.add(inner);
            }
        }
        ends.removeIf(version -> !range.admits(version));
        between.removeIf(version -> !range.admits(version));
        if (ends.size() + between.size() <= MOST) {
            ends.addAll(between);
        }
        return ends.stream()
                .sorted(Comparator.comparing(facts::knows)
                        .thenComparing(Comparator.naturalOrder())
                        .reversed())
                .toList();
    }
}
