package dev.swell.cli;

import dev.swell.catalog.Catalog;
import dev.swell.plan.Fleet;
import dev.swell.plan.Planner;
import dev.swell.plan.Setting;
import dev.swell.rules.Finding;
import dev.swell.spec.SpecFiles;
import dev.swell.version.Version;
import dev.swell.yaml.Problems;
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
@Command(name = "check", description = "Run the rules.")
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

    @Parameters(paramLabel = "PATH", description = "Specs, or folders of them (default: here).")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--kubernetes", paramLabel = "V", description = "Judge against this Kubernetes version.")
    @Nullable
    Version kubernetes;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default), json, sarif or github.")
    Output format = Output.TEXT;

    @Mixin
    Verdict verdict = new Verdict();

    @Override
    public Integer call() {
        Problems problems = new Problems();
        Fleet fleet = Fleet.withMembers();
        for (Path path : paths.isEmpty() ? List.of(Path.of(".")) : paths) {
            problems.attempt(() -> {
                SpecFiles specs = SpecFiles.at(path).required();
                return fleet.add(
                        new Planner(
                                Catalog.builtIn(), Setting.local(specs.folder()).on(kubernetes)),
                        specs.files());
            });
        }
        problems.throwIfAny();
        return report(fleet.findings(), "in " + Style.count(fleet.size(), "cluster"));
    }

    private int report(List<Finding> findings, String scope) {
        PrintWriter out = command.commandLine().getOut();
        switch (format) {
            case TEXT -> verdict.report(findings, scope, command.commandLine());
            case JSON -> Findings.json(findings, out);
            case SARIF -> new Annotations().sarif(findings, out);
            case GITHUB -> {
                new Annotations().github(findings, out);
                out.println(FindingsText.count(findings) + " " + scope);
            }
        }
        return verdict.exit(findings);
    }
}
