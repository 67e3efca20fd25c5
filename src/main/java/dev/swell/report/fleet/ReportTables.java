package dev.swell.report.fleet;

import dev.swell.cluster.fleet.FleetReport;
import dev.swell.cluster.fleet.ReportRow;
import dev.swell.report.DiffMarkdown;
import dev.swell.report.TerminalStyle;
import dev.swell.report.TextTable;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the text and the Markdown of a report both say: clusters that agree share a line.
 *
 * @param verbose whether long lists of clusters are shown whole
 */
public record ReportTables(FleetReport report, boolean verbose) {
    private static final int MOST_NAMES = 12;

    private record Section(String title, TextTable table) {}

    /** The dates, in a sentence. */
    static String dates(FleetReport report) {
        return (report.catalogDate().isEmpty() ? "" : "The catalog is as of " + report.catalogDate() + ". ")
                + "Dates are judged as of " + report.day() + ".";
    }

    static String summary(FleetReport report) {
        return TerminalStyle.count(report.clustersWith(row -> true), "cluster") + ": "
                + report.clustersWith(row -> !row.exposure().flaws().isEmpty()) + " with a known advisory, "
                + report.clustersWith(row -> row.life().isOver()) + " with something past its end of life"
                + (report.rows().stream().allMatch(row -> row.stage().isEmpty())
                        ? ""
                        : ", " + report.clustersWith(row -> row.drift().drifts()) + " unlike the stage ahead")
                + (report.kubernetes() == null
                        ? ""
                        : ", "
                                + report.clustersWith(
                                        row -> !row.kubernetes().reasons().isEmpty()) + " not ready for Kubernetes "
                                + report.kubernetes())
                + ".";
    }

    private List<Section> sections() {
        List<Section> sections = List.of(
                section(
                        "Versions",
                        List.of(
                                "COMPONENT",
                                "STAGE",
                                "VERSION",
                                "NEWEST",
                                "DRIFT",
                                "END OF LIFE",
                                "ADVISORIES",
                                "KUBERNETES " + report.kubernetes()),
                        row -> Stream.of(versions(row))),
                section(
                        "Advisories",
                        List.of("COMPONENT", "VERSION", "ID", "SEVERITY"),
                        row -> row.exposure().flaws().stream()
                                .map(flaw -> List.of(
                                        row.component(),
                                        row.version(),
                                        flaw.advisory().id(),
                                        flaw.severity() + (flaw.certain() ? "" : ", possibly")))),
                section(
                        "In the way of Kubernetes " + report.kubernetes(),
                        List.of("COMPONENT", "REASON"),
                        row -> row.kubernetes().reasons().stream().map(reason -> List.of(row.component(), reason))));
        return sections.stream()
                .filter(section -> !section.table().cells().isEmpty())
                .toList();
    }

    private static List<String> versions(ReportRow row) {
        ReportRow.Exposure exposure = row.exposure();
        return List.of(
                row.component(),
                row.stage(),
                row.version().isEmpty() ? "-" : row.version(),
                row.newest().isEmpty() ? "no data" : row.newest(),
                row.drift().words(),
                row.life().words(),
                exposure.flaws().isEmpty()
                        ? exposure.status().word()
                        : exposure.flaws().size() + " (below)",
                row.kubernetes().status().word());
    }

    private Section section(String title, List<String> header, Function<ReportRow, Stream<List<String>>> lines) {
        Map<List<String>, Set<String>> clusters = new LinkedHashMap<>();
        report.rows().stream()
                .sorted(Comparator.comparing(ReportRow::component))
                .forEach(row -> lines.apply(row)
                        .forEach(line -> clusters.computeIfAbsent(line, key -> new LinkedHashSet<>())
                                .add(row.cluster())));
        TextTable table = new TextTable(ending(header, "CLUSTERS"));
        clusters.forEach((line, names) -> table.add(ending(line, names(names))));
        return new Section(title, table);
    }

    private String names(Set<String> names) {
        return verbose || names.size() <= MOST_NAMES
                ? String.join(", ", names)
                : names.stream().limit(MOST_NAMES).collect(Collectors.joining(", ")) + " and "
                        + (names.size() - MOST_NAMES) + " more";
    }

    private static String[] ending(List<String> cells, String last) {
        return Stream.concat(cells.stream(), Stream.of(last)).toArray(String[]::new);
    }

    public String text(TerminalStyle style) {
        StringBuilder out = new StringBuilder(dates(report) + "\n");
        for (Section section : sections()) {
            out.append('\n').append(style.bold(section.title())).append('\n');
            section.table()
                    .lines()
                    .forEach(line -> out.append("  ").append(line).append('\n'));
        }
        return out + "\n" + style.bold(summary(report)) + "\n"
                + (report.notRead().isEmpty() ? "" : report.notRead() + "\n");
    }

    /** Cells are code, where users' text cannot link, format or mention anyone. */
    public String markdown() {
        StringBuilder out = new StringBuilder(
                "### Swell: " + summary(report) + "\n\n" + (dates(report) + " " + report.notRead()).strip() + "\n");
        for (Section section : sections()) {
            List<List<String>> cells = section.table().cells();
            out.append("\n#### " + section.title() + "\n\n| ")
                    .append(cells.get(0).stream()
                            .map(head -> head.charAt(0) + head.substring(1).toLowerCase(Locale.ROOT))
                            .collect(Collectors.joining(" | ")))
                    .append(" |\n|" + "---|".repeat(cells.get(0).size()) + "\n");
            cells.stream()
                    .skip(1)
                    .forEach(row -> out.append(
                            row.stream().map(DiffMarkdown::code).collect(Collectors.joining(" | ", "| ", " |\n"))));
        }
        return out.toString();
    }
}
