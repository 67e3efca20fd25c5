package dev.swell.cli;

import dev.swell.catalog.CatalogLoader;
import dev.swell.cli.workspace.WorkspaceReader;
import dev.swell.cluster.fleet.FleetCheck;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.cluster.render.PluginFreeTree;
import dev.swell.cluster.render.RenderResult;
import dev.swell.cluster.render.RootApplications;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.io.files.AtomicRenames;
import dev.swell.io.files.GeneratedFolder;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.report.TerminalStyle;
import dev.swell.rules.Finding;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** {@code swell generate}. */
@Command(
        name = "generate",
        description = "Print what the plugin gives Argo CD, or write it as plain files.",
        footer = {"%nExamples:", "  swell generate clusters/home", "  swell generate clusters --out rendered"})
final class GenerateCommand implements Callable<Integer> {
    /** Where a tree that is written outside the repository is taken to go. */
    private static final String ASSUMED_PATH = "rendered";

    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Parameters(
            arity = "0..1",
            defaultValue = ".",
            paramLabel = "PATH",
            description = "A spec, or a folder of specs (default: here).")
    Path path;

    @Option(
            names = "--component",
            paramLabel = "NAME",
            description = "Print the payload of a component that has no chart, such as cert-issuers.")
    String component = "";

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Write every cluster and payload to this folder, as files that need no plugin.")
    @Nullable
    Path out;

    @Option(
            names = "--repo-path",
            paramLabel = "PATH",
            converter = RepoPathConverter.class,
            description = "DIR's path in the repository (default: as in this checkout).")
    @Nullable
    String repoPath;

    @Option(
            names = {"-v", "--verbose"},
            description = "Show every finding in full.")
    boolean verbose;

    @Override
    public Integer call() {
        if (out != null && !component.isEmpty()) {
            throw new ParameterException(
                    command.commandLine(), "--out writes every payload, so it takes no --component");
        } else if (out == null && repoPath != null) {
            throw new ParameterException(command.commandLine(), "--repo-path says where --out goes, and needs it");
        } else if (out != null && out.toString().isEmpty()) {
            throw new ParameterException(command.commandLine(), "--out needs a folder");
        }
        SpecFiles specs = WorkspaceReader.specs(path);
        SpecEnvironment setting = SpecEnvironment.local(specs.folder());
        Planner planner = new Planner(CatalogLoader.load(), setting);
        if (out != null) {
            return write(planner, specs, out);
        } else if (!specs.fleet()) {
            return print(RenderResult.of(planner.plan(specs.files().get(0)).withNewRulesAsWarnings(), component));
        } else if (!component.isEmpty()) {
            throw new BadInput(
                    Position.of(path.toString()),
                    "this is a fleet, and --component needs one cluster; name its spec, such as "
                            + specs.files().get(0));
        }
        List<Finding> findings = FleetCheck.listed()
                .add(planner, specs.files(), GenerateCommand::findings)
                .findings();
        return print(new RenderResult(
                Finding.refuses(findings)
                        ? List.of()
                        : RootApplications.of(
                                specs.files(), CatalogLoader.load(), setting, RootApplications.DEFAULT_PROJECT),
                findings));
    }

    private static List<Finding> findings(Plan plan) {
        return plan.withNewRulesAsWarnings().findings();
    }

    private int print(RenderResult rendering) {
        return CommandOutput.print(rendering, verbose, command.commandLine());
    }

    private int write(Planner planner, SpecFiles specs, Path folder) {
        List<Finding> findings = FleetCheck.withMembers()
                .add(planner, specs.files(), GenerateCommand::findings)
                .findings();
        CommandOutput.toStderr(findings, verbose, command.commandLine());
        if (Finding.refuses(findings)) {
            command.commandLine().getErr().println("nothing was written");
            return SwellCommand.REFUSED;
        }
        Optional<String> place = Optional.ofNullable(repoPath)
                .or(() -> PluginFreeTree.locate(
                        planner.plan(specs.files().get(0))
                                .withNewRulesAsWarnings()
                                .cluster(),
                        folder));
        int count = new GeneratedFolder(folder, AtomicRenames.RENAME)
                .replace(files ->
                        new PluginFreeTree(folder, place.orElse(ASSUMED_PATH), files).write(planner, specs.files()));
        command.commandLine()
                .getErr()
                .println(TerminalStyle.line("wrote " + TerminalStyle.count(count, "file") + " to " + folder));
        if (place.isEmpty()) {
            command.commandLine()
                    .getErr()
                    .println("warning: that is outside the repository, where the Applications expect it at '"
                            + ASSUMED_PATH + "'; --repo-path says otherwise");
        }
        return 0;
    }
}
