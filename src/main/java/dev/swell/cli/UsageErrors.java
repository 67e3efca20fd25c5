package dev.swell.cli;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Suggestion;
import dev.swell.report.TerminalStyle;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** A wrong command line gets one line and a pointer, not the whole help. */
final class UsageErrors {
    /** What other tools call a command or a flag. */
    private static final Map<String, String> ELSEWHERE = Map.of(
            "version", "--version",
            "validate", "check",
            "lint", "check",
            "render", "generate",
            "template", "generate",
            "build", "generate",
            "plan", "diff",
            "update", "upgrade",
            "--output", "--format");

    private UsageErrors() {}

    static int refuse(ParameterException mistake, String[] args) {
        CommandLine command = mistake.getCommandLine();
        String message = message(mistake, command.getCommandSpec());
        command.getErr().println("error: " + TerminalStyle.line(message));
        JsonRefusal.print(new BadInput(Position.NONE, message), command, List.of(args));
        command.getErr().println("see '" + command.getCommandSpec().qualifiedName() + " --help'");
        return SwellCommand.BAD_INPUT;
    }

    private static String message(ParameterException mistake, CommandSpec command) {
        String said = String.valueOf(mistake.getMessage()).replaceFirst("^Error: ", "");
        if (mistake instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            return unknown(unmatched.getUnmatched().get(0), command);
        } else if (mistake instanceof MissingParameterException missing
                && !missing.getMissing().isEmpty()) {
            ArgSpec first = missing.getMissing().get(0);
            return first instanceof OptionSpec
                    ? name(first) + " needs a value: " + first.paramLabel()
                    : lower(said) + ", "
                            + lower(String.join(" ", first.description())).replaceFirst("\\.$", "");
        } else if (mistake instanceof OverwrittenOptionException twice) {
            return name(twice.getOverwritten()) + " can be given only once";
        } else if (mistake.getArgSpec() != null && mistake.getValue() != null) {
            return wrongValue(mistake.getArgSpec(), mistake.getValue(), said);
        } else if (said.equals("Missing required subcommand")) {
            return "a command is missing; expected one of: "
                    + String.join(", ", command.subcommands().keySet());
        } else if (said.startsWith("Unknown subcommand '")) {
            return unknown(said.substring(said.indexOf('\'') + 1, said.lastIndexOf('\'')), command.root());
        }
        return lower(said);
    }

    private static String unknown(String word, CommandSpec command) {
        if (word.startsWith("-")) {
            String name = word.replaceFirst("=.*", "");
            List<String> options =
                    command.options().stream().map(OptionSpec::longestName).toList();
            String meant = ELSEWHERE.getOrDefault(name, name);
            return "unknown option '" + name + "'" + hint(options.contains(meant) ? meant : name, options);
        } else if (command.subcommands().isEmpty()
                || !command.positionalParameters().isEmpty()) {
            return "unexpected argument '" + word + "'";
        }
        return "unknown command '" + word + "'"
                + (command.parent() == null && ELSEWHERE.containsKey(word)
                        ? "; did you mean '" + ELSEWHERE.get(word) + "'?"
                        : hint(word, command.subcommands().keySet()));
    }

    /** The help lists the names, so one that is merely the least far is no help. */
    private static String hint(String word, Collection<String> names) {
        Suggestion hint = Suggestion.forName(word, names);
        return hint.kind() == Suggestion.Kind.NEAREST ? "" : hint.toString();
    }

    private static String wrongValue(ArgSpec argument, String value, String said) {
        if (argument.type().isEnum()) {
            List<String> names = Arrays.stream(argument.type().getEnumConstants())
                    .map(constant -> constant.toString().toLowerCase(Locale.ROOT))
                    .toList();
            return name(argument) + " must be one of " + String.join(", ", names) + ", not '" + value + "'";
        } else if (Map.class.isAssignableFrom(argument.type())) {
            return name(argument) + " takes " + argument.paramLabel() + ", not '" + value + "'";
        }
        return lower(said.replaceFirst("^Invalid value for option '[^']*'", name(argument))
                .replaceFirst("is not an int$", "is not a whole number"));
    }

    private static String name(ArgSpec argument) {
        return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
    }

    private static String lower(String text) {
        return text.isEmpty() ? text : Character.toLowerCase(text.charAt(0)) + text.substring(1);
    }
}
