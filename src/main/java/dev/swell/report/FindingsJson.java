package dev.swell.report;

import dev.swell.cli.SwellCommand;
import dev.swell.cluster.render.RenderResult;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Yaml;
import dev.swell.report.FindingsText.Detail;
import dev.swell.rules.Finding;
import java.io.PrintWriter;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Findings as every command gives them. {@link FindingOptions} adds {@code --strict} and {@code --verbose}. */
public final class FindingsJson {
    private FindingsJson() {}

    /** Short, without colour or a closing count. */
    static void text(List<Finding> findings, PrintWriter out) {
        new FindingsText(TerminalStyle.PLAIN, Detail.NORMAL).write(findings, out);
    }

    /** {@code {"findings": [...]}}, to which a command may add fields. */
    static Mapping json(List<Finding> findings) {
        return Mapping.of("findings", findings.stream().map(FindingsJson::json).toList());
    }

    /** The same, a finding at a time: a fleet's would not fit in memory as one tree. */
    static void json(List<Finding> findings, PrintWriter out) {
        json(findings, Mapping.EMPTY, out);
    }

    public static void json(List<Finding> findings, Mapping added, PrintWriter out) {
        out.print("{\n");
        field("findings", findings.stream().map(FindingsJson::json), out);
        out.print(added.truthy() ? "," + Json.pretty(added).substring(1) : "\n}\n");
    }

    /** One list of the outermost JSON object. */
    static void field(String name, Stream<Mapping> items, PrintWriter out) {
        out.print("  \"" + name + "\": [");
        String separator = "";
        for (Iterator<Mapping> rest = items.iterator(); rest.hasNext(); separator = ",") {
            out.print(separator + ("\n" + Json.pretty(rest.next()).strip()).replace("\n", "\n    "));
        }
        out.print(separator.isEmpty() ? "]" : "\n  ]");
    }

    static Mapping json(Finding finding) {
        return Mapping.of(
                "rule", finding.rule().id(),
                "severity", finding.severity(),
                "cluster", finding.cluster(),
                "component", finding.component(),
                "message", finding.text(),
                "fix", finding.fix(),
                "file", finding.position().file(),
                "line", finding.position().line(),
                "source", finding.source().url());
    }

    /** Findings on stderr and objects on stdout, or no objects at all: Argo CD prunes what is missing. */
    public static int print(RenderResult rendering, boolean verbose, CommandLine command) {
        toStderr(rendering.findings(), verbose, command);
        if (rendering.refused()) {
            return SwellCommand.REFUSED;
        }
        rendering.objects().forEach(object -> command.getOut().print(Yaml.writeAll(List.of(object))));
        return 0;
    }

    /** For the plugin. Argo CD quotes all of its stderr in the root's error, so a refusal names only the errors. */
    public static int print(RenderResult rendering, CommandLine command) {
        List<Finding> said = rendering.findings().stream()
                .filter(finding -> finding.error() || !rendering.refused())
                .toList();
        return print(new RenderResult(rendering.objects(), said), false, command);
    }

    /** On stderr, for a command whose stdout is something else. */
    public static void toStderr(List<Finding> findings, boolean verbose, CommandLine command) {
        new FindingsText(TerminalStyle.PLAIN, verbose ? Detail.VERBOSE : Detail.BRIEF)
                .write(findings, command.getErr());
        command.getErr().flush();
    }
}
