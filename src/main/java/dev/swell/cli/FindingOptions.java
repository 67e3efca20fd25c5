package dev.swell.cli;

import dev.swell.report.FindingsText;
import dev.swell.report.FindingsText.Detail;
import dev.swell.rules.Finding;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** A mixin for commands that judge: how their findings are shown, and which of them fail the run. */
final class FindingOptions {
    @Option(names = "--strict", description = "Fail on warnings too.")
    boolean strict;

    @Option(
            names = {"-v", "--verbose"},
            description = "Show every finding in full.")
    boolean verbose;

    FindingsText text(CommandLine command) {
        return new FindingsText(CommandOutput.style(command), verbose ? Detail.VERBOSE : Detail.NORMAL);
    }

    /** Prints the findings and a closing count, which {@code scope} ends, as in "in 3 clusters". */
    void report(List<Finding> findings, String scope, CommandLine command) {
        text(command).report(findings, scope, command.getOut());
        if (exit(findings) != 0 && !Finding.refuses(findings)) {
            command.getOut().println(CommandOutput.style(command).red("failed: --strict counts warnings"));
        }
    }

    int exit(List<Finding> findings) {
        return Finding.refuses(findings) || (strict && !findings.isEmpty()) ? SwellCommand.REFUSED : 0;
    }
}
