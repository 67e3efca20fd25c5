package dev.swell.cli;

import dev.swell.catalog.Catalog;
import dev.swell.change.importer.ImportResult;
import dev.swell.change.importer.Importer;
import dev.swell.cli.workspace.Workspace;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.files.FileTrees;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Yaml;
import dev.swell.report.TerminalStyle;
import dev.swell.repository.ScannedRepository;
import dev.swell.version.Version;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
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

    @Option(names = "--force", description = "Overwrite swell.yaml and root.yaml.")
    boolean force;

    @Override
    public Integer call() {
        ScannedRepository repository = Workspace.handWritten(path);
        RepositoryRoot boundary = new RepositoryRoot(repository.root());
        boolean inside = out != null && boundary.contains(out);
        ImportResult result = new Importer(Catalog.builtIn(), repository, kubernetes)
                .run(root, name, out != null && inside ? boundary.relative(out) : ".");
        PrintWriter err = command.commandLine().getErr();
        if (out == null) {
            command.commandLine().getOut().print(result.spec());
            command.commandLine().getOut().flush();
        } else {
            Map<Path, String> files = new LinkedHashMap<>(Map.of(out.resolve(Spec.FILE_NAME), result.spec()));
            if (result.root().truthy()) {
                files.put(out.resolve(ImportResult.ROOT_FILE), Yaml.write(result.root()));
            }
            write(out, files);
            err.println(TerminalStyle.line("wrote "
                    + String.join(
                            " and ", files.keySet().stream().map(Path::toString).toList())));
        }
        report(result, err);
        result.warnings().forEach(warning -> err.println("\n" + TerminalStyle.line("warning: " + warning)));
        if (!inside) {
            err.println("\nThe spec's paths count from the top of the repository, so it belongs there, as swell.yaml.");
        }
        if (out == null && result.root().truthy()) {
            err.print("This root adopts it:\n\n" + Yaml.write(result.root()).indent(2));
        }
        return 0;
    }

    /** Every file is written whole before any takes its name. */
    private void write(Path folder, Map<Path, String> files) {
        FileTrees.requireFree(files.keySet(), force);
        try {
            Files.createDirectories(folder.toAbsolutePath());
            Path scratch = Files.createTempDirectory(folder.toAbsolutePath(), ".swell-import-");
            try {
                for (Map.Entry<Path, String> file : files.entrySet()) {
                    Files.writeString(
                            scratch.resolve(file.getKey().getFileName()),
                            file.getValue(),
                            StandardOpenOption.CREATE_NEW);
                }
                for (Path file : files.keySet()) {
                    Files.move(scratch.resolve(file.getFileName()), file, StandardCopyOption.ATOMIC_MOVE);
                }
            } finally {
                FileTrees.delete(scratch);
            }
        } catch (IOException e) {
            throw new BadInput(Position.of(folder.toString()), "cannot be written: " + FileTrees.why(e));
        }
    }

    private static void report(ImportResult result, PrintWriter err) {
        int count = result.imported().size();
        err.println(
                "Imported " + TerminalStyle.count(count, "Application")
                        + ". Rendered again, each has the same name, project, destination, source, release, values, sync policy and wave.");
        section(
                "What is different",
                result.differences().entrySet().stream()
                        .map(one -> one.getKey() + ": "
                                + (one.getValue().size() == count ? "all" : String.join(", ", one.getValue())))
                        .toList(),
                err);
        section("What the spec adds", result.notes(), err);
        section(
                "What stays as it is",
                result.staying().stream()
                        .map(item -> item.position() + ": " + item.name() + ": " + item.reason())
                        .toList(),
                err);
        section(
                "What the spec replaces, to delete once the new root has synced",
                result.imported().stream()
                        .map(item -> item.position() + ": " + item.name())
                        .toList(),
                err);
    }

    private static void section(String title, List<String> lines, PrintWriter err) {
        if (!lines.isEmpty()) {
            err.println("\n" + title + ":");
            lines.forEach(line -> err.println("  " + TerminalStyle.line(line)));
        }
    }
}
