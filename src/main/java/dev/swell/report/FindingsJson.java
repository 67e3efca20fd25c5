package dev.swell.report;

import dev.swell.io.yaml.JsonWriter;
import dev.swell.io.yaml.Mapping;
import dev.swell.rules.Finding;
import java.io.PrintWriter;
import java.util.List;

/** Findings for a program. */
public final class FindingsJson {
    private FindingsJson() {}

    /** {@code {"findings": [...]}}, to which a command may add fields. */
    static Mapping json(List<Finding> findings) {
        return Mapping.of("findings", findings.stream().map(FindingsJson::json).toList());
    }

    /** The same, a finding at a time, and then the added fields. */
    public static void write(List<Finding> findings, Mapping added, PrintWriter out) {
        JsonWriter.object(out)
                .list("findings", findings.stream().map(FindingsJson::json))
                .fields(added)
                .end();
    }

    static Mapping json(Finding finding) {
        return Mapping.of(
                "rule",
                finding.rule().id(),
                "severity",
                finding.severity(),
                "cluster",
                finding.cluster(),
                "component",
                finding.component(),
                "message",
                finding.text(),
                "fix",
                finding.fix(),
                "file",
                finding.position().file(),
                "line",
                finding.position().line(),
                "source",
                finding.source().url(),
                "advisory",
                String.join(",", finding.advisories()),
                "clusters",
                finding.clusters());
    }
}
