package dev.swell.rules;

import dev.swell.catalog.Component;
import dev.swell.catalog.Facts;
import dev.swell.catalog.Release;
import dev.swell.catalog.UpgradeFact;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How far the rule {@code upgrade-path} lets a span of versions go up in one step.
 *
 * @param from the first version of the span
 * @param until the first version after the span; null if it has no end
 * @param limit the first version that {@code from} may not go to
 * @param slides whether the limit is as many lines ahead of every other version of the span
 */
public record UpgradeCeiling(Version from, @Nullable Version until, Version limit, boolean slides) {
    /** Oldest first. A version that is in no span can go anywhere. */
    public static List<UpgradeCeiling> of(Component component) {
        NavigableSet<Version> turns = turns(component.facts());
        List<UpgradeCeiling> ceilings = new ArrayList<>();
        for (Version from : turns) {
            List<Version> paced = paced(component.facts(), from);
            Stream.concat(turns.tailSet(from, false).stream(), paced.stream())
                    .sorted()
                    .filter(to -> !UpgradePathRule.isOneStep(component, from, to) && !isPassedOver(component, from, to))
                    .findFirst()
                    .ifPresent(limit ->
                            join(ceilings, new UpgradeCeiling(from, turns.higher(from), limit, paced.contains(limit))));
        }
        return ceilings;
    }

    /** A faulty patch release is no ceiling where the newest of its line can be reached. */
    private static boolean isPassedOver(Component component, Version from, Version to) {
        return component.facts().latest().stream()
                .anyMatch(latest -> latest.sameLine(to)
                        && to.isBefore(latest)
                        && UpgradePathRule.isOneStep(component, from, latest));
    }

    /** How many majors the limit is ahead; 0 if it is ahead by minors. */
    public long majors() {
        return limit.major() - from.major();
    }

    public long minors() {
        return majors() > 0 ? 0 : limit.minor() - from.minor();
    }

    private static void join(List<UpgradeCeiling> ceilings, UpgradeCeiling next) {
        UpgradeCeiling last = ceilings.isEmpty() ? null : ceilings.get(ceilings.size() - 1);
        if (last != null
                && next.from.equals(last.until)
                && last.slides == next.slides
                && (last.slides
                        ? last.majors() == next.majors() && last.minors() == next.minors()
                        : last.limit.equals(next.limit))) {
            ceilings.set(ceilings.size() - 1, new UpgradeCeiling(last.from, next.until, last.limit, last.slides));
        } else {
            ceilings.add(next);
        }
    }

    /** The versions at which a verdict can change. */
    private static NavigableSet<Version> turns(Facts facts) {
        NavigableSet<Version> turns = new TreeSet<>(List.of(Version.of(0, 0, 0)));
        for (Release release : facts.releases()) {
            turns.addAll(List.of(
                    release.from().release(),
                    release.latest().release(),
                    minorsAfter(release.from(), 0),
                    minorsAfter(release.latest(), 0),
                    minorsAfter(release.latest(), 1)));
        }
        facts.upgrade(UpgradeFact.Stop.class)
                .forEach(stop -> turns.addAll(List.of(minorsAfter(stop.line(), 0), minorsAfter(stop.line(), 1))));
        for (UpgradeFact.Jump jump : facts.upgrade(UpgradeFact.Jump.class)) {
            turns.addAll(jump.from().turns());
            turns.addAll(jump.to().turns());
        }
        return turns;
    }

    /** The lines that a pace counts, also outside the catalog. Where a major is known to end, there are no more minors. */
    private static List<Version> paced(Facts facts, Version from) {
        List<Version> lines = new ArrayList<>();
        for (UpgradeFact.Step step : facts.upgrade(UpgradeFact.Step.class)) {
            for (int ahead = 1; ahead <= step.max() + 1; ahead++) {
                if (step.unit() == UpgradeFact.Unit.MAJOR) {
                    lines.add(Version.of(from.major() + ahead, 0, 0));
                } else if (step.unit() == UpgradeFact.Unit.MINOR && !endsMajor(facts, minorsAfter(from, ahead - 2))) {
                    lines.add(minorsAfter(from, ahead));
                }
            }
        }
        return lines;
    }

    private static boolean endsMajor(Facts facts, Version line) {
        return facts.latest().stream().anyMatch(line::sameLine)
                && facts.latest().stream()
                        .filter(later -> line.isBefore(later) && !line.sameLine(later))
                        .findFirst()
                        .filter(next -> next.major() > line.major())
                        .isPresent();
    }

    private static Version minorsAfter(Version version, int minors) {
        return Version.of(version.major(), version.minor() + minors, 0);
    }
}
