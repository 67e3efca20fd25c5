package dev.swell.change.diff;

import dev.swell.cluster.fleet.FleetCheck;
import dev.swell.cluster.fleet.RegistryMembers;
import dev.swell.cluster.fleet.SharedFindings;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.spec.Spec;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Problem;
import dev.swell.io.input.Problems;
import dev.swell.io.progress.ProgressMeter;
import dev.swell.rules.EarlierFindings;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.rules.RuleTrait;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a commit does to one cluster or to many, the members of their registries included.
 *
 * @param clusters those that change, in name order
 * @param findings the errors, and the warnings that the commit brings
 * @param preExisting the warnings that were there before it
 * @param rendered whether the plugin would render the new state at all
 */
public record CommitDiff(
        List<ClusterDiff> clusters, List<Finding> findings, List<Finding> preExisting, boolean rendered) {
    /** The specs before or after. */
    public record Side(Planner planner, SpecFiles specs) {
        /** A spec's path among the others, which identifies it if it was renamed or cannot be read. */
        Path place(Path file) {
            return !specs.fleet() && specs.files().contains(file)
                    ? Path.of(Spec.FILE_NAME)
                    : specs.folder().toAbsolutePath().relativize(file.toAbsolutePath());
        }
    }

    /** One spec. It has no name if it has problems. */
    private record SpecSummary(Path file, String name, List<Problem> problems, List<Path> members) {}

    private record Pair(@Nullable SpecSummary old, @Nullable SpecSummary next) {}

    /** Bad input after the commit is thrown. Bad input before it is not, or the commit that repairs it could not pass. */
    public static CommitDiff of(Side old, Side next) {
        Queue<SpecSummary> after = new ConcurrentLinkedQueue<>();
        FleetCheck fleet = FleetCheck.withMembers()
                .add(next.planner(), next.specs().files(), plan -> {
                    plan.requireParsable();
                    after.add(new SpecSummary(
                            plan.cluster().spec().file(), plan.cluster().name(), List.of(), List.of()));
                    return List.of();
                });
        List<Finding> clashes = fleet.findings();
        Problems problems = new Problems();
        List<Pair> pairs = pairs(old, next, after);
        List<CommitDiff> each;
        try (ProgressMeter meter = ProgressMeter.start("comparing clusters", pairs.size())) {
            each = pairs.parallelStream()
                    .flatMap(pair -> Stream.ofNullable(
                            problems.attempt(() -> meter.count(() -> of(pair, old, next, fleet::interned)))))
                    .toList();
        }
        problems.throwIfAny();
        return new CommitDiff(
                each.stream()
                        .flatMap(one -> one.clusters.stream())
                        .sorted(Comparator.comparing(ClusterDiff::name))
                        .toList(),
                SharedFindings.merged(
                        Stream.concat(clashes.stream(), each.stream().flatMap(one -> one.findings.stream()))
                                .toList(),
                        next.planner()::isShared),
                SharedFindings.merged(
                        each.stream().flatMap(one -> one.preExisting.stream()).toList(), next.planner()::isShared),
                !Finding.refuses(clashes) && each.stream().allMatch(CommitDiff::rendered));
    }

    /** For a repository that holds both specs and hand-written Applications. */
    public CommitDiff plus(CommitDiff other) {
        return new CommitDiff(
                Stream.concat(clusters.stream(), other.clusters.stream()).toList(),
                Stream.concat(findings.stream(), other.findings.stream())
                        .sorted(Finding.ORDER)
                        .toList(),
                Stream.concat(preExisting.stream(), other.preExisting.stream())
                        .sorted(Finding.ORDER)
                        .toList(),
                rendered && other.rendered);
    }

    /** Old and new findings together. */
    public List<Finding> all() {
        return Stream.concat(findings.stream(), preExisting.stream())
                .sorted(Finding.ORDER)
                .toList();
    }

    /** Whether an error comes from a rule that the webhook enforces. Any other error fails in the sync itself. */
    public boolean deniedByWebhook() {
        return findings.stream()
                .anyMatch(finding -> finding.error()
                        && !finding.rule().has(RuleTrait.NEWER_THAN_EDITION_1)
                        && finding.edition() < Finding.ONLY_IN_GIT);
    }

    /** Whether every error is of a rule that the webhook enforces, and rests on something that it does not see. */
    public boolean unseenByWebhook() {
        return findings.stream().filter(Finding::error).allMatch(finding -> finding.edition() == Finding.ONLY_IN_GIT);
    }

    /** Those of these rules of which the commit brings a warning that nothing excuses. */
    public List<RuleId> brings(Set<RuleId> rules) {
        return findings.stream()
                .filter(finding -> !finding.error() && !finding.excused())
                .map(Finding::rule)
                .filter(rules::contains)
                .distinct()
                .sorted()
                .toList();
    }

    public boolean admitted() {
        return !Finding.refuses(findings);
    }

    /** Pairs old and new specs by name, and the rest by path. */
    private static List<Pair> pairs(Side old, Side next, Queue<SpecSummary> after) {
        Set<String> staying = after.stream().map(SpecSummary::name).collect(Collectors.toSet());
        List<SpecSummary> before = summaries(
                old, after.stream().map(spec -> next.place(spec.file())).collect(Collectors.toSet()));
        Map<String, SpecSummary> byName = new HashMap<>();
        Map<Path, SpecSummary> byPlace = new HashMap<>();
        for (SpecSummary spec : before) {
            if (staying.contains(spec.name())) {
                byName.putIfAbsent(spec.name(), spec);
            } else {
                byPlace.put(old.place(spec.file()), spec);
            }
        }
        List<Pair> pairs = new ArrayList<>();
        for (SpecSummary spec :
                after.stream().sorted(Comparator.comparing(SpecSummary::file)).toList()) {
            SpecSummary named = byName.get(spec.name());
            pairs.add(new Pair(named != null ? named : byPlace.remove(next.place(spec.file())), spec));
        }
        before.stream()
                .filter(spec -> spec.equals(byPlace.get(old.place(spec.file()))))
                .forEach(spec -> pairs.add(new Pair(spec, null)));
        return pairs;
    }

    /** @param places the paths of the new specs: a spec beneath an unreadable one counts only if it is among them */
    private static List<SpecSummary> summaries(Side side, Set<Path> places) {
        return RegistryMembers.walk(
                side.specs().files(),
                RegistryMembers.firstVisit(),
                level -> summaries(side.planner(), level),
                spec -> spec.members().stream()
                        .filter(file -> spec.problems().isEmpty() || places.contains(side.place(file)))
                        .toList());
    }

    private static List<SpecSummary> summaries(Planner planner, List<Path> files) {
        try (ProgressMeter meter = ProgressMeter.start("reading the old clusters", files.size())) {
            return files.parallelStream()
                    .map(file -> meter.count(() -> summary(planner, file)))
                    .toList();
        }
    }

    private static SpecSummary summary(Planner planner, Path file) {
        try {
            Plan plan = planner.plan(file);
            return new SpecSummary(file, plan.cluster().name(), List.of(), plan.members());
        } catch (BadInput bad) {
            // Its registry cannot be read from it, but the members must not pass for new clusters.
            return new SpecSummary(
                    file,
                    "",
                    bad.problems(),
                    file.endsWith(Spec.FILE_NAME) ? SpecFiles.beneath(file.resolveSibling(".")) : List.of());
        }
    }

    private static CommitDiff of(Pair pair, Side oldSide, Side nextSide, UnaryOperator<Finding> kept) {
        SpecSummary was = pair.old();
        SpecSummary now = pair.next();
        Plan next = now == null ? null : nextSide.planner().plan(now.file());
        if (was != null && !was.problems().isEmpty()) {
            ClusterDiff cluster = now == null
                    ? new ClusterDiff(
                            oldSide.place(was.file()).toString(),
                            ClusterDiff.ClusterAction.REMOVED,
                            "",
                            was.problems(),
                            List.of())
                    : new ClusterDiff(now.name(), ClusterDiff.ClusterAction.REPAIRED, "", was.problems(), List.of());
            return new CommitDiff(
                    List.of(cluster),
                    next == null ? List.of() : next.findings(),
                    List.of(),
                    next == null || next.renders());
        }
        Plan old = was == null ? null : oldSide.planner().plan(was.file());
        PlanDiff diff = PlanDiff.of(old, next);
        List<ComponentDiff> changes = ComponentDiff.of(old, next, diff);
        EarlierFindings earlier = new EarlierFindings(old == null ? List.of() : old.findings());
        Map<Boolean, List<Finding>> byAge = diff.findings().stream()
                .map(finding -> kept.apply(earlier.excuseIfKnown(reverts(finding, old, changes))))
                .collect(Collectors.partitioningBy(finding -> !finding.error()
                        && (earlier.hadFullText(finding)
                                || (finding.waiver().isEmpty()
                                        && earlier.hadError(finding)
                                        && earlier.hadMessage(finding)))));
        ClusterDiff cluster = cluster(diff.cluster(), old, next, changes);
        return new CommitDiff(
                cluster.action() == ClusterDiff.ClusterAction.CHANGED && changes.isEmpty()
                        ? List.of()
                        : List.of(cluster),
                Objects.requireNonNull(byAge.get(false)),
                Objects.requireNonNull(byAge.get(true)),
                next == null || next.renders());
    }

    private static ClusterDiff cluster(
            String name, @Nullable Plan old, @Nullable Plan next, List<ComponentDiff> changes) {
        if (old == null || next == null) {
            return new ClusterDiff(
                    name,
                    old == null ? ClusterDiff.ClusterAction.ADDED : ClusterDiff.ClusterAction.REMOVED,
                    "",
                    List.of(),
                    changes);
        }
        return old.cluster().name().equals(name)
                ? new ClusterDiff(name, ClusterDiff.ClusterAction.CHANGED, "", List.of(), changes)
                : new ClusterDiff(
                        name, ClusterDiff.ClusterAction.RENAMED, old.cluster().name(), List.of(), changes);
    }

    /** Taking back a commit that never rendered is no downgrade of the cluster. */
    private static Finding reverts(Finding finding, @Nullable Plan old, List<ComponentDiff> changes) {
        boolean reverts = finding.rule() == RuleId.UPGRADE_PATH
                && old != null
                && !old.renders()
                && changes.stream().anyMatch(c -> c.component().equals(finding.component()) && c.downgrades());
        return reverts
                ? finding.downgraded("the rules refuse the old spec, so that version may never have synced")
                : finding;
    }
}
