package dev.swell.cli;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.CatalogFile;
import dev.swell.catalog.CatalogLoader;
import dev.swell.io.files.AtomicWriter;
import dev.swell.io.input.BadInput;
import dev.swell.report.TerminalStyle;
import dev.swell.tools.refresh.CatalogRefresh;
import dev.swell.version.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code swell catalog refresh}. */
@Command(
        name = "refresh",
        description = "Write a catalog file of the releases that the catalog lacks.",
        footer = {
            "%nExamples:",
            "  swell catalog refresh https://charts.jetstack.io --out catalog/cert-manager.yaml",
            "  swell catalog refresh widgets --catalog catalog --render --since 2.0.0 --out catalog/widgets-releases.yaml",
            "  swell catalog refresh --all --render --out catalog/releases.yaml"
        })
final class RefreshCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @ParentCommand
    CatalogCommand parent;

    @Parameters(
            paramLabel = "INDEX",
            description = "A Helm repository's index.yaml as a file or a URL, an oci:// address, or a component.")
    List<String> sources = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write to this file, replacing it, instead of printing.")
    @Nullable
    Path out;

    @Option(names = "--timeout", paramLabel = "DURATION", description = "How long a download may take (default: 60s).")
    Duration timeout = Duration.ofSeconds(60);

    @Option(names = "--render", description = "Render the new releases with helm, for their APIs and breaks.")
    boolean render;

    @Option(names = "--all", description = "Refresh every chart from its own repository.")
    boolean all;

    @Option(
            names = "--since",
            paramLabel = "VERSION",
            description = "Start at this release of one chart, even if the catalog has it or starts later.")
    @Nullable
    String since;

    @Mixin
    RenderOptions rendering = new RenderOptions();

    @Override
    public Integer call() {
        if (timeout.isZero()) {
            throw new ParameterException(spec.commandLine(), "--timeout must be at least 1s");
        } else if (all != sources.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "give either INDEX or --all");
        }
        Version first = since == null ? null : Version.tryParse(since);
        if (since != null && first == null) {
            throw new ParameterException(spec.commandLine(), "--since must be a version, such as 1.4.0");
        } else if (since != null && sources.size() != 1) {
            throw new ParameterException(spec.commandLine(), "--since is for one chart, so give one INDEX");
        }
        Catalog catalog = CatalogLoader.load(
                parent.files().stream().filter(file -> !isReplaced(file)).toList());
        CatalogRefresh refresh = new CatalogRefresh(catalog, rendering.tools(catalog, false), render, first, timeout);
        sources.forEach(refresh::from);
        boolean whole = !all
                || refresh.fromEveryRepository(
                        out != null && Files.exists(out) ? CatalogLoader.read(List.of(out)) : List.of());
        if (out == null) {
            spec.commandLine().getOut().print(refresh.text());
        } else {
            AtomicWriter.write(out, refresh.text());
            spec.commandLine().getErr().println(TerminalStyle.line("wrote " + out));
        }
        refresh.remarks().forEach(remark -> spec.commandLine().getErr().println(TerminalStyle.line(remark)));
        return whole ? 0 : SwellCommand.REFUSED;
    }

    /** What an earlier run wrote to the same file is not known yet, or this run would drop it. */
    private boolean isReplaced(CatalogFile file) {
        try {
            return out != null
                    && Files.exists(out)
                    && Files.isSameFile(out, Path.of(file.position().file()));
        } catch (IOException e) {
            throw BadInput.unreadable(file.position().file(), e);
        }
    }
}
