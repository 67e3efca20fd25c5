package dev.swell.cli;

import dev.swell.argo.Coverage;
import dev.swell.argo.Repository;
import dev.swell.catalog.Catalog;
import dev.swell.plan.Fleet;
import dev.swell.plan.Planner;
import dev.swell.plan.Setting;
import dev.swell.render.PayloadObjects;
import dev.swell.rules.Finding;
import dev.swell.spec.SpecFiles;
import dev.swell.version.Version;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Problems;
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
    enum Output {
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
    Output format = Output.TEXT;

    @Mixin
    Verdict verdict = new Verdict();

    @Override
    public Integer call() {
        Problems problems = new Problems();
        Fleet fleet = Fleet.withMembers();
        List<Repository> repositories = new ArrayList<>();
        for (Path path : paths.isEmpty() ? List.of(Path.of(".")) : paths) {
            problems.attempt(() -> {
                Subject subject = Subject.at(path);
                Optional.ofNullable(subject.repository()).ifPresent(repositories::add);
                SpecFiles specs = subject.specs();
                return fleet.add(
                        new Planner(
                                Catalog.builtIn(), Setting.local(specs.folder()).on(kubernetes)),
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
        Coverage coverage = repositories.stream().map(Repository::coverage).reduce(Coverage.NONE, Coverage::plus);
        String scope = Stream.of(
                        Style.count(fleet.size(), "cluster"), Style.count(coverage.applications(), "Application"))
                .filter(count -> !count.startsWith("0 "))
                .collect(Collectors.joining(" and ", "in ", ""));
        return report(findings, scope, coverage);
    }

    private int report(List<Finding> findings, String scope, Coverage coverage) {
        PrintWriter out = command.commandLine().getOut();
        boolean handWritten = !coverage.equals(Coverage.NONE);
        if (format == Output.TEXT && verdict.verbose) {
            coverage.skipped().forEach(skipped -> out.println(Style.line(skipped.toString())));
        }
        switch (format) {
            case TEXT -> verdict.report(findings, scope, command.commandLine());
            case JSON -> Findings.json(findings, handWritten ? coverage.json() : Mapping.EMPTY, out);
            case SARIF -> new Annotations().sarif(findings, out);
            case GITHUB -> {
                new Annotations().github(findings, out);
                out.println(FindingsText.count(findings) + " " + scope);
            }
        }
        if (handWritten && (format == Output.TEXT || format == Output.GITHUB)) {
            out.println(coverage.line());
        }
        return verdict.exit(findings);
    }
}
