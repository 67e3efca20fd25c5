package dev.swell.change.upgrade;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.Citation;
import dev.swell.io.input.Position;
import dev.swell.rules.EarlierFindings;
import dev.swell.rules.Finding;
import dev.swell.rules.FindingId;
import dev.swell.rules.RuleId;
import dev.swell.rules.StateCheck;
import dev.swell.rules.inventory.InventoryEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks the commits between states as {@code swell diff} does, and puts them into words. */
final class CommitVerifier {
    private final Candidates candidates;

    private final String name;
    private final Goal goal;
    private final Map<String, InventoryEntry> components;
    private final Map<String, List<Finding>> diffs = new HashMap<>();

    CommitVerifier(PinnedVersions start, Candidates candidates, Goal goal) {
        this.name = start.name();
        this.candidates = candidates;

        this.goal = goal;
        this.components = start.components();
    }

    /** The state in which Kubernetes has moved and nothing else has. */
    static int[] between(int[] from, int[] to) {
        int[] state = from.clone();
        state[VersionTrack.KUBERNETES] = to[VersionTrack.KUBERNETES];
        return state;
    }

    List<Finding> errors(int[] from, int[] to) {
        return findings(from, to).stream().filter(Finding::error).toList();
    }

    private List<Finding> findings(int[] from, int[] to) {
        return diffs.computeIfAbsent(
                Arrays.toString(from) + Arrays.toString(to),
                key -> goal.fresh() ? candidates.at(to).findings() : candidates.diff(from, to));
    }

    UpgradePlan impossible(List<Finding> conflicts) {
        return new UpgradePlan(name, components, List.of(), shown(StateCheck.distinct(conflicts)));
    }

    /** @param told how many of the states have the commit that leads to them put into words */
    UpgradePlan through(List<int[]> states, int told) {
        List<UpgradePlan.Commit> steps = new ArrayList<>();
        for (int i = 1; i < states.size(); i++) {
            steps.add(step(states.get(i - 1), states.get(i), i < told));
        }
        Candidate end = candidates.at(states.get(states.size() - 1));
        return new UpgradePlan(name, components, List.copyOf(steps), shown(added(end.findings(), candidates.start())));
    }

    private UpgradePlan.Commit step(int[] from, int[] to, boolean told) {
        List<UpgradePlan.VersionEdit> changes = new ArrayList<>();
        List<UpgradePlan.ManualWork> work = new ArrayList<>();
        for (int i = 0; i < from.length; i++) {
            VersionTrack track = candidates.tracks().get(i);
            if (from[i] != to[i]) {
                String version = track.versions().get(to[i]);
                changes.add(new UpgradePlan.VersionEdit(
                        track.label(),
                        track.versions().get(from[i]),
                        version,
                        i > 0 && track.external(),
                        track.path(),
                        track.position()));
                if (track.external()) {
                    work.add(new UpgradePlan.ManualWork(track.label(), outside(track, version), Citation.NONE));
                }
            }
        }
        if (!told) {
            return new UpgradePlan.Commit(List.copyOf(changes), List.of(), List.of());
        }
        List<Finding> warnings = new ArrayList<>();
        for (Finding finding : added(findings(from, to), candidates.at(from))) {
            if (finding.rule() == RuleId.UPGRADE_PATH) {
                String text = finding.is(FindingId.Kind.ROUTE) ? finding.text() + "; " + finding.fix() : finding.why();
                work.add(new UpgradePlan.ManualWork(finding.component(), text, finding.source()));
            } else if (finding.rule() != RuleId.END_OF_LIFE) {
                warnings.add(finding);
                if (isExternal(finding.component()) && finding.rule() == RuleId.KUBERNETES_VERSION) {
                    work.add(new UpgradePlan.ManualWork(
                            finding.component(),
                            "it is external, so its owner should upgrade it first: " + finding.text(),
                            finding.source()));
                }
            }
        }
        warnings.addAll(passing(from, to));
        return new UpgradePlan.Commit(List.copyOf(changes), List.copyOf(work), shown(warnings));
    }

    private String outside(VersionTrack track, String version) {
        boolean bare = !candidates.hasBlueprint();
        return track.label().equals(Catalog.KUBERNETES)
                ? "take the cluster to " + version + " before this commit syncs"
                        + (bare ? "" : ", unless its blueprint does that")
                : "it is external, so its owner must install " + version + " before this commit is merged";
    }

    private List<Finding> passing(int[] from, int[] to) {
        if (from[VersionTrack.KUBERNETES] == to[VersionTrack.KUBERNETES]) {
            return List.of();
        }
        return added(
                        candidates.at(between(from, to)).findings().stream()
                                .filter(finding -> !finding.error() && finding.rule() == RuleId.KUBERNETES_VERSION)
                                .toList(),
                        candidates.at(to))
                .stream()
                .map(finding -> finding.because(
                                finding.why() + "; this lasts until the commit has synced", finding.source())
                        .fix("let the commit sync as soon as the cluster has moved"))
                .toList();
    }

    private static List<Finding> added(List<Finding> findings, Candidate before) {
        EarlierFindings earlier = new EarlierFindings(before.findings());
        // Every step outdates the lock, which is said once, when one is written.
        return findings.stream()
                .filter(finding -> !earlier.hadMessage(finding) && finding.rule() != RuleId.STALE_LOCK)
                .toList();
    }

    private boolean isExternal(String label) {
        InventoryEntry entry = components.get(label);
        return entry != null && entry.origin() == InventoryEntry.Origin.EXTERNAL;
    }

    private List<Finding> shown(List<Finding> findings) {
        return findings.stream()
                .map(this::inTheUneditedFile)
                .map(this::withAdviceOnExternals)
                .sorted(Finding.ORDER)
                .toList();
    }

    /** A candidate's findings have the lines of the edited text, which the user does not have. */
    private Finding inTheUneditedFile(Finding finding) {
        InventoryEntry entry = components.get(finding.component());
        if (entry == null || !finding.position().file().equals(entry.position().file())) {
            return finding;
        }
        Position version = entry.installs().isEmpty()
                ? Position.NONE
                : entry.installs().get(0).position();
        return finding.at(version.or(entry.position()));
    }

    private Finding withAdviceOnExternals(Finding finding) {
        return components.keySet().stream()
                .filter(label -> isExternal(label)
                        && finding.rule() != RuleId.VALUES
                        && (label.equals(finding.component()) || label.equals(finding.otherComponent())))
                .findFirst()
                .map(label -> finding.fix(label + " is external, so it moves only when --to names it and its owner"
                        + " upgrades it; " + finding.fix()))
                .orElse(finding);
    }
}
