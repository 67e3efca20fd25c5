package dev.swell.report;

import dev.swell.change.diff.ClusterDiff;
import dev.swell.change.diff.CommitDiff;
import dev.swell.change.diff.ComponentDiff;
import dev.swell.rules.RuleId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the text and the Markdown of a diff both say. Unless it is verbose, long lists are cut. */
public record DiffSummary(boolean verbose) {
    private static final int MOST_GROUPS = 20;
    private static final int MOST_ITEMS = 5;

    /** Clusters that change in the same way. */
    List<List<ClusterDiff>> groups(CommitDiff diff) {
        Map<ClusterDiff, List<ClusterDiff>> groups = new LinkedHashMap<>();
        for (ClusterDiff c : diff.clusters()) {
            groups.computeIfAbsent(
                            new ClusterDiff("", c.action(), c.from(), c.unreadable(), c.changes()),
                            key -> new ArrayList<>())
                    .add(c);
        }
        // What is destroyed must not be what is cut.
        return groups.values().stream()
                .sorted(Comparator.comparing(group -> !destroys(group.get(0))))
                .limit(verbose ? Long.MAX_VALUE : MOST_GROUPS)
                .toList();
    }

    private static boolean destroys(ClusterDiff cluster) {
        return cluster.action() == ClusterDiff.ClusterAction.REMOVED
                || cluster.action() == ClusterDiff.ClusterAction.RENAMED
                || cluster.changes().stream()
                        .anyMatch(change -> change.action() == ComponentDiff.ComponentAction.REMOVED);
    }

    /** Empty if the groups leave no cluster out. */
    String rest(CommitDiff diff, List<List<ClusterDiff>> groups) {
        int rest = diff.clusters().size() - groups.stream().mapToInt(List::size).sum();
        return rest == 0 ? "" : "... and " + TerminalStyle.count(rest, "more cluster") + " (--verbose shows all)";
    }

    List<String> names(List<ClusterDiff> group) {
        return cut(group.stream().map(ClusterDiff::name).toList());
    }

    static String note(ClusterDiff cluster) {
        return switch (cluster.action()) {
            case CHANGED -> "";
            case ADDED -> "new cluster";
            case REMOVED -> "removed; deleting its root Application, and all beneath it, needs confirmation";
            case RENAMED ->
                "renamed from " + cluster.from()
                        + "; Argo CD sees new Applications, and prunes the old ones with what they installed";
            case REPAIRED -> "its old spec cannot be read, so only the new one is judged";
        };
    }

    static String summary(ComponentDiff change) {
        List<String> said = new ArrayList<>();
        if (change.action() != ComponentDiff.ComponentAction.CHANGED) {
            said.add(((change.action() == ComponentDiff.ComponentAction.ADDED ? "added " : "removed ")
                            + change.from()
                            + change.to())
                    .strip());
        } else if (!change.from().equals(change.to())) {
            said.add(version(change.from()) + " → " + version(change.to()));
        }
        if (change.fromWave() != null) {
            said.add("moves from wave " + change.fromWave());
        }
        if (change.needsConfirmation()) {
            said.add("pruning needs confirmation");
        }
        return String.join(", ", said);
    }

    private static String version(String version) {
        return version.isEmpty() ? "none" : version;
    }

    List<String> details(ComponentDiff change) {
        List<String> values = new ContentLines(verbose).values(change.content());
        return Stream.of(
                        change.revisions().stream()
                                .map(moved -> moved.path() + ": " + moved.from() + " → " + moved.to())
                                .toList(),
                        change.fields().stream()
                                .filter(field -> change.revisions().stream()
                                        .noneMatch(moved -> moved.path().equals(field)))
                                .filter(field -> values.isEmpty()
                                        || !field.matches("(spec\\.source\\.helm\\.)?values([.\\[].*)?"))
                                .toList(),
                        values,
                        change.payload(),
                        change.files().stream().map(file -> "file " + file).toList())
                .flatMap(list -> cut(list).stream())
                .toList();
    }

    /** The objects of a component that {@code --render} compared. */
    List<String> objects(ComponentDiff change) {
        return new ContentLines(verbose).objects(change.content());
    }

    /** What {@code --render} would add, or empty. */
    public static String unrendered(CommitDiff diff) {
        long waiting = diff.clusters().stream()
                .flatMap(cluster -> cluster.changes().stream())
                .filter(change -> change.content().awaitsRender())
                .count();
        return waiting == 0
                ? ""
                : "--render would also compare the objects of " + TerminalStyle.count(waiting, "Application") + ".";
    }

    List<String> cut(List<String> items) {
        return verbose || items.size() <= MOST_ITEMS + 1
                ? items
                : Stream.concat(
                                items.stream().limit(MOST_ITEMS),
                                Stream.of("and " + (items.size() - MOST_ITEMS) + " more"))
                        .toList();
    }

    public static String preExisting(int warnings) {
        return TerminalStyle.count(warnings, "warning") + " from before this change " + (warnings == 1 ? "is" : "are")
                + " not shown";
    }

    public static String verdict(CommitDiff diff) {
        if (!diff.rendered()) {
            return "The plugin would refuse this change, so it would not sync.";
        } else if (!diff.admitted()
                && diff.findings().stream().allMatch(f -> !f.error() || f.rule() == RuleId.ROLLOUT)) {
            return "This change would sync, but it skips a stage of the rollout.";
        } else if (!diff.admitted()) {
            if (diff.unseenByWebhook()) {
                return "The rules refuse this change. The webhook may admit it, since it sees only the Applications.";
            }
            return diff.deniedByWebhook()
                    ? "The webhook would deny this change, and the sync would stop there."
                    : "This change would fail in Argo CD.";
        } else if (diff.clusters().stream()
                .anyMatch(cluster -> cluster.action() == ClusterDiff.ClusterAction.REPAIRED)) {
            return "The rules accept the new spec. What the webhook would say depends on what last synced.";
        }
        return diff.clusters().isEmpty() ? "No changes." : "The webhook would admit this change.";
    }
}
