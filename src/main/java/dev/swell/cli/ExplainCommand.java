package dev.swell.cli;

import dev.swell.catalog.CatalogLoader;
import dev.swell.cli.workspace.WorkspaceReader;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.cluster.spec.Spec;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Json;
import dev.swell.report.SpecExplanation;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code swell explain}. */
@Command(
        name = "explain",
        description = "Show a cluster's spec over its layers, and the file that each value came from.",
        footer = {"%nExamples:", "  swell explain clusters/prod-eu"})
final class ExplainCommand implements Runnable {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Parameters(arity = "0..1", paramLabel = "PATH", description = "A spec, or its folder (default: here).")
    Path path = Path.of(".");

    @Option(
            names = {"-o", "--format"},
            paramLabel = "FORMAT",
            description = "text (default) or json.")
    OutputFormat format = OutputFormat.TEXT;

    @Override
    public void run() {
        WorkspaceReader reader = new WorkspaceReader(CatalogLoader.load(), null);
        SpecFiles specs = reader.includedSpecs(path);
        if (specs.files().size() > 1) {
            throw new BadInput(
                    Position.of(path.toString()),
                    "this is a fleet, and explain shows one cluster; name its spec, such as "
                            + specs.files().get(0));
        }
        SpecEnvironment environment = SpecEnvironment.local(specs.folder());
        Spec spec = reader.planner(specs).spec(specs.files().get(0));
        SpecExplanation explanation = new SpecExplanation(spec, environment.gitops(spec));
        command.commandLine()
                .getOut()
                .print(
                        format == OutputFormat.JSON
                                ? Json.pretty(explanation.json())
                                : explanation.text(CommandOutput.style(command.commandLine())));
    }
}
