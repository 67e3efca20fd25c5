package dev.swell.catalog;

import dev.swell.catalog.template.Condition;
import dev.swell.catalog.template.Truth;
import dev.swell.catalog.template.Variables;
import dev.swell.io.input.IdentityMemo;
import dev.swell.io.input.Memo;
import dev.swell.io.yaml.Mapping;
import dev.swell.version.Range;
import dev.swell.version.Version;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known about a component's versions.
 *
 * @param latest the versions that may be proposed, oldest first
 * @param inputs the inputs that the facts' conditions read
 */
public record Facts(
        @Nullable LocalDate asOf,
        Mapping chartDefaults,
        List<Release> releases,
        List<ProvidedApi> provides,
        List<MadeSecret> secrets,
        List<Requirement> requires,
        List<Conflict> conflicts,
        List<Trap> traps,
        List<MadeClass> classes,
        @Nullable Platforms platforms,
        List<Drift> drift,
        List<RetiredAddress> retiredAddresses,
        List<UpgradeFact> upgrade,
        List<Advisory> advisories,
        @Nullable Retired retired,
        List<Note> notes,
        List<String> unknown,
        List<Version> latest,
        List<List<String>> inputs) {

    private static final IdentityMemo<List<Release>, Memo<Version, Optional<Release>>> ROWS =
            new IdentityMemo<>(rows -> new Memo<>(version -> Optional.ofNullable(row(rows, version))));

    /** A Secret that the component makes in its namespace. */
    public record MadeSecret(String name, Condition when, Citation source) {}

    /** Versions of another component that do not work with this one. */
    public record Conflict(
            String component,
            Range range,
            Condition when,
            Condition otherWhen,
            boolean refuses,
            String reason,
            String fix,
            Citation source) {}

    /** Values or sync options that do not work. */
    public record Trap(Condition when, boolean refuses, String reason, String fix, Citation source) {}

    /**
     * A class that the component installs.
     *
     * @param kind {@code IngressClass}, {@code GatewayClass}, {@code StorageClass}, or {@code GatewayController}
     * @param nameFrom the Helm value that renames it, or empty
     */
    public record MadeClass(String kind, String name, String nameFrom, Condition when, Citation source) {}

    /** The only places where the component works. */
    public record Platforms(List<Platform> only, String reason, Citation source) {
        public String titles() {
            return String.join(" or ", only.stream().map(Platform::title).toList());
        }
    }

    /** A field of the chart's objects that the API server drops, so that Argo CD never finds them in sync. */
    public record Drift(Condition when, String group, String kind, String pointer, Citation source) {}

    /**
     * A place that images or charts should no longer be taken from.
     *
     * @param image the start of an image's full name, or empty for a chart repository
     * @param except how the names of the images that stay go on after {@code image}
     * @param charts the charts that have left the repository; empty for all
     * @param use what takes the place of {@code image} or {@code repository}
     */
    public record RetiredAddress(
            String image,
            List<String> except,
            String repository,
            List<String> charts,
            String use,
            String reason,
            Citation source) {
        /** Whether it holds for the image with this full name. */
        public boolean covers(String name) {
            return !image.isEmpty()
                    && name.startsWith(image)
                    && except.stream().noneMatch(rest -> name.startsWith(rest, image.length()));
        }
    }

    /** A published flaw, in chart versions or in application versions. */
    public record Advisory(
            String id, String summary, String severity, Range affected, boolean ofApp, String fix, Citation source) {
        public boolean serious() {
            return !severity.equals("low") && !severity.equals("moderate");
        }
    }

    /**
     * The project has ended.
     *
     * @param date as written, which may be any words
     * @param day null unless those name a day, or a month, which stands for its last day
     */
    public record Retired(String date, @Nullable LocalDate day, String reason, String fix, Citation source) {}

    /** A fact that no rule can judge. */
    public record Note(String text, Citation source) {}

    /** The row for a version, or for a later patch of a known line; null if there is none. */
    public @Nullable Release release(Version version) {
        return releases.isEmpty() ? null : ROWS.get(releases).get(version).orElse(null);
    }

    private static @Nullable Release row(List<Release> releases, Version version) {
        Release found = null;
        Release line = null;
        for (Release release : releases) {
            if (release.contains(version)) {
                found = release;
            }
            if (release.latest().sameLine(version) && !version.isBefore(release.from())) {
                line = line == null ? release : release.within(line);
            }
        }
        return found == null ? line : line == null ? found : found.within(line);
    }

    /** Whether a row lists this very version. */
    public boolean knows(Version version) {
        Release row = release(version);
        return row != null && row.contains(version);
    }

    public <T extends UpgradeFact> List<T> upgrade(Class<T> kind) {
        List<T> found = new ArrayList<>();
        for (UpgradeFact fact : upgrade) {
            if (kind.isInstance(fact)) {
                found.add(kind.cast(fact));
            }
        }
        return found;
    }

    /** With {@link #latest} and {@link #inputs} worked out from the rest. */
    Facts completed() {
        return with(releases);
    }

    /** The same with other releases. */
    Facts with(List<Release> rows) {
        return new Facts(
                asOf,
                chartDefaults,
                rows,
                provides,
                secrets,
                requires,
                conflicts,
                traps,
                classes,
                platforms,
                drift,
                retiredAddresses,
                upgrade,
                advisories,
                retired,
                notes,
                unknown,
                rows.stream().map(Release::latest).sorted().distinct().toList(),
                paths().filter(path -> !Variables.RESERVED.contains(path.get(0)))
                        .distinct()
                        .toList());
    }

    /** The names that the facts' conditions read. */
    public Stream<List<String>> paths() {
        return Stream.of(
                        provides.stream()
                                .flatMap(p -> Stream.of(
                                        p.when(), Objects.requireNonNullElse(p.inactive(), Condition.ALWAYS))),
                        secrets.stream().map(MadeSecret::when),
                        requires.stream().map(Requirement::when),
                        conflicts.stream().map(Conflict::when),
                        traps.stream().map(Trap::when),
                        classes.stream().map(MadeClass::when),
                        drift.stream().map(Drift::when),
                        upgrade(UpgradeFact.Work.class).stream().map(UpgradeFact.Work::when))
                .flatMap(Function.identity())
                .flatMap(Condition::paths);
    }

    /** Whether a release has reached its end of life on this day, or with null when the facts were read. */
    public boolean hasEnded(Release release, @Nullable LocalDate day) {
        LocalDate judged = day != null ? day : asOf;
        return release.eol() != null && judged != null && !judged.isBefore(release.eol());
    }

    /** The end of the project, unless that lies after this day. */
    public @Nullable Retired retiredOn(@Nullable LocalDate day) {
        LocalDate end = retired == null ? null : retired.day();
        return day != null && end != null && day.isBefore(end) ? null : retired;
    }

    /** Unknown if the advisory names application versions, and this version's could be inside them or outside. */
    public Truth affects(Advisory advisory, Version version) {
        Release release = release(version);
        List<Version> judged =
                !advisory.ofApp() ? List.of(version) : release == null ? List.of() : release.apps(version);
        long covered = judged.stream().filter(advisory.affected()::covers).count();
        return judged.isEmpty() || (covered > 0 && covered < judged.size())
                ? Truth.UNKNOWN
                : covered > 0 ? Truth.YES : Truth.NO;
    }

    /** With the facts that hold only for one of its published forms. */
    Facts plus(Publication form) {
        return new Facts(
                asOf,
                chartDefaults,
                releases,
                Stream.concat(provides.stream(), form.provides().stream()).toList(),
                secrets,
                requires,
                conflicts,
                Stream.concat(traps.stream(), form.traps().stream()).toList(),
                classes,
                platforms,
                drift,
                retiredAddresses,
                upgrade,
                advisories,
                retired,
                notes,
                unknown,
                latest,
                inputs);
    }
}
