package dev.swell.report.fleet;

import dev.swell.cluster.fleet.FleetReport;
import dev.swell.cluster.fleet.ReportRow;
import dev.swell.io.yaml.JsonWriter;
import dev.swell.io.yaml.Mapping;
import java.io.PrintWriter;
import java.util.Objects;

/** A report for a program. */
public final class ReportJson {
    private ReportJson() {}

    public static void write(FleetReport report, PrintWriter out) {
        JsonWriter.object(out)
                .fields(Mapping.of(
                        "asOf",
                        report.day(),
                        "catalogDate",
                        report.catalogDate(),
                        "kubernetes",
                        Objects.toString(report.kubernetes(), ""),
                        "notRead",
                        report.notRead()))
                .list("rows", report.rows().stream().map(ReportJson::row))
                .end();
    }

    private static Mapping row(ReportRow row) {
        return Mapping.of(
                "cluster", row.cluster(),
                "stage", row.stage(),
                "component", row.component(),
                "version", row.version(),
                "newest", row.newest(),
                "outdated", row.outdated(),
                "drift",
                        Mapping.of(
                                "status",
                                row.drift().status().word(),
                                "stage",
                                row.drift().stage(),
                                "version",
                                row.drift().version()),
                "endOfLife",
                        Mapping.of(
                                "status",
                                row.life().status().word(),
                                "date",
                                row.life().date(),
                                "source",
                                row.life().source()),
                "advisories",
                        Mapping.of(
                                "status",
                                row.exposure().status().word(),
                                "items",
                                row.exposure().flaws().stream()
                                        .map(ReportJson::flaw)
                                        .toList()),
                "kubernetes",
                        Mapping.of(
                                "status",
                                row.kubernetes().status().word(),
                                "reasons",
                                row.kubernetes().reasons()),
                "file", row.position().file(),
                "line", row.position().line());
    }

    private static Mapping flaw(ReportRow.Flaw flaw) {
        return Mapping.of(
                "id", flaw.advisory().id(),
                "severity", flaw.severity(),
                "certain", flaw.certain(),
                "summary", flaw.advisory().summary(),
                "source", flaw.advisory().source().url());
    }
}
