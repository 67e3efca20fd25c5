package dev.swell.cli;

import dev.swell.catalog.Catalog;
import dev.swell.tools.ProcessRunner;
import dev.swell.tools.fetch.CacheFolder;
import dev.swell.tools.fetch.FetchOptions;
import dev.swell.tools.render.RenderTools;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** A mixin for commands that open charts: where the charts come from, and how long a program may take. */
final class RenderOptions {
    @Option(names = "--offline", description = "Fetch nothing; use only the cache and --charts.")
    boolean offline;

    @Option(
            names = "--charts",
            paramLabel = "DIR",
            description = "Take charts from this folder of archives or unpacked charts first.")
    List<Path> charts = new ArrayList<>();

    @Option(
            names = "--cache",
            paramLabel = "DIR",
            description = "Keep charts and renders here (default: ~/.cache/swell).")
    @Nullable
    Path cache;

    @Option(
            names = "--render-timeout",
            paramLabel = "DURATION",
            description = "Stop a helm, kustomize or git after this long (default: 90s).")
    @Nullable
    Duration timeout;

    /** @param refetch whether a chart is fetched again though the cache has its version */
    RenderTools tools(Catalog catalog, boolean refetch) {
        return new RenderTools(
                catalog,
                new FetchOptions(
                        cache == null ? CacheFolder.usual(System.getenv()) : new CacheFolder(cache.toAbsolutePath()),
                        charts,
                        offline,
                        refetch),
                new ProcessRunner(
                        System.getenv(), Objects.requireNonNullElse(timeout, ProcessRunner.DEFAULT_TIME_LIMIT)));
    }

    /** For a command that renders only with {@code --render}: null without it. */
    @Nullable
    RenderTools toolsIf(boolean render, Catalog catalog, CommandLine command) {
        if (!render && (offline || !charts.isEmpty() || cache != null || timeout != null)) {
            throw new CommandLine.ParameterException(
                    command, "--offline, --charts, --cache and --render-timeout need --render");
        }
        return render ? tools(catalog, false) : null;
    }
}
