package dev.swell.cli;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.CatalogLoader;
import dev.swell.change.scaffold.SpecScaffold;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.cluster.spec.GitLocation;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.files.AtomicWriter;
import dev.swell.io.files.FileTrees;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.report.TerminalStyle;
import dev.swell.tools.Git;
import dev.swell.version.Version;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code swell init}. */
@Command(
        name = "init",
        description = "Write a commented spec and its root Application.",
        footer = {
            "%nExamples:",
            "  swell init clusters/home --kubernetes 1.35 --component cert-manager,keda",
            "  swell init clusters/acme --blueprint aws-management --input region=eu-west-1"
        })
final class InitCommand implements Callable<Integer> {
    private static final String ROOT_FILE = "root.yaml";

    /** A cluster's name starts every Application's, which has a limit. */
    private static final int LONGEST_GUESSED_NAME = 20;

    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Parameters(arity = "0..1", paramLabel = "DIR", description = "The cluster's folder (default: here).")
    Path folder = Path.of(".");

    @Option(names = "--name", paramLabel = "NAME", description = "The cluster's name (default: the folder's).")
    @Nullable
    String name;

    @Option(
            names = "--blueprint",
            paramLabel = "NAME",
            description = "Start from this blueprint; swell catalog lists them.")
    String blueprint = "";

    @Option(
            names = "--kubernetes",
            paramLabel = "VERSION",
            description = "The cluster's Kubernetes version (default: the newest that fits).")
    @Nullable
    Version kubernetes;

    @Option(
            names = "--component",
            paramLabel = "NAME[=VERSION]",
            split = ",",
            hideParamSyntax = true,
            description = "Add a component. Repeatable, or use commas.")
    List<String> components = new ArrayList<>();

    @Option(
            names = "--input",
            paramLabel = "NAME=VALUE",
            description = "Set an input. A list or a mapping is YAML. Repeatable.")
    Map<String, String> inputs = new LinkedHashMap<>();

    @Option(names = "--repo-url", paramLabel = "URL", description = "The repository (default: the git remote).")
    @Nullable
    String repoUrl;

    @Option(
            names = "--repo-path",
            paramLabel = "PATH",
            converter = RepoPathConverter.class,
            description = "DIR's path in the repository (default: as in this checkout).")
    @Nullable
    String repoPath;

    @Option(names = "--revision", paramLabel = "REV", description = "What Argo CD follows (default: HEAD).")
    String revision = "";

    @Option(names = "--force", description = "Overwrite swell.yaml and root.yaml.")
    boolean force;

    @Override
    public Integer call() {
        Path spec = folder.resolve(Spec.FILE_NAME).normalize();
        Path root = folder.resolve(ROOT_FILE).normalize();
        FileTrees.requireFree(List.of(spec, root), force);
        Catalog catalog = CatalogLoader.load();
        SpecScaffold.ScaffoldOptions start = new SpecScaffold(
                        catalog, name == null ? guessedName() : name, blueprint, kubernetes, gitops(), chosen(), inputs)
                .start(new Planner(catalog, SpecEnvironment.local(folder)), spec);
        if (start.plan().refused()) {
            CommandOutput.toStderr(start.errors(), false, command.commandLine());
            command.commandLine().getErr().println("nothing was written; --component NAME[=VERSION] adds or pins one");
            return SwellCommand.REFUSED;
        }
        AtomicWriter.write(folder, Map.of(Spec.FILE_NAME, start.spec(), ROOT_FILE, start.root()));
        CommandOutput.toStderr(start.plan().findings(), false, command.commandLine());
        PrintWriter out = command.commandLine().getOut();
        out.println(TerminalStyle.line("wrote " + spec + " and " + root));
        if (!start.guessed().isEmpty()) {
            out.println("replace the examples in " + String.join(", ", start.guessed())
                    + (start.guessed().contains("spec.gitops.repoURL") ? ", and the URL in " + ROOT_FILE : ""));
        }
        out.println(TerminalStyle.line("next: swell check " + spec + ", commit and push"));
        out.println(TerminalStyle.line("then, where Argo CD runs with Swell's plugin: kubectl apply -f " + root));
        return 0;
    }

    private Map<String, String> chosen() {
        Map<String, String> chosen = new LinkedHashMap<>();
        for (String given : components.isEmpty() && blueprint.isEmpty() ? Catalog.starters() : components) {
            String[] parts = given.split("=", 2);
            chosen.put(parts[0].strip(), parts.length == 1 ? "" : parts[1].strip());
        }
        return chosen;
    }

    private String guessedName() {
        String guess = String.valueOf(folder.toAbsolutePath().normalize().getFileName())
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        return guess.isEmpty() || guess.equals("default") || guess.length() > LONGEST_GUESSED_NAME
                ? "my-cluster"
                : guess;
    }

    private GitLocation gitops() {
        RepositoryRoot checkout = RepositoryRoot.checkout(folder);
        RepositoryRoot here = checkout != null ? checkout : new RepositoryRoot(Path.of(""));
        return new GitLocation(
                repoUrl != null ? repoUrl : checkout == null ? "" : new Git(checkout.root()).remote(),
                repoPath != null ? repoPath : here.contains(folder) ? here.relative(folder) : ".",
                revision);
    }
}
