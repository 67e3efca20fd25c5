package dev.swell.cli;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.CatalogFile;
import dev.swell.catalog.CatalogLoader;
import dev.swell.catalog.charts.ChartIndex;
import dev.swell.io.files.AtomicWriter;
import dev.swell.io.files.TextFile;
import dev.swell.io.input.BadInput;
import dev.swell.report.TerminalStyle;
import dev.swell.tools.IndexDownload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code swell catalog refresh}. */
@Command(
        name = "refresh",
        description = "Write a catalog file of the releases in a Helm index that the catalog lacks.",
        footer = {"%nExamples:", "  swell catalog refresh https://charts.jetstack.io --out catalog/cert-manager.yaml"})
final class RefreshCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @ParentCommand
    CatalogCommand parent;

    @Parameters(paramLabel = "INDEX", description = "A Helm repository's index.yaml, as a file or a URL.")
    String index;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write to this file, replacing it, instead of printing.")
    @Nullable
    Path out;

    @Option(names = "--timeout", paramLabel = "DURATION", description = "How long a download may take (default: 60s).")
    Duration timeout = Duration.ofSeconds(60);

    @Override
    public void run() {
        if (timeout.isZero()) {
            throw new ParameterException(spec.commandLine(), "--timeout must be at least 1s");
        }
        Catalog catalog = CatalogLoader.load(
                parent.files().stream().filter(file -> !isReplaced(file)).toList());
        ChartIndex.Overlay overlay = read().overlay(catalog);
        if (out == null) {
            spec.commandLine().getOut().print(overlay.text());
        } else {
            AtomicWriter.write(out, overlay.text());
            spec.commandLine().getErr().println(TerminalStyle.line("wrote " + out));
        }
        overlay.remarks().forEach(spec.commandLine().getErr()::println);
    }

    private ChartIndex read() {
        return index.contains("://")
                ? IndexDownload.from(index, timeout)
                : ChartIndex.parse(TextFile.read(Path.of(index), ChartIndex.LIMITS), index, "");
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
