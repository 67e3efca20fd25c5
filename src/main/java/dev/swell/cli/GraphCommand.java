package dev.swell.cli;

import dev.swell.argo.Repository;
import dev.swell.catalog.Catalog;
import dev.swell.graph.Dot;
import dev.swell.graph.Graph;
import dev.swell.graph.Listing;
import dev.swell.graph.Mermaid;
import dev.swell.graph.Page;
import dev.swell.plan.Planner;
import dev.swell.plan.Setting;
import dev.swell.spec.SpecFiles;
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
    enum Output {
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
    Output format = Output.TEXT;

    @Override
    public void run() {
        Subject subject = Subject.at(path);
        SpecFiles specs = subject.specs();
        Planner planner =
                new Planner(Catalog.builtIn(), Setting.local(specs.folder()).on(kubernetes));
        List<Graph> graphs = new ArrayList<>(planner.each(specs.files(), Graph::of));
        Repository repository = subject.repository();
        if (repository != null) {
            graphs.addAll(Graph.of(repository, kubernetes, !graphs.isEmpty()));
            command.commandLine().getErr().println(repository.coverage().line());
        }
        command.commandLine()
                .getOut()
                .print(
                        switch (format) {
                            case TEXT -> Listing.of(graphs);
                            case MERMAID -> Mermaid.of(graphs);
                            case DOT -> Dot.of(graphs);
                            case HTML -> Page.of(graphs);
                        });
    }
}
