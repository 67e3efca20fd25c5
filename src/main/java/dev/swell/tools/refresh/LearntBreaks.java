package dev.swell.tools.refresh;

import dev.swell.catalog.Facts;
import dev.swell.catalog.UpgradeFact;
import dev.swell.io.yaml.Mapping;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The breaks between neighbouring releases. One that a later release takes back does not hold for an upgrade past both. */
final class LearntBreaks {
    /**
     * The releases in which a break holds.
     *
     * @param until the first in which it no longer does
     */
    private record Span(Break.Kind kind, Version at, @Nullable Version until) {
        /** A slip that a patch mended. */
        boolean isSlip() {
            return kind == Break.Kind.IMMUTABLE && until != null && at.sameLine(until);
        }
    }

    private record Seen(Break what, Span span) {}

    private final Facts known;
    private final List<Seen> seen = new ArrayList<>();
    private @Nullable OpenedRelease last;

    LearntBreaks(Facts known) {
        this.known = known;
    }

    /** Oldest first. */
    void add(OpenedRelease release) {
        Version version = release.version();
        seen.replaceAll(one -> one.span.until != null || one.what.holdsIn().test(release)
                ? one
                : new Seen(one.what, new Span(one.span.kind, one.span.at, version)));
        for (Break found : last == null ? List.<Break>of() : Break.between(last, release)) {
            // Nearly every upgrade that crosses the mending of a slip has crossed the slip too.
            if (seen.stream()
                    .noneMatch(one -> one.span.isSlip()
                            && version.equals(one.span.until)
                            && one.what.subject().equals(found.subject()))) {
                seen.add(new Seen(found, new Span(found.kind(), version, null)));
            }
        }
        last = release;
    }

    /** Items of {@code upgrade}, without those that the component has. */
    List<Mapping> facts() {
        Map<Span, List<String>> subjects = new LinkedHashMap<>();
        seen.forEach(one ->
                subjects.computeIfAbsent(one.span, key -> new ArrayList<>()).add(one.what.subject()));
        return subjects.entrySet().stream()
                .map(entry -> fact(entry.getKey(), entry.getValue()))
                .filter(fact -> !isKnown(fact))
                .toList();
    }

    private static Mapping fact(Span span, List<String> subjects) {
        if (span.isSlip()) {
            return Mapping.of(
                    "avoid",
                    ">=" + span.at + " <" + span.until,
                    "reason",
                    "an immutable field changes, and " + span.until + " changes it back: " + Break.names(subjects));
        }
        return Mapping.of(
                "at", span.at.text(),
                "change", span.kind.about(subjects),
                "when", span.until == null ? null : Mapping.of("version", "<" + span.until));
    }

    private boolean isKnown(Mapping fact) {
        return known.upgrade(UpgradeFact.Work.class).stream()
                        .anyMatch(
                                work -> work.change().equals(fact.get("change").text())
                                        && Version.parse(fact.get("at").text()).equals(work.at()))
                || known.upgrade(UpgradeFact.Avoid.class).stream().anyMatch(avoid -> avoid.reason()
                        .equals(fact.get("reason").text()));
    }
}
