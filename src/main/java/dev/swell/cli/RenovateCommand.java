package dev.swell.cli;

import dev.swell.catalog.CatalogLoader;
import dev.swell.cli.workspace.WorkspaceReader;
import dev.swell.cluster.fleet.FleetPins;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.io.yaml.Json;
import dev.swell.report.TerminalStyle;
import dev.swell.report.fleet.RenovateConfig;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code swell renovate}. */
@Command(
        name = "renovate",
        description = "Print a Renovate configuration that updates the first stage's versions, a stop at a time.",
        footer = {"%nExamples:", "  swell renovate > renovate.json"})
final class RenovateCommand implements Runnable {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Parameters(arity = "0..1", paramLabel = "PATH", description = "A spec, or a folder of specs (default: here).")
    Path path = Path.of(".");

    @Override
    public void run() {
        WorkspaceReader reader = new WorkspaceReader(CatalogLoader.load(), null);
        SpecFiles specs = reader.includedSpecs(path);
        SpecEnvironment environment = SpecEnvironment.local(specs.folder());
        FleetPins pins = FleetPins.of(reader.planner(specs), specs, environment.boundary(specs.folder(), ""));
        CommandLine terminal = command.commandLine();
        pins.leftAlone().forEach(pin -> terminal.getErr()
                .println(TerminalStyle.line(pin.position() + ": warning: " + pin.message())));
        terminal.getOut().print(Json.pretty(RenovateConfig.of(pins)));
    }
}
