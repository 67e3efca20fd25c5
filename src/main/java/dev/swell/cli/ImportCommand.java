package dev.swell.cli;

import dev.swell.catalog.CatalogLoader;
import dev.swell.change.importer.ImportResult;
import dev.swell.change.importer.Importer;
import dev.swell.cli.workspace.WorkspaceReader;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.files.AtomicWriter;
import dev.swell.io.files.FileTrees;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.yaml.Yaml;
import dev.swell.report.ImportText;
import dev.swell.report.TerminalStyle;
import dev.swell.repository.ScannedRepository;
import dev.swell.version.Version;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code swell import}. */
@Command(
        name = "import",
        description = "Write the spec that renders a root's hand-written Applications as they are.",
        footer = {"%nExamples:", "  swell import . --kubernetes 1.35 --out clusters/acme"})
final class ImportCommand implements Callable<Integer> {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Parameters(
            arity = "0..1",
            paramLabel = "PATH",
            description =
                    "A folder of hand-written Applications, a root's file, or - for manifests on stdin (default: here).")
    Path path = Path.of(".");

    @Option(
            names = "--root",
            paramLabel = "NAME",
            description = "The Application whose children to import (default: the only root).")
    String root = "";

    @Option(names = "--name", paramLabel = "NAME", description = "The cluster's name (default: the root's).")
    String name = "";

    @Option(names = "--kubernetes", paramLabel = "VERSION", description = "The cluster's Kubernetes version.")
    @Nullable
    Version kubernetes;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Write swell.yaml and root.yaml to this folder, instead of printing the spec.")
    @Nullable
    Path out;

    @Option(
            names = "--nested",
            description = "Also import the Applications of a nested app-of-apps, in waves that keep their order.")
    boolean nested;

    @Option(names = "--force", description = "Overwrite swell.yaml and root.yaml.")
    boolean force;

    @Override
    public Integer call() {
        ScannedRepository repository = new WorkspaceReader(CatalogLoader.load(), kubernetes).handWritten(path);
        RepositoryRoot boundary = new RepositoryRoot(repository.root());
        boolean inside = out != null && boundary.contains(out);
        ImportResult result = new Importer(repository.catalog(), repository, kubernetes)
                .run(root, name, out != null && inside ? boundary.relative(out) : ".", nested);
        PrintWriter err = command.commandLine().getErr();
        if (out == null) {
            command.commandLine().getOut().print(result.spec());
            command.commandLine().getOut().flush();
        } else {
            Map<String, String> files = new LinkedHashMap<>(Map.of(Spec.FILE_NAME, result.spec()));
            if (result.root().truthy()) {
                files.put(ImportResult.ROOT_FILE, Yaml.write(result.root()));
            }
            List<Path> paths = files.keySet().stream().map(out::resolve).toList();
            FileTrees.requireFree(paths, force);
            AtomicWriter.write(out, files);
            err.println(TerminalStyle.line(
                    "wrote " + paths.stream().map(Path::toString).collect(Collectors.joining(" and "))));
        }
        ImportText.write(result, err);
        if (!inside) {
            err.println("\nThe spec's paths count from the top of the repository, so it belongs there, as swell.yaml.");
        }
        if (out == null && result.root().truthy()) {
            err.print("This root adopts it:\n\n" + Yaml.write(result.root()).indent(2));
        }
        return 0;
    }
}
