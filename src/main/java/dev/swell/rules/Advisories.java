package dev.swell.rules;

import dev.swell.catalog.Facts;
import dev.swell.catalog.Release;
import dev.swell.catalog.UpgradeFact;
import dev.swell.io.input.IdentityMemo;
import dev.swell.io.input.Memo;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.List;

/** The published flaws of a component's versions. */
public final class Advisories {
    private static final IdentityMemo<Facts, Memo<Version, Flaws>> KNOWN =
            new IdentityMemo<>(facts -> new Memo<>(version -> flaws(facts, version)));

    /** @param avoided whether it is a release with a known fault */
    private record Flaws(List<Facts.Advisory> all, List<Facts.Advisory> serious, boolean avoided) {}

    private Advisories() {}

    /** Those that affect a version, of whatever severity. */
    public static List<Facts.Advisory> of(Facts facts, Version version) {
        return KNOWN.get(facts).get(version).all();
    }

    private static Flaws flaws(Facts facts, Version version) {
        List<Facts.Advisory> all = affecting(facts, version);
        return new Flaws(
                all,
                all.stream().filter(Facts.Advisory::serious).toList(),
                facts.upgrade(UpgradeFact.Avoid.class).stream()
                        .anyMatch(avoid -> avoid.versions().covers(version)));
    }

    private static List<Facts.Advisory> affecting(Facts facts, Version version) {
        Release release = facts.release(version);
        List<Version> apps = release == null ? List.of() : release.apps(version);
        return facts.advisories().stream()
                .filter(advisory -> advisory.ofApp()
                        ? !apps.isEmpty() && apps.stream().allMatch(advisory.affected()::covers)
                        : advisory.affected().covers(version))
                .toList();
    }

    static List<Facts.Advisory> serious(Facts facts, Version version) {
        return KNOWN.get(facts).get(version).serious();
    }

    /** The versions worth suggesting, in their order: those with no known flaw, or else none that is serious, or else all. */
    static List<Version> safest(Facts facts, List<Version> versions) {
        Memo<Version, Flaws> known = KNOWN.get(facts);
        List<Version> sound = new ArrayList<>();
        List<Version> clean = new ArrayList<>();
        for (Version version : versions) {
            Flaws flaws = known.get(version);
            if (flaws.serious().isEmpty() && !flaws.avoided()) {
                sound.add(version);
                if (flaws.all().isEmpty()) {
                    clean.add(version);
                }
            }
        }
        return !clean.isEmpty() ? clean : sound.isEmpty() ? versions : sound;
    }
}
