package dev.swell.cli;

import dev.swell.cli.workspace.WorkspaceReader;
import dev.swell.cli.workspace.WorkspaceReport;
import dev.swell.cluster.fleet.FleetReport;
import dev.swell.report.fleet.ReportCsv;
import dev.swell.report.fleet.ReportHtml;
import dev.swell.report.fleet.ReportJson;
import dev.swell.report.fleet.ReportTables;
import dev.swell.version.Version;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code swell report}. */
@Command(
        name = "report",
        description = "List every cluster's versions, with drift, end of life and advisories.",
        footer = {"%nExamples:", "  swell report clusters", "  swell report . --kubernetes 1.36 --format html"})
final class ReportCommand implements Runnable {
    /** What it can write. */
    enum ReportFormat {
        TEXT,
        JSON,
        CSV,
        MARKDOWN,
        HTML
    }

    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Parameters(
            arity = "0..1",
            paramLabel = "PATH",
            description =
                    "A spec, a folder of specs or of hand-written Applications, or - for manifests on stdin (default: here).")
    Path path = Path.of(".");

    @Option(
            names = "--kubernetes",
            paramLabel = "VERSION",
            description = "Also say what is in the way of this Kubernetes version.")
    @Nullable
    Version kubernetes;

    @Option(
            names = "--as-of",
            paramLabel = "DAY",
            description = "Judge dates as of this day, such as 2026-09-30 (default: today).")
    LocalDate day = LocalDate.now(ZoneOffset.UTC);

    @CommandLine.Mixin
    KnowledgeOptions knowledge = new KnowledgeOptions();

    @Option(
            names = {"-o", "--format"},
            paramLabel = "FORMAT",
            description = "text (default), json, csv, markdown or html.")
    ReportFormat format = ReportFormat.TEXT;

    @Option(
            names = {"-v", "--verbose"},
            description = "Name every cluster, however many share a line.")
    boolean verbose;

    @Override
    public void run() {
        FleetReport report = WorkspaceReport.of(
                new WorkspaceReader(knowledge.catalog(), null)
                        .with(knowledge.clusters())
                        .with(knowledge.mirrors()),
                path,
                day,
                kubernetes);
        PrintWriter out = command.commandLine().getOut();
        switch (format) {
            case TEXT -> out.print(new ReportTables(report, verbose).text(CommandOutput.style(command.commandLine())));
            case MARKDOWN -> out.print(new ReportTables(report, verbose).markdown());
            case JSON -> ReportJson.write(report, out);
            case CSV -> ReportCsv.write(report, out);
            case HTML -> out.print(ReportHtml.of(report));
        }
    }
}
