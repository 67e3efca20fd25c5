package dev.swell.repository;

import dev.swell.rules.Finding;
import dev.swell.rules.FindingId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes one warning of those that have one cause, so that a fault which 21 Applications share is read once. */
public final class FindingGroups {
    private static final int MOST_NAMED = 5;

    private FindingGroups() {}

    /** In order, each once, and with one warning for each cause. Errors are never merged. */
    public static List<Finding> of(List<Finding> findings) {
        Map<Object, List<Finding>> byCause = new LinkedHashMap<>();
        List<Finding> distinct = distinct(findings);
        // Where this many namespaces are made by nothing that is seen, one thing that is not seen makes them.
        boolean madeElsewhere = distinct.stream()
                        .filter(finding -> finding.is(FindingId.Kind.NO_CREATOR))
                        .map(Finding::commonFault)
                        .distinct()
                        .count()
                > MOST_NAMED;
        for (Finding each : distinct) {
            Finding finding = madeElsewhere && each.is(FindingId.Kind.NO_CREATOR) ? each.withCommonFault("all") : each;
            Object cause = finding.commonFault().isEmpty() ? finding.faultAtItsLine() : finding.commonFault();
            byCause.computeIfAbsent(
                            finding.error()
                                    ? finding
                                    : List.of(finding.rule(), cause, finding.waiver(), finding.excused()),
                            key -> new ArrayList<>())
                    .add(finding);
        }
        return byCause.values().stream().map(FindingGroups::merged).toList();
    }

    /** In order, and each once: two roots that apply one folder have the same faults. */
    static List<Finding> distinct(List<Finding> findings) {
        Set<List<Object>> seen = new HashSet<>();
        return findings.stream()
                .sorted(Finding.ORDER)
                .filter(finding -> seen.add(List.of(finding.rule(), finding.message(), finding.position())))
                .toList();
    }

    private static Finding merged(List<Finding> group) {
        Finding first = group.get(0);
        // Namesakes in two files are told apart by their place.
        List<String> others = group.stream()
                .skip(1)
                .map(other -> other.component().equals(first.component())
                        ? other.position().file().equals(first.position().file())
                                ? "line " + other.position().line()
                                : other.position().toString()
                        : other.component())
                .distinct()
                .toList();
        int unnamed = others.size() - MOST_NAMED;
        return others.isEmpty()
                ? first
                : first.noting(
                        "the same goes for " + String.join(", ", others.subList(0, Math.min(MOST_NAMED, others.size())))
                                + (unnamed > 0 ? " and " + unnamed + " more" : ""));
    }
}
