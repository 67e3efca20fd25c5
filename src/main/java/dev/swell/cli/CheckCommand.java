package dev.swell.cli;

import dev.swell.catalog.CatalogLoader;
import dev.swell.cli.workspace.WorkspaceCheck;
import dev.swell.cli.workspace.WorkspaceReader;
import dev.swell.io.yaml.Mapping;
import dev.swell.report.CodeHostReport;
import dev.swell.report.FindingsJson;
import dev.swell.report.FindingsText;
import dev.swell.report.TerminalStyle;
import dev.swell.repository.Coverage;
import dev.swell.rules.Finding;
import dev.swell.version.Version;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code swell check}. */
@Command(
        name = "check",
        description = "Find wrong orders and clashing versions in specs or hand-written Applications.",
        footer = {
            "%nExamples:",
            "  swell check clusters/home",
            "  swell check . --kubernetes 1.35 --format github",
            "  helm template apps | swell check -"
        })
final class CheckCommand implements Callable<Integer> {
    /** What it can write. */
    enum CheckFormat {
        TEXT,
        JSON,
        SARIF,
        GITHUB
    }

    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Parameters(
            paramLabel = "PATH",
            description =
                    "A spec, a folder of specs or of hand-written Applications, or - for manifests on stdin (default: here).")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = "--kubernetes",
            paramLabel = "VERSION",
            description = "Judge against this Kubernetes version (default: the spec's).")
    @Nullable
    Version kubernetes;

    @Option(
            names = {"-o", "--format"},
            paramLabel = "FORMAT",
            description = "text (default), json, sarif or github.")
    CheckFormat format = CheckFormat.TEXT;

    @Mixin
    FindingOptions verdict = new FindingOptions();

    @Override
    public Integer call() {
        WorkspaceCheck check = WorkspaceCheck.of(
                new WorkspaceReader(CatalogLoader.load(), kubernetes), paths.isEmpty() ? List.of(Path.of(".")) : paths);
        return report(check.findings(), check.scope(), check.coverage());
    }

    private int report(List<Finding> findings, String scope, Coverage coverage) {
        PrintWriter out = command.commandLine().getOut();
        boolean handWritten = !coverage.equals(Coverage.NONE);
        if (format == CheckFormat.TEXT && verdict.verbose) {
            coverage.skipped().forEach(skipped -> out.println(TerminalStyle.line(skipped.toString())));
        }
        switch (format) {
            case TEXT -> verdict.report(findings, scope, command.commandLine());
            case JSON -> FindingsJson.write(findings, handWritten ? coverage.json() : Mapping.EMPTY, out);
            case SARIF -> new CodeHostReport().sarif(findings, BuildInfo.version(), out);
            case GITHUB -> {
                new CodeHostReport().github(findings, out);
                out.println(FindingsText.count(findings) + " " + scope);
            }
        }
        if (handWritten && (format == CheckFormat.TEXT || format == CheckFormat.GITHUB)) {
            out.println(coverage.line());
        }
        return verdict.exit(findings);
    }
}
