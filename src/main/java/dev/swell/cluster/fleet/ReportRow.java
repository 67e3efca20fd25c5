package dev.swell.cluster.fleet;

import dev.swell.catalog.Facts;
import dev.swell.catalog.Release;
import dev.swell.catalog.template.Truth;
import dev.swell.io.input.Position;
import dev.swell.rules.Finding;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.version.Version;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * What is known of one component in one cluster.
 *
 * @param version as written; empty if it has none
 * @param newest the catalog's newest release; empty if it knows none
 * @param drift how the version stands to that of the stage ahead
 * @param kubernetes what stands in the way of the Kubernetes version that was asked about
 */
public record ReportRow(
        String cluster,
        String stage,
        String component,
        String version,
        String newest,
        boolean outdated,
        Drift drift,
        Life life,
        Exposure exposure,
        Obstacle kubernetes,
        Position position) {

    ReportRow with(Drift other) {
        return new ReportRow(
                cluster, stage, component, version, newest, outdated, other, life, exposure, kubernetes, position);
    }

    /** An answer. "No data" is never passed off as "none". */
    public enum Status {
        /** The question does not arise. */
        NOT_ASKED,
        NO_DATA,
        NONE,
        BEHIND,
        AHEAD,
        DIFFERS,
        SUPPORTED,
        ENDED,
        RETIRED,
        AFFECTED,
        POSSIBLE,
        UNSUPPORTED,
        BLOCKS;

        public String word() {
            return this == NOT_ASKED ? "" : name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** @param stage the stage ahead that runs {@code version} */
    public record Drift(Status status, String stage, String version) {
        static final Drift NOT_ASKED = new Drift(Status.NOT_ASKED, "", "");

        static Drift of(ClusterVersions cluster, String component, Stages stages) {
            ClusterVersions.Pin pin = cluster.pins().get(component);
            if (pin == null || cluster.stage().after().isEmpty()) {
                return NOT_ASKED;
            }
            return stages.ahead(cluster.stage(), component).stream()
                    .map(there -> new Drift(
                            compare(pin, there.pin()),
                            there.stage(),
                            there.pin().text()))
                    .max(Comparator.comparing(Drift::status))
                    .orElse(new Drift(Status.NO_DATA, "", ""));
        }

        private static Status compare(ClusterVersions.Pin own, ClusterVersions.Pin ahead) {
            if (own.hasReached(ahead)) {
                return ahead.hasReached(own) ? Status.NONE : Status.AHEAD;
            }
            return ahead.hasReached(own) ? Status.BEHIND : Status.DIFFERS;
        }

        public boolean drifts() {
            return status == Status.BEHIND || status == Status.AHEAD || status == Status.DIFFERS;
        }

        public String words() {
            return drifts() ? status.word() + ": " + stage + " runs " + version : status.word();
        }
    }

    /** @param date when support ends or ended, as a day or a month; empty if that is not known */
    public record Life(Status status, String date, String source) {
        static final Life NO_DATA = new Life(Status.NO_DATA, "", "");

        /** That of the newest of the versions that may be running, if it holds for them all. */
        static Life of(List<InstalledComponent> possible, LocalDate day) {
            List<Life> lives =
                    possible.stream().map(install -> of(install, day)).toList();
            return lives.stream().map(Life::status).distinct().count() == 1 ? lives.get(0) : NO_DATA;
        }

        private static Life of(InstalledComponent install, LocalDate day) {
            Facts.Retired retired = install.facts().retiredOn(day);
            Release release = install.release();
            if (retired != null) {
                return new Life(Status.RETIRED, retired.date(), retired.source().url());
            }
            return release == null || release.eol() == null
                    ? NO_DATA
                    : new Life(
                            install.facts().hasEnded(release, day) ? Status.ENDED : Status.SUPPORTED,
                            release.eolText(),
                            release.supportSource().url());
        }

        public boolean isOver() {
            return status == Status.ENDED || status == Status.RETIRED;
        }

        public String words() {
            return ((status == Status.SUPPORTED ? "ends" : status.word()) + " " + date).strip();
        }
    }

    /** @param certain false if the advisory names application versions, and the chart's is not known well enough */
    public record Flaw(Facts.Advisory advisory, boolean certain) {
        public String severity() {
            return advisory.severity().isEmpty() ? "unrated" : advisory.severity();
        }

        public String words() {
            return advisory.id() + " (" + severity() + (certain ? "" : ", possibly") + ")";
        }
    }

    /** The advisories of the catalog that cover a version. */
    public record Exposure(Status status, List<Flaw> flaws) {
        static final Exposure NO_DATA = new Exposure(Status.NO_DATA, List.of());

        /** Of several versions that may be running, the advisories that cover them all. */
        static Exposure of(List<InstalledComponent> possible) {
            List<Exposure> each = possible.stream().map(Exposure::of).toList();
            if (each.size() == 1) {
                return each.get(0);
            }
            List<Flaw> common = each.stream()
                    .limit(1)
                    .flatMap(first -> first.flaws().stream())
                    .filter(flaw -> flaw.certain()
                            && each.stream().allMatch(other -> other.flaws().contains(flaw)))
                    .toList();
            return common.isEmpty() ? NO_DATA : new Exposure(Status.AFFECTED, common);
        }

        private static Exposure of(InstalledComponent install) {
            Facts facts = install.facts();
            Version version = install.version();
            if (version == null || facts.advisories().isEmpty()) {
                return NO_DATA;
            }
            Release release = install.release();
            boolean appKnown = release != null && !release.apps(version).isEmpty();
            List<Flaw> flaws = new ArrayList<>();
            boolean judged = facts.knows(version);
            for (Facts.Advisory advisory : facts.advisories()) {
                Truth affects = facts.affects(advisory, version);
                judged &= affects != Truth.UNKNOWN;
                if (affects == Truth.YES || (affects == Truth.UNKNOWN && appKnown)) {
                    flaws.add(new Flaw(advisory, affects == Truth.YES));
                }
            }
            return flaws.isEmpty()
                    ? new Exposure(judged ? Status.NONE : Status.NO_DATA, List.of())
                    : new Exposure(
                            flaws.stream().anyMatch(Flaw::certain) ? Status.AFFECTED : Status.POSSIBLE,
                            List.copyOf(flaws));
        }
    }

    /** @param reasons each a fault and its fix */
    public record Obstacle(Status status, List<String> reasons) {
        static final Obstacle NOT_ASKED = new Obstacle(Status.NOT_ASKED, List.of());

        /** @param known whether the absence of a finding means anything */
        static Obstacle of(List<Finding> findings, boolean known) {
            return new Obstacle(
                    Finding.refuses(findings)
                            ? Status.BLOCKS
                            : !findings.isEmpty() ? Status.UNSUPPORTED : known ? Status.NONE : Status.NO_DATA,
                    findings.stream()
                            .map(finding -> finding.text() + (finding.fix().isEmpty() ? "" : "; fix: " + finding.fix()))
                            .toList());
        }
    }
}
