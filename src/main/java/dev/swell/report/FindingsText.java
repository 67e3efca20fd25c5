package dev.swell.report;

import dev.swell.cluster.fleet.SharedFindings;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Findings for a person. Errors come last and in full, so that they are what stays on the screen. */
public record FindingsText(TerminalStyle style, Detail detail) {
    /** So many can be read at a glance, and are neither shortened nor folded. */
    private static final int FEW = 3;

    private static final int MOST_WARNINGS = 15;

    /** How much is said of warnings. */
    public enum Detail {
        /** One line each. */
        BRIEF,
        /** In full if they are few and there is no error, else one line each. */
        NORMAL,
        /** Every one in full. */
        VERBOSE
    }

    /** @return whether anything was left out */
    public boolean write(List<Finding> findings, PrintWriter out) {
        List<Finding> shown = onceForAllClusters(findings);
        List<List<Finding>> errors = folded(shown, true);
        List<List<Finding>> warnings = folded(shown, false);
        boolean all =
                detail == Detail.VERBOSE || (detail == Detail.NORMAL && errors.isEmpty() && warnings.size() <= FEW);
        // What an upgrade asks for is work to do before merging, and its first line does not say what.
        Predicate<List<Finding>> inFull =
                alike -> all || (detail == Detail.NORMAL && alike.get(0).rule() == RuleId.UPGRADE_PATH);
        List<List<Finding>> brief = warnings.stream().filter(inFull.negate()).toList();
        brief.stream().limit(MOST_WARNINGS).forEach(alike -> brief(alike, out));
        int hidden = brief.stream().skip(MOST_WARNINGS).mapToInt(List::size).sum();
        if (hidden > 0) {
            out.println(style.dim("... and " + TerminalStyle.count(hidden, "more warning")));
        }
        List<List<Finding>> full =
                Stream.concat(warnings.stream().filter(inFull), errors.stream()).toList();
        if (!brief.isEmpty() && !full.isEmpty()) {
            out.println();
        }
        full.forEach(alike -> full(alike, out));
        return !brief.isEmpty() || full.size() < shown.size();
    }

    /** The findings and a closing count. {@code scope} ends that line, as in "in 3 clusters". */
    public void report(List<Finding> findings, String scope, PrintWriter out) {
        boolean shortened = write(findings, out);
        String count = count(findings) + (scope.isEmpty() ? "" : " " + scope);
        out.println((Finding.refuses(findings)
                        ? style.red(count)
                        : findings.isEmpty() ? style.green(count) : style.bold(count))
                + (shortened ? style.dim(" (--verbose shows each in full)") : ""));
    }

    public static String count(List<Finding> findings) {
        long errors = findings.stream().filter(Finding::error).count();
        return findings.isEmpty()
                ? "no findings"
                : TerminalStyle.count(errors, "error") + ", "
                        + TerminalStyle.count(findings.size() - errors, "warning");
    }

    /** A line in a folder that clusters share is shown once, with their names, as one in a layer is. */
    private static List<Finding> onceForAllClusters(List<Finding> findings) {
        Map<Boolean, List<Finding>> byOwner = findings.stream()
                .collect(Collectors.partitioningBy(finding -> finding.cluster().isEmpty()));
        List<Finding> shown = new ArrayList<>(byOwner.getOrDefault(true, List.of()));
        shown.addAll(SharedFindings.merged(byOwner.getOrDefault(false, List.of()), at -> at.line() > 0));
        return shown;
    }

    /** What many clusters of a fleet are told in the same words is said once, and so is one line's error in many Applications. */
    private List<List<Finding>> folded(List<Finding> findings, boolean errors) {
        Map<Object, List<Finding>> alike = new LinkedHashMap<>();
        List<Finding> sorted = findings.stream()
                .filter(finding -> finding.error() == errors)
                .sorted(Finding.ORDER)
                .toList();
        sorted.forEach(finding ->
                alike.computeIfAbsent(words(finding), key -> new ArrayList<>()).add(finding));
        List<List<Finding>> groups = new ArrayList<>();
        for (Finding finding : sorted) {
            List<Finding> group = alike.getOrDefault(words(finding), List.of());
            if (detail == Detail.VERBOSE || group.size() <= FEW) {
                groups.add(List.of(finding));
            } else if (group.get(0).equals(finding)) {
                groups.add(group);
            }
        }
        return groups;
    }

    private static Object words(Finding finding) {
        return finding.error() && finding.cluster().isEmpty()
                ? finding.faultAtItsLine()
                : List.of(finding.rule().id(), finding.message(), finding.why(), finding.fix(), finding.waiver());
    }

    private void brief(List<Finding> alike, PrintWriter out) {
        Finding finding = alike.get(0);
        out.println(head(finding)
                + (finding.waiver().isEmpty() ? "" : TerminalStyle.line(" (allowed: \"" + finding.waiver() + "\")"))
                + (finding.otherClusters().isEmpty()
                        ? ""
                        : style.dim(" (in " + finding.clusters().size() + " clusters)"))
                + (alike.size() > 1 ? style.dim(" (and in " + (alike.size() - 1) + " more places)") : ""));
    }

    private void full(List<Finding> alike, PrintWriter out) {
        Finding finding = alike.get(0);
        out.println(head(finding));
        detail("", finding.why(), out);
        detail("allowed: ", finding.waiver().isEmpty() ? "" : "\"" + finding.waiver() + "\"", out);
        detail(
                "clusters: ",
                finding.otherClusters().isEmpty()
                        ? ""
                        : String.join(", ", new DiffSummary(detail == Detail.VERBOSE).cut(finding.clusters())),
                out);
        detail("fix: ", finding.fix(), out);
        detail("source: ", finding.source().url(), out);
        int more = alike.size() - 1 - FEW;
        boolean oneLine = alike.stream().allMatch(other -> other.position().equals(finding.position()))
                && finding.cluster().isEmpty();
        detail(
                oneLine ? "also in: " : "also at: ",
                alike.stream()
                                .skip(1)
                                .limit(FEW)
                                .map(other -> oneLine
                                        ? other.component()
                                        : other.position().toString())
                                .collect(Collectors.joining(", "))
                        + (more > 0 ? " and " + more + " more" : ""),
                out);
    }

    private void detail(String label, String text, PrintWriter out) {
        if (!text.isEmpty()) {
            out.println("  " + style.dim(label) + TerminalStyle.line(text));
        }
    }

    private String head(Finding finding) {
        String place = finding.position().known() ? TerminalStyle.line(finding.position() + ": ") : "";
        String label = finding.severity() + "[" + finding.rule().id() + "]";
        return finding.error()
                ? place + style.red(label) + ": " + style.bold(finding.message())
                : place + style.yellow(label) + ": " + TerminalStyle.line(finding.message());
    }
}
