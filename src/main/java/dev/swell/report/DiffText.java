package dev.swell.report;

import dev.swell.change.diff.ClusterDiff;
import dev.swell.change.diff.CommitDiff;
import dev.swell.change.diff.ComponentDiff;
import dev.swell.io.input.Problem;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;

/** A diff's changes for a terminal, wave by wave. */
public record DiffText(DiffSummary words, TerminalStyle style, PrintWriter out) {
    public void changes(CommitDiff diff) {
        List<List<ClusterDiff>> groups = words.groups(diff);
        for (List<ClusterDiff> group : groups) {
            ClusterDiff cluster = group.get(0);
            String note = DiffSummary.note(cluster);
            out.println(style.bold(String.join(", ", words.names(group))) + (note.isEmpty() ? "" : ": " + note));
            words.cut(cluster.unreadable().stream().map(DiffText::was).toList())
                    .forEach(problem -> out.println("  " + style.dim(problem)));
            String previous = "";
            for (ComponentDiff change : cluster.changes()) {
                String wave = change.wave() == null ? "outside" : "wave " + change.wave();
                out.println(String.format("  %-9s %s", Objects.equals(wave, previous) ? "" : wave, line(change)));
                words.details(change).forEach(detail -> out.println(" ".repeat(16) + style.dim(detail)));
                words.objects(change).forEach(line -> out.println(" ".repeat(16) + line));
                previous = wave;
            }
            out.println();
        }
        String rest = words.rest(diff, groups);
        if (!rest.isEmpty()) {
            out.println(style.dim(rest));
        }
    }

    static String was(Problem problem) {
        return (problem.position().known() ? problem.position() + ": " : "") + problem.message();
    }

    private String line(ComponentDiff change) {
        String summary = DiffSummary.summary(change);
        String name =
                switch (change.action()) {
                    case ADDED -> style.green("+ " + change.component());
                    case CHANGED -> style.yellow("~ " + change.component());
                    case REMOVED -> style.red("- " + change.component());
                };
        return name + (summary.isEmpty() ? "" : ": " + TerminalStyle.line(summary));
    }
}
