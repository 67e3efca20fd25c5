package dev.swell.cli;

import dev.swell.render.Rendering;
import dev.swell.rules.Finding;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Yaml;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine;

/** Findings as text and as JSON. */
final class Findings {
    private Findings() {}

    static void text(List<Finding> findings, PrintWriter out) {
        for (Finding finding : findings) {
            String place = finding.position().known() ? finding.position() + ": " : "";
            out.println(place + finding.severity() + "[" + finding.rule().id() + "]: " + finding.text());
            out.println("  fix: " + finding.fix());
        }
    }

    static Mapping json(List<Finding> findings) {
        return Mapping.of("findings", findings.stream().map(Findings::json).toList());
    }

    private static Mapping json(Finding finding) {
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
    static int print(Rendering rendering, CommandLine command) {
        text(rendering.findings(), command.getErr());
        if (rendering.refused()) {
            return Swell.REFUSED;
        }
        command.getOut().print(Yaml.writeAll(rendering.objects()));
        return 0;
    }
}
