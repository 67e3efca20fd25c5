package dev.swell.cli;

import dev.swell.catalog.Catalog;
import dev.swell.plan.Plan;
import dev.swell.plan.Planner;
import dev.swell.plan.Setting;
import dev.swell.render.Rendering;
import dev.swell.render.Roots;
import dev.swell.rules.Finding;
import dev.swell.spec.SpecFiles;
import dev.swell.yaml.BadInput;
import dev.swell.yaml.Position;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code swell generate}. */
@Command(name = "generate", description = "Print what the plugin gives Argo CD.")
final class GenerateCommand implements Callable<Integer> {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Parameters(
            arity = "0..1",
            paramLabel = "PATH",
            description = "A spec, a cluster's folder or a fleet's (default: here).")
    Path path = Path.of(".");

    @Option(names = "--component", paramLabel = "NAME", description = "Print this component's payload instead.")
    String component = "";

    @Override
    public Integer call() {
        SpecFiles specs = SpecFiles.at(path).required();
        Setting setting = Setting.local(specs.folder());
        Planner planner = new Planner(Catalog.builtIn(), setting);
        if (!specs.fleet()) {
            return Findings.print(Rendering.of(planner.plan(specs.files().get(0)), component), command.commandLine());
        } else if (!component.isEmpty()) {
            throw new BadInput(Position.of(path.toString()), "this is a fleet, and --component needs one cluster");
        }
        List<Finding> findings = planner.each(specs.files(), Plan::findings).stream()
                .flatMap(List::stream)
                .toList();
        return Findings.print(
                new Rendering(Roots.of(specs.files(), setting, Roots.DEFAULT_PROJECT), findings),
                command.commandLine());
    }
}
