package dev.swell.upgrade;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.Source;
import dev.swell.plan.Plan;
import dev.swell.rules.Entry;
import dev.swell.rules.Finding;
import dev.swell.rules.Rule;
import dev.swell.rules.Rules;
import dev.swell.rules.UpgradePath;
import dev.swell.yaml.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Checks the commits between states as {@code swell diff} does, and puts them into words. */
final class Steps {
    private final Trials trials;
    private final List<Constraint> constraints;
    private final Goal goal;
    private final Map<String, Entry> components;
    private final Map<String, List<Finding>> diffs = new HashMap<>();

    Steps(Trials trials, List<Constraint> constraints, Goal goal) {
        this.trials = trials;
        this.constraints = constraints;
        this.goal = goal;
        this.components = Tracks.components(trials.start());
    }

    /** The state in which Kubernetes has moved and nothing else has. */
    static int[] between(int[] from, int[] to) {
        int[] state = from.clone();
        state[Track.KUBERNETES] = to[Track.KUBERNETES];
        return state;
    }

    List<Finding> errors(int[] from, int[] to) {
        return findings(from, to).stream().filter(Finding::error).toList();
    }

    private List<Finding> findings(int[] from, int[] to) {
        return diffs.computeIfAbsent(
                Arrays.toString(from) + Arrays.toString(to),
                key -> goal.fresh()
                        ? trials.plan(to).findings()
                        : PlanDiff.of(trials.plan(from), trials.plan(to)).findings());
    }

    Upgrade impossible(List<Finding> conflicts) {
        return new Upgrade(trials.start(), List.of(), shown(Rules.distinct(conflicts)));
    }

    Upgrade through(List<int[]> states) {
        List<Upgrade.Step> steps = new ArrayList<>();
        for (int i = 1; i < states.size(); i++) {
            steps.add(step(states.get(i - 1), states.get(i)));
        }
        Plan end = trials.plan(states.get(states.size() - 1));
        return new Upgrade(trials.start(), List.copyOf(steps), shown(added(end.findings(), trials.start())));
    }

    private Upgrade.Step step(int[] from, int[] to) {
        List<Upgrade.Change> changes = new ArrayList<>();
        List<Upgrade.Work> work = new ArrayList<>();
        for (int i = 0; i < from.length; i++) {
            Track track = trials.tracks().get(i);
            if (from[i] != to[i]) {
                String version = track.versions().get(to[i]);
                changes.add(new Upgrade.Change(
                        track.label(),
                        track.versions().get(from[i]),
                        version,
                        i > 0 && track.external(),
                        track.path()));
                if (track.external()) {
                    work.add(new Upgrade.Work(track.label(), outside(track, version), Source.NONE));
                }
            }
        }
        List<Finding> warnings = new ArrayList<>();
        for (Finding finding : added(findings(from, to), trials.plan(from))) {
            if (finding.rule() == Rule.UPGRADE_PATH) {
                String text = UpgradePath.isAboutTheWay(finding) && !UpgradePath.isAboutAPatch(finding)
                        ? finding.text() + "; " + finding.fix()
                        : finding.why();
                work.add(new Upgrade.Work(finding.component(), text, finding.source()));
            } else if (finding.rule() != Rule.END_OF_LIFE) {
                warnings.add(finding);
                if (isExternal(finding.component()) && finding.rule() == Rule.KUBERNETES_VERSION) {
                    work.add(new Upgrade.Work(
                            finding.component(),
                            "it is external, so its owner should upgrade it first: " + finding.text(),
                            finding.source()));
                }
            }
        }
        warnings.addAll(passing(from, to));
        return new Upgrade.Step(List.copyOf(changes), List.copyOf(work), shown(warnings));
    }

    private String outside(Track track, String version) {
        boolean bare = trials.start().cluster().spec().blueprint().isEmpty();
        return track.label().equals(Catalog.KUBERNETES)
                ? "take the cluster to " + version + " before this commit syncs"
                        + (bare ? "" : ", unless its blueprint does that")
                : "it is external, so its owner must install " + version + " before this commit is merged";
    }

    private List<Finding> passing(int[] from, int[] to) {
        if (from[Track.KUBERNETES] == to[Track.KUBERNETES]) {
            return List.of();
        }
        return added(
                        constraints.stream()
                                .flatMap(constraint -> constraint.at(between(from, to)).strains().stream())
                                .filter(finding -> finding.rule() == Rule.KUBERNETES_VERSION)
                                .toList(),
                        trials.plan(to))
                .stream()
                .map(finding -> finding.because(
                                finding.why() + "; this lasts until the commit has synced", finding.source())
                        .fix("let the commit sync as soon as the cluster has moved"))
                .toList();
    }

    private static List<Finding> added(List<Finding> findings, Plan before) {
        Set<String> said = before.findings().stream().map(Finding::message).collect(Collectors.toSet());
        return findings.stream()
                .filter(finding -> !said.contains(finding.message()))
                .toList();
    }

    private boolean isExternal(String label) {
        Entry entry = components.get(label);
        return entry != null && entry.origin() == Entry.Origin.EXTERNAL;
    }

    private List<Finding> shown(List<Finding> findings) {
        return findings.stream()
                .map(this::inTheFileAsItIs)
                .map(this::forItsOwner)
                .sorted(Finding.ORDER)
                .toList();
    }

    /** A finding about an edited text has that text's lines. */
    private Finding inTheFileAsItIs(Finding finding) {
        Entry entry = components.get(finding.component());
        if (entry == null || !finding.position().file().equals(entry.position().file())) {
            return finding;
        }
        Position version = entry.installs().isEmpty()
                ? Position.NONE
                : entry.installs().get(0).position();
        return finding.at(version.or(entry.position()));
    }

    private Finding forItsOwner(Finding finding) {
        return components.keySet().stream()
                .filter(label -> isExternal(label)
                        && finding.rule() != Rule.VALUES
                        && Pattern.compile("(^| )" + Pattern.quote(label) + " ")
                                .matcher(finding.message())
                                .find())
                .findFirst()
                .map(label -> finding.fix(label + " is external, so it moves only when --to names it and its owner"
                        + " upgrades it; " + finding.fix()))
                .orElse(finding);
    }
}
