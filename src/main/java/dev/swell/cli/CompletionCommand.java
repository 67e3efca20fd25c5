package dev.swell.cli;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code swell completion}. */
@Command(
        name = "completion",
        description = "Print a completion script for bash or zsh.",
        footer = {"%nExamples:", "  eval \"$(swell completion)\""})
final class CompletionCommand implements Runnable {
    /** One script serves both. */
    enum Shell {
        BASH,
        ZSH
    }

    private static final Pattern CHOICES = Pattern.compile("(?<=_option_args=|_pos_param_args=)\\([^)]*\\)");

    @CommandLine.Spec
    CommandLine.Model.CommandSpec command;

    @Parameters(arity = "0..1", paramLabel = "SHELL", description = "bash (default) or zsh. The script is the same.")
    Shell shell = Shell.BASH;

    @Override
    public void run() {
        String script = AutoComplete.bash("swell", command.root().commandLine());
        // picocli offers an enum's constants as Java spells them.
        command.commandLine()
                .getOut()
                .print(CHOICES.matcher(script)
                        .replaceAll(choices ->
                                Matcher.quoteReplacement(choices.group().toLowerCase(Locale.ROOT))));
    }
}
