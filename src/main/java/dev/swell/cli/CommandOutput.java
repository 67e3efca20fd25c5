package dev.swell.cli;

import dev.swell.cluster.render.RenderResult;
import dev.swell.io.yaml.Yaml;
import dev.swell.report.FindingsText;
import dev.swell.report.TerminalStyle;
import dev.swell.rules.Finding;
import java.util.List;
import picocli.CommandLine;

/** What the commands share in writing to stdout and stderr. */
final class CommandOutput {
    private CommandOutput() {}

    /** For a command's stdout. */
    static TerminalStyle style(CommandLine command) {
        return new TerminalStyle(command.getColorScheme().ansi().enabled());
    }

    /** Findings on stderr and objects on stdout, or no objects at all: Argo CD prunes what is missing. */
    static int print(RenderResult result, boolean verbose, CommandLine command) {
        toStderr(result.findings(), verbose, command);
        if (result.refused()) {
            return SwellCommand.REFUSED;
        }
        result.objects().forEach(object -> command.getOut().print(Yaml.writeAll(List.of(object))));
        return 0;
    }

    /** Argo CD quotes all of the plugin's stderr in the root's error, so a refusal names only the errors. */
    static int printForArgoCd(RenderResult result, CommandLine command) {
        List<Finding> shown = result.findings().stream()
                .filter(finding -> finding.error() || !result.refused())
                .toList();
        return print(new RenderResult(result.objects(), shown), false, command);
    }

    /** For a command whose stdout is something else. */
    static void toStderr(List<Finding> findings, boolean verbose, CommandLine command) {
        new FindingsText(TerminalStyle.PLAIN, verbose ? FindingsText.Detail.VERBOSE : FindingsText.Detail.BRIEF)
                .write(findings, command.getErr());
        command.getErr().flush();
    }
}
