package dev.swell.rules;

import dev.swell.catalog.Facts;
import dev.swell.catalog.Release;
import dev.swell.catalog.UpgradeFact;
import dev.swell.io.input.Memo;
import dev.swell.version.Version;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The published flaws of a component's versions. */
public final class Advisories {
    private static final Memo<VersionOf, List<Facts.Advisory>> KNOWN =
            new Memo<>(key -> affecting(key.facts(), key.version()));

    /** Facts are compared as objects, since to compare their content would cost more than the answer. */
    private record VersionOf(Facts facts, Version version) {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof VersionOf that && facts == that.facts && version.equals(that.version);
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(facts) + version.hashCode();
        }
    }

    private Advisories() {}

    /** Those that affect a version, of whatever severity. */
    public static List<Facts.Advisory> of(Facts facts, Version version) {
        return facts.advisories().isEmpty() ? List.of() : KNOWN.get(new VersionOf(facts, version));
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
        return of(facts, version).stream().filter(Facts.Advisory::serious).toList();
    }

    /** The versions worth suggesting, in their order: those with no known flaw, or else none that is serious, or else all. */
    static List<Version> safest(Facts facts, List<Version> versions) {
        List<Version> sound = versions.stream()
                .filter(version -> serious(facts, version).isEmpty()
                        && facts.upgrade(UpgradeFact.Avoid.class).stream()
                                .noneMatch(avoid -> avoid.versions().covers(version)))
                .toList();
        List<Version> clean =
                sound.stream().filter(version -> of(facts, version).isEmpty()).toList();
        return !clean.isEmpty() ? clean : sound.isEmpty() ? versions : sound;
    }
}
