package dev.swell.cli;

import dev.swell.catalog.CatalogLoader;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Json;
import dev.swell.live.RootStatus;
import dev.swell.live.SyncStatusReader;
import dev.swell.report.StatusJson;
import dev.swell.report.StatusText;
import dev.swell.report.TerminalStyle;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code swell status}. */
@Command(
        name = "status",
        description = "Show a live cluster's Applications by wave, and what a sync is waiting for.",
        footer = {"%nExamples:", "  swell status", "  swell status home --context prod --timeout 20m"})
final class StatusCommand implements Callable<Integer> {
    private static final Duration PAUSE = Duration.ofSeconds(2);

    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Parameters(
            arity = "0..1",
            paramLabel = "ROOT",
            description = "One Application and what is beneath it (default: all).")
    String name = "";

    @Mixin
    KubeconfigOptions cluster = new KubeconfigOptions();

    @Option(
            names = {"-A", "--all-namespaces"},
            description = "Look in every namespace.")
    boolean everywhere;

    @Option(
            names = {"-w", "--watch"},
            description = "Show progress until everything is Healthy.")
    boolean watch;

    @Option(
            names = "--timeout",
            paramLabel = "DURATION",
            description =
                    "Watch for at most this long, such as 90s or 20m, and exit with 1 if it is not Healthy by then.")
    String timeout = "";

    @Option(
            names = {"-o", "--format"},
            paramLabel = "FORMAT",
            description = "text (default) or json.")
    OutputFormat format = OutputFormat.TEXT;

    @Override
    public Integer call() throws InterruptedException {
        long patience = patience();
        try (KubeconfigOptions.Connection connection = cluster.connect()) {
            return show(connection, patience);
        }
    }

    private int show(KubeconfigOptions.Connection connection, long patience) throws InterruptedException {
        String namespace = everywhere ? "" : connection.namespace();
        StatusText text = new StatusText(
                CommandOutput.style(command.commandLine()),
                command.commandLine().getOut());
        boolean waits = watch || !timeout.isEmpty();
        long start = System.nanoTime();
        List<RootStatus> roots = SyncStatusReader.of(CatalogLoader.load(), connection.hub(), namespace, name);
        if (roots.isEmpty() && !waits && !name.isEmpty()) {
            throw new BadInput(
                    Position.NONE,
                    "there is no Application '" + name + "'" + (everywhere ? "" : " in the namespace " + namespace));
        }
        while (waits && !settled(roots) && System.nanoTime() - start < patience) {
            if (format == OutputFormat.TEXT) {
                text.progress(roots, Duration.ofNanos(System.nanoTime() - start));
            }
            Thread.sleep(PAUSE.toMillis());
            try {
                roots = SyncStatusReader.of(CatalogLoader.load(), connection.hub(), namespace, name);
            } catch (BadInput passing) {
                // An API server restarts, above all during an upgrade.
                command.commandLine()
                        .getErr()
                        .println(TerminalStyle.line(passing.problems().get(0).message()) + "; trying again");
                command.commandLine().getErr().flush();
            }
        }
        if (format == OutputFormat.JSON) {
            command.commandLine().getOut().print(Json.pretty(StatusJson.of(roots, settled(roots))));
        } else {
            text.write(roots, namespace);
        }
        return waits && !settled(roots) ? SwellCommand.REFUSED : 0;
    }

    private static boolean settled(List<RootStatus> roots) {
        return !roots.isEmpty() && roots.stream().allMatch(RootStatus::settled);
    }

    /** In nanoseconds. An empty timeout is none, as when a pipeline's variable is not set. */
    private long patience() {
        try {
            return timeout.isEmpty() ? Long.MAX_VALUE : TimeUnit.NANOSECONDS.convert(SwellCommand.duration(timeout));
        } catch (CommandLine.TypeConversionException e) {
            throw new CommandLine.ParameterException(command.commandLine(), "--timeout: " + e.getMessage());
        }
    }
}
