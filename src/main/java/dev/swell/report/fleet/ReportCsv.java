package dev.swell.report.fleet;

import dev.swell.cluster.fleet.FleetReport;
import dev.swell.cluster.fleet.ReportRow;
import dev.swell.report.TerminalStyle;
import java.io.PrintWriter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A row for each cluster and component, as RFC 4180 has it. */
public final class ReportCsv {
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\s\"]*[-=+@])");
    private static final List<String> HEADER = List.of(
            "cluster",
            "stage",
            "component",
            "version",
            "newest",
            "drift",
            "stageAhead",
            "versionAhead",
            "endOfLife",
            "endOfLifeDate",
            "advisories",
            "advisoryIds",
            "severities",
            "kubernetes",
            "kubernetesReasons",
            "file",
            "line",
            "asOf",
            "catalogDate");

    private ReportCsv() {}

    public static void write(FleetReport report, PrintWriter out) {
        line(HEADER, out);
        for (ReportRow row : report.rows()) {
            List<ReportRow.Flaw> flaws = row.exposure().flaws();
            line(
                    List.of(
                            row.cluster(),
                            row.stage(),
                            row.component(),
                            row.version(),
                            row.newest().isEmpty() ? "no data" : row.newest(),
                            row.drift().status().word(),
                            row.drift().stage(),
                            row.drift().version(),
                            row.life().status().word(),
                            row.life().date(),
                            row.exposure().status().word(),
                            flaws.stream().map(flaw -> flaw.advisory().id()).collect(Collectors.joining(" ")),
                            flaws.stream().map(ReportRow.Flaw::severity).collect(Collectors.joining(" ")),
                            row.kubernetes().status().word(),
                            String.join(". ", row.kubernetes().reasons()),
                            row.position().file(),
                            Integer.toString(row.position().line()),
                            report.day().toString(),
                            report.catalogDate()),
                    out);
        }
    }

    private static void line(List<String> cells, PrintWriter out) {
        out.print(cells.stream().map(ReportCsv::cell).collect(Collectors.joining(",", "", "\r\n")));
    }

    /** A spreadsheet runs a cell that starts as a formula does, quoted or not. Some also split cells at semicolons. */
    private static String cell(String raw) {
        String text = FORMULA.matcher(TerminalStyle.line(raw)).replaceAll("$1'");
        return text.chars().anyMatch(c -> ",;\"".indexOf(c) >= 0) ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
