package dev.swell.cli;

import dev.swell.catalog.Catalog;
import dev.swell.cli.workspace.Workspace;
import dev.swell.cluster.fleet.FleetCheck;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.cluster.render.PayloadObjects;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.Mapping;
import dev.swell.report.CodeHostReport;
import dev.swell.report.FindingsJson;
import dev.swell.report.FindingsText;
import dev.swell.report.TerminalStyle;
import dev.swell.repository.Coverage;
import dev.swell.repository.ScannedRepository;
import dev.swell.rules.Finding;
import dev.swell.version.Version;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
        Problems problems = new Problems();
        FleetCheck fleet = FleetCheck.withMembers();
        List<ScannedRepository> repositories = new ArrayList<>();
        for (Path path : paths.isEmpty() ? List.of(Path.of(".")) : paths) {
            problems.attempt(() -> {
                Workspace subject = Workspace.at(path);
                Optional.ofNullable(subject.repository()).ifPresent(repositories::add);
                SpecFiles specs = subject.specs();
                return fleet.add(
                        new Planner(
                                Catalog.builtIn(),
                                SpecEnvironment.local(specs.folder()).on(kubernetes)),
                        specs.files(),
                        plan -> {
                            PayloadObjects.checkFolders(plan);
                            return plan.findings();
                        });
            });
        }
        problems.throwIfAny();
        List<Finding> handWritten = new ArrayList<>();
        repositories.forEach(repository -> handWritten.addAll(repository.check(kubernetes)));
        List<Finding> findings = Stream.concat(
                        fleet.findings().stream(), handWritten.stream().distinct())
                .sorted(Finding.ORDER)
                .toList();
        Coverage coverage =
                repositories.stream().map(ScannedRepository::coverage).reduce(Coverage.NONE, Coverage::plus);
        String scope = Stream.of(
                        TerminalStyle.count(fleet.size(), "cluster"),
                        TerminalStyle.count(coverage.applications(), "Application"))
                .filter(count -> !count.startsWith("0 "))
                .collect(Collectors.joining(" and ", "in ", ""));
        return report(findings, scope, coverage);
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
