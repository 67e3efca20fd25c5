package dev.swell.report.fleet;

import dev.swell.cluster.fleet.FleetReport;
import dev.swell.cluster.fleet.ReportRow;
import dev.swell.io.files.TextFile;
import dev.swell.report.Html;
import dev.swell.report.TerminalStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A matrix of clusters and components, as one page that loads nothing and lets no script run but its own. */
public final class ReportHtml {
    private static final String PAGE = TextFile.resource("report/report.html");
    private static final String STYLE = TextFile.resource("report/report.css");
    private static final String SCRIPT = TextFile.resource("report/report.js");

    /** What the matrix can be narrowed to. */
    private enum Flag {
        OUTDATED("not the newest version"),
        DRIFT("unlike the stage ahead"),
        ENDED("past end of life"),
        ADVISORY("with an advisory"),
        UNKNOWN("no data on advisories"),
        KUBERNETES("in the way of Kubernetes");

        private final String label;

        Flag(String label) {
            this.label = label;
        }

        boolean marks(ReportRow row) {
            return switch (this) {
                case OUTDATED -> row.outdated();
                case DRIFT -> row.drift().drifts();
                case ENDED -> row.life().isOver();
                case ADVISORY -> !row.exposure().flaws().isEmpty();
                case UNKNOWN -> row.exposure().status() == ReportRow.Status.NO_DATA;
                case KUBERNETES -> !row.kubernetes().reasons().isEmpty();
            };
        }
    }

    private ReportHtml() {}

    public static String of(FleetReport report) {
        String stages = report.rows().stream()
                .map(ReportRow::stage)
                .filter(stage -> !stage.isEmpty())
                .distinct()
                .map(stage -> option(stage, stage))
                .collect(Collectors.joining());
        String flags = Stream.of(Flag.values())
                .filter(flag -> flag != Flag.KUBERNETES || report.kubernetes() != null)
                .map(flag -> option(flag.name(), flag.label))
                .collect(Collectors.joining());
        String summary = ReportTables.summary(report) + " " + ReportTables.dates(report) + " " + report.notRead();
        return String.format(
                Locale.ROOT,
                PAGE,
                Html.hash(SCRIPT),
                STYLE,
                text(summary.strip()),
                stages,
                flags,
                matrix(report),
                SCRIPT);
    }

    private static String option(String value, String label) {
        return "<option value=\"" + text(value) + "\">" + text(label) + "</option>";
    }

    private static String matrix(FleetReport report) {
        Map<String, String> newest = new TreeMap<>();
        Map<List<String>, Map<String, List<ReportRow>>> clusters = new LinkedHashMap<>();
        for (ReportRow row : report.rows()) {
            newest.merge(row.component(), row.newest(), (first, later) -> first.isEmpty() ? later : first);
            clusters.computeIfAbsent(List.of(row.cluster(), row.stage()), key -> new HashMap<>())
                    .computeIfAbsent(row.component(), key -> new ArrayList<>())
                    .add(row);
        }
        StringBuilder out = new StringBuilder("<thead><tr><th scope=\"col\">Cluster</th>");
        newest.forEach((component, version) -> out.append("<th scope=\"col\">" + text(component)
                + note("", "newest: " + (version.isEmpty() ? "no data" : version), "") + "</th>"));
        out.append("</tr></thead>\n<tbody>\n");
        clusters.forEach((cluster, rows) -> {
            out.append("<tr data-stage=\"" + text(cluster.get(1)) + "\"><th scope=\"row\">" + text(cluster.get(0))
                    + note("", cluster.get(1), "") + "</th>");
            newest.keySet().forEach(component -> out.append(cell(rows.getOrDefault(component, List.of()))));
            out.append("</tr>\n");
        });
        return out.append("</tbody>\n").toString();
    }

    /** Hand-written Applications in two namespaces can share a name, and so a cell. */
    private static String cell(List<ReportRow> rows) {
        if (rows.isEmpty()) {
            return "<td></td>";
        }
        String words = rows.stream()
                .flatMap(row -> Stream.concat(
                        Stream.of(row.cluster(), row.stage(), row.component(), row.version()),
                        row.exposure().flaws().stream().map(ReportRow.Flaw::words)))
                .collect(Collectors.joining(" "));
        String flags = Stream.of(Flag.values())
                .filter(flag -> rows.stream().anyMatch(flag::marks))
                .map(Flag::name)
                .collect(Collectors.joining(" "));
        return "<td data-words=\"" + text(words.toLowerCase(Locale.ROOT)) + "\" data-flags=\"" + flags + "\">"
                + rows.stream().map(ReportHtml::facts).collect(Collectors.joining()) + "</td>";
    }

    private static String facts(ReportRow row) {
        StringBuilder out =
                new StringBuilder("<div title=\"" + text(row.position().toString()) + "\">"
                        + text(row.version().isEmpty() ? "no version" : row.version()) + "</div>");
        if (row.drift().drifts()) {
            out.append(note("warning", row.drift().words(), ""));
        }
        if (!row.version().isEmpty() || row.life().isOver()) {
            boolean unknown = row.life().status() == ReportRow.Status.NO_DATA;
            out.append(note(
                    row.life().isOver() ? "warning" : "",
                    (unknown ? "end of life: " : "") + row.life().words(),
                    row.life().source()));
            out.append(
                    row.exposure().flaws().isEmpty()
                            ? note("", "advisories: " + row.exposure().status().word(), "")
                            : "");
        }
        for (ReportRow.Flaw flaw : row.exposure().flaws()) {
            out.append(note(
                    flaw.advisory().serious() ? "error" : "warning",
                    flaw.words(),
                    flaw.advisory().source().url()));
        }
        ReportRow.Obstacle obstacle = row.kubernetes();
        obstacle.reasons()
                .forEach(reason -> out.append(
                        note(obstacle.status() == ReportRow.Status.BLOCKS ? "error" : "warning", reason, "")));
        return out + (obstacle.status() == ReportRow.Status.NO_DATA ? note("", "Kubernetes support: no data", "") : "");
    }

    private static String note(String kind, String words, String url) {
        String shown = Html.isWebPage(url)
                ? "<a href=\"" + text(url) + "\" rel=\"noreferrer\">" + text(words) + "</a>"
                : text(words);
        return "<small" + (kind.isEmpty() ? "" : " class=\"" + kind + "\"") + ">" + shown + "</small>";
    }

    private static String text(String text) {
        return Html.escaped(TerminalStyle.line(text));
    }
}
