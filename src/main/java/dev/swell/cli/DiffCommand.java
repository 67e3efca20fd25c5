package dev.swell.cli;

import dev.swell.catalog.Catalog;
import dev.swell.plan.Plan;
import dev.swell.plan.Planner;
import dev.swell.plan.Setting;
import dev.swell.rules.Finding;
import dev.swell.spec.SpecFiles;
import dev.swell.upgrade.PlanDiff;
import dev.swell.yaml.Json;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code swell diff}. */
@Command(name = "diff", description = "Show what a change does, wave by wave, and whether it would be admitted.")
final class DiffCommand implements Callable<Integer> {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Parameters(index = "0", paramLabel = "OLD")
    Path old = Path.of(".");

    @Parameters(index = "1", arity = "0..1", paramLabel = "NEW")
    Path next = Path.of(".");

    @Option(names = "--format", description = "text or json.")
    String format = "text";

    @Override
    public Integer call() {
        List<Finding> findings = PlanDiff.of(plan(old), plan(next)).findings();
        PrintWriter out = command.commandLine().getOut();
        if (format.equals("json")) {
            out.print(Json.pretty(Findings.json(findings)));
        } else {
            Findings.text(findings, out);
        }
        return Finding.refuses(findings) ? Swell.REFUSED : 0;
    }

    private static Plan plan(Path path) {
        SpecFiles specs = SpecFiles.at(path).required();
        return new Planner(Catalog.builtIn(), Setting.local(specs.folder()))
                .plan(specs.files().get(0));
    }
}
