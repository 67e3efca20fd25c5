package dev.swell.cli;

import dev.swell.yaml.Suggestion;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** A wrong command line gets one line and a pointer, not the whole help. */
final class Usage {
    private Usage() {}

    static int refuse(ParameterException mistake, String[] args) {
        CommandLine command = mistake.getCommandLine();
        command.getErr().println("error: " + Style.line(message(mistake, command.getCommandSpec())));
        command.getErr().println("see '" + command.getCommandSpec().qualifiedName() + " --help'");
        return Swell.BAD_INPUT;
    }

    private static String message(ParameterException mistake, CommandSpec command) {
        if (mistake instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            if (word.startsWith("-")) {
                String name = word.replaceFirst("=.*", "");
                List<String> options =
                        command.options().stream().map(OptionSpec::longestName).toList();
                return "unknown option '" + name + "'" + Suggestion.forName(name, options);
            }
            return command.subcommands().isEmpty()
                            || !command.positionalParameters().isEmpty()
                    ? "unexpected argument '" + word + "'"
                    : "unknown command '" + word + "'"
                            + Suggestion.forName(word, command.subcommands().keySet());
        } else if (mistake.getArgSpec() instanceof OptionSpec option
                && option.type().isEnum()
                && mistake.getValue() != null) {
            List<String> names = Arrays.stream(option.type().getEnumConstants())
                    .map(constant -> constant.toString().toLowerCase(Locale.ROOT))
                    .toList();
            return option.longestName() + " must be one of " + String.join(", ", names) + ", not '" + mistake.getValue()
                    + "'";
        }
        String message = String.valueOf(mistake.getMessage()).replaceFirst("^Error: ", "");
        return message.isEmpty() ? message : Character.toLowerCase(message.charAt(0)) + message.substring(1);
    }
}
