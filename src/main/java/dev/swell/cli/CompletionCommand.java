package dev.swell.cli;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code swell completion}. */
@Command(
        name = "completion",
        description = "Print a completion script for bash and zsh.",
        footer = "%nUse it with: source <(swell completion)")
final class CompletionCommand implements Runnable {
    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Override
    public void run() {
        command.commandLine()
                .getOut()
                .print(AutoComplete.bash("swell", command.root().commandLine()));
    }
}
