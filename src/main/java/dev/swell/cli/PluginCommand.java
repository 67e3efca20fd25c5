package dev.swell.cli;

import dev.swell.plugin.PluginRequest;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code swell plugin}: what the sidecar runs. */
@Command(
        name = "plugin",
        description = "Run as Argo CD's plugin. Its sidecar calls this; by hand, use generate.",
        subcommands = PluginCommand.Generate.class)
final class PluginCommand {
    @Command(name = "generate", description = "Render the Application that Argo CD describes in the environment.")
    static final class Generate implements Callable<Integer> {
        @CommandLine.Spec
        CommandLine.Model.CommandSpec command;

        @Override
        public Integer call() {
            return CommandOutput.printForArgoCd(
                    new PluginRequest(Path.of(""), System.getenv()).render(), command.commandLine());
        }
    }
}
