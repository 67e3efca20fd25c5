package dev.swell.cli;

import dev.swell.catalog.CatalogLoader;
import dev.swell.cli.workspace.Workspace;
import dev.swell.cli.workspace.WorkspaceReader;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.report.graph.GraphDot;
import dev.swell.report.graph.GraphHtml;
import dev.swell.report.graph.GraphMermaid;
import dev.swell.report.graph.GraphText;
import dev.swell.report.graph.WaveDiagram;
import dev.swell.repository.ScannedRepository;
import dev.swell.version.Version;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code swell graph}. It draws what the rules refuse as well, so findings do not change its exit code. */
@Command(
        name = "graph",
        description = "Show the waves, and why each edge exists.",
        footer = {"%nExamples:", "  swell graph clusters/home", "  swell graph clusters/home --format html > waves.html"
        })
final class GraphCommand implements Runnable {
    /** What it can write. */
    enum GraphFormat {
        TEXT,
        MERMAID,
        DOT,
        HTML
    }

    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Parameters(
            arity = "0..1",
            paramLabel = "PATH",
            description =
                    "A spec, a folder of specs or of hand-written Applications, or - for manifests on stdin (default: here).")
    Path path = Path.of(".");

    @Option(
            names = "--kubernetes",
            paramLabel = "VERSION",
            description = "Judge against this Kubernetes version (default: the spec's).")
    @Nullable
    Version kubernetes;

    @Option(
            names = {"-o", "--format"},
            paramLabel = "FORMAT",
            description = "text (default), mermaid, dot or html.")
    GraphFormat format = GraphFormat.TEXT;

    @Override
    public void run() {
        WorkspaceReader reader = new WorkspaceReader(CatalogLoader.load(), kubernetes);
        Workspace workspace = reader.at(path);
        SpecFiles specs = workspace.specs();
        List<WaveDiagram> graphs = new ArrayList<>(reader.planner(specs).each(specs.files(), WaveDiagram::of));
        ScannedRepository repository = workspace.repository();
        if (repository != null) {
            graphs.addAll(WaveDiagram.of(repository, kubernetes, !graphs.isEmpty()));
            command.commandLine().getErr().println(repository.coverage().line());
        }
        command.commandLine()
                .getOut()
                .print(
                        switch (format) {
                            case TEXT -> GraphText.of(graphs);
                            case MERMAID -> GraphMermaid.of(graphs);
                            case DOT -> GraphDot.of(graphs);
                            case HTML -> GraphHtml.of(graphs);
                        });
    }
}
