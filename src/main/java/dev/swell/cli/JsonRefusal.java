package dev.swell.cli;

import dev.swell.io.input.BadInput;
import dev.swell.report.RefusalJson;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import picocli.CommandLine;

/** With {@code --format json}, {@code check} and {@code diff} print JSON even if they exit with 2. */
final class JsonRefusal {
    private static final Pattern ASKED = Pattern.compile("(?i)(check|diff) (.* )?(--format[ =]|-o[ =]?)json( .*)?");

    private JsonRefusal() {}

    /** @param args as they were typed, since a wrong command line is not parsed to its end */
    static void print(BadInput bad, CommandLine command, List<String> args) {
        if (ASKED.matcher(args.stream().map(arg -> arg.replaceAll("\\s", "_")).collect(Collectors.joining(" ")))
                .matches()) {
            command.getOut().print(RefusalJson.of(bad));
        }
    }
}
