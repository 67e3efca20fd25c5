package dev.swell.cli;

import dev.swell.catalog.Catalog;
import dev.swell.plan.Plan;
import dev.swell.plan.Planner;
import dev.swell.plan.Setting;
import dev.swell.rules.Finding;
import dev.swell.spec.SpecFiles;
import dev.swell.version.Version;
import dev.swell.yaml.Json;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code swell check}. */
@Command(name = "check", description = "Run the rules.")
final class CheckCommand implements Callable<Integer> {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Parameters(paramLabel = "PATH", description = "Specs, or folders of them (default: here).")
    List<Path> paths = List.of(Path.of("."));

    @Option(names = "--kubernetes", paramLabel = "V", description = "Judge against this Kubernetes version.")
    @Nullable
    Version kubernetes;

    @Option(names = "--strict", description = "Fail on warnings too.")
    boolean strict;

    @Option(names = "--format", description = "text or json.")
    String format = "text";

    @Override
    public Integer call() {
        List<Finding> findings = new ArrayList<>();
        for (Path path : paths) {
            SpecFiles specs = SpecFiles.at(path).required();
            new Planner(Catalog.builtIn(), Setting.local(specs.folder()).on(kubernetes))
                    .each(specs.files(), Plan::findings)
                    .forEach(findings::addAll);
        }
        PrintWriter out = command.commandLine().getOut();
        if (format.equals("json")) {
            out.print(Json.pretty(Findings.json(findings)));
        } else {
            Findings.text(findings, out);
        }
        return Finding.refuses(findings) || (strict && !findings.isEmpty()) ? Swell.REFUSED : 0;
    }
}
