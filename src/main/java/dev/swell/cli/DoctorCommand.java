package dev.swell.cli;

import dev.swell.catalog.CatalogLoader;
import dev.swell.cli.workspace.WorkspaceReader;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.live.Diagnosis;
import dev.swell.live.Doctor;
import dev.swell.report.DiagnosisReport;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code swell doctor}. */
@Command(
        name = "doctor",
        description = "Find out whether a live Argo CD is fit for waves, and audit its Applications.",
        footer = {"%nExamples:", "  swell doctor", "  swell doctor clusters/acme --context hub"})
final class DoctorCommand implements Callable<Integer> {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Parameters(
            arity = "0..1",
            paramLabel = "PATH",
            description = "A spec, or a folder of specs, whose prerequisites to look for too.")
    @Nullable
    Path path;

    @Mixin
    KubeconfigOptions cluster = new KubeconfigOptions();

    @Option(
            names = {"-o", "--format"},
            paramLabel = "FORMAT",
            description = "text (default) or json.")
    OutputFormat format = OutputFormat.TEXT;

    @Mixin
    FindingOptions verdict = new FindingOptions();

    @Override
    public Integer call() {
        List<Plan> plans = List.of();
        if (path != null) {
            WorkspaceReader reader = new WorkspaceReader(CatalogLoader.load(), null);
            SpecFiles specs = reader.includedSpecs(path);
            plans = reader.planner(specs).plans(specs.files());
        }
        Doctor.Report report;
        try (KubeconfigOptions.Connection connection = cluster.connect()) {
            report = Doctor.examine(
                    CatalogLoader.load(),
                    connection.hub(),
                    connection.namespace(),
                    plans,
                    BuildInfo.version(),
                    Instant.now());
        }
        PrintWriter out = command.commandLine().getOut();
        if (format == OutputFormat.JSON) {
            DiagnosisReport.json(report, out);
        } else {
            DiagnosisReport.text(report, CommandOutput.style(command.commandLine()), out);
            verdict.report(report.findings(), "in the live Applications", command.commandLine());
        }
        boolean unfit = report.has(Diagnosis.Result.FAILED) || (verdict.strict && report.has(Diagnosis.Result.WARNING));
        return unfit ? SwellCommand.REFUSED : verdict.exit(report.findings());
    }
}
