package dev.swell.cli;

import dev.swell.catalog.Catalog;
import dev.swell.plan.Fleet;
import dev.swell.plan.Planner;
import dev.swell.plan.Setting;
import dev.swell.render.PlainTree;
import dev.swell.render.Rendering;
import dev.swell.render.Roots;
import dev.swell.rules.Finding;
import dev.swell.spec.SpecFiles;
import dev.swell.yaml.BadInput;
import dev.swell.yaml.Position;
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

    @Parameters(arity = "0..1", paramLabel = "PATH", description = "A spec, or a folder of specs (default: here).")
    Path path = Path.of(".");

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
            converter = RepoPath.class,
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
        SpecFiles specs = Subject.specs(path);
        Setting setting = Setting.local(specs.folder());
        Planner planner = new Planner(Catalog.builtIn(), setting);
        if (out != null) {
            return write(planner, specs, out);
        } else if (!specs.fleet()) {
            return print(Rendering.of(planner.plan(specs.files().get(0)), component));
        } else if (!component.isEmpty()) {
            throw new BadInput(
                    Position.of(path.toString()),
                    "this is a fleet, and --component needs one cluster; name its spec, such as "
                            + specs.files().get(0));
        }
        List<Finding> findings = Fleet.listed().add(planner, specs.files()).findings();
        return print(new Rendering(
                Finding.refuses(findings) ? List.of() : Roots.of(specs.files(), setting, Roots.DEFAULT_PROJECT),
                findings));
    }

    private int print(Rendering rendering) {
        return Findings.print(rendering, verbose, command.commandLine());
    }

    private int write(Planner planner, SpecFiles specs, Path folder) {
        List<Finding> findings = Fleet.withMembers().add(planner, specs.files()).findings();
        Findings.aside(findings, verbose, command.commandLine());
        if (Finding.refuses(findings)) {
            command.commandLine().getErr().println("nothing was written");
            return Swell.REFUSED;
        }
        Optional<String> place = Optional.ofNullable(repoPath)
                .or(() -> PlainTree.locate(planner.plan(specs.files().get(0)).cluster(), folder));
        int count = new OutFolder(folder, Moves.RENAME)
                .replace(files ->
                        new PlainTree(folder, place.orElse(ASSUMED_PATH), files).write(planner, specs.files()));
        command.commandLine().getErr().println(Style.line("wrote " + Style.count(count, "file") + " to " + folder));
        if (place.isEmpty()) {
            command.commandLine()
                    .getErr()
                    .println("warning: that is outside the repository, where the Applications expect it at '"
                            + ASSUMED_PATH + "'; --repo-path says otherwise");
        }
        return 0;
    }
}
