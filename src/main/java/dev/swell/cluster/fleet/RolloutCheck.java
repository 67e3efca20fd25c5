package dev.swell.cluster.fleet;

import dev.swell.catalog.Citation;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.spec.Spec;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.cluster.spec.Stage;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.input.Suggestion;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.rules.inventory.InventoryEntry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rule {@code rollout}: a version reaches a stage only after the stage ahead has it.
 *
 * @param base the fleet before the commit
 * @param repaired the clusters whose specs could not be read then
 */
public record RolloutCheck(Stages base, Set<String> repaired) {
    private static final int NAMED = 3;

    /** @param limit how far around the old specs the stages ahead are looked for; null for nowhere else */
    public static List<Finding> between(
            Planner oldPlanner,
            SpecFiles old,
            @Nullable RepositoryRoot limit,
            Planner planner,
            SpecFiles next,
            Set<String> repaired) {
        Problems reportedByDiff = new Problems();
        List<Stage> stages = next.files().stream()
                .flatMap(file -> file.endsWith(Spec.FILE_NAME)
                        ? SpecFiles.everywhereIn(file.resolveSibling(".")).stream()
                        : Stream.of(file))
                .flatMap(file -> Stream.ofNullable(reportedByDiff.attempt(
                        () -> planner.header(file, reportedByDiff).stage())))
                .toList();
        Set<String> needed =
                stages.stream().flatMap(stage -> stage.after().stream()).collect(Collectors.toSet());
        if (needed.isEmpty() && !hasStages(oldPlanner, old)) {
            return List.of();
        }
        RolloutCheck check = new RolloutCheck(Stages.around(oldPlanner, old, needed, limit), repaired);
        return check.findings(Stages.around(planner, next, Set.of(), null).clusters());
    }

    /**
     * For edits that are not yet written.
     *
     * @param changed the specs whose clusters they change
     * @param texts by each file's real path
     */
    public static List<Finding> ofEdits(
            Planner planner, SpecFiles specs, RepositoryRoot repository, List<Path> changed, Map<Path, String> texts) {
        List<ClusterVersions> moved = planner.withEdits(texts).each(changed, ClusterVersions::of);
        Set<String> ahead = moved.stream()
                .flatMap(cluster -> cluster.stage().after().stream())
                .collect(Collectors.toSet());
        if (ahead.isEmpty()) {
            return List.of();
        }
        return new RolloutCheck(Stages.around(planner, specs, ahead, repository), Set.of()).findings(moved);
    }

    private static boolean hasStages(Planner planner, SpecFiles specs) {
        Problems unreadable = new Problems();
        return specs.files().stream()
                .flatMap(file -> Stream.ofNullable(unreadable.attempt(() -> planner.header(file, unreadable))))
                .anyMatch(spec -> !spec.stage().after().isEmpty());
    }

    /** Clusters share a line in a folder's {@code Chart.yaml} as they do one in a layer. */
    private List<Finding> findings(List<ClusterVersions> clusters) {
        return SharedFindings.merged(
                clusters.stream().flatMap(cluster -> findings(cluster).stream()).toList(), at -> at.line() > 0);
    }

    /** For one cluster as it is after the commit. */
    public List<Finding> findings(ClusterVersions cluster) {
        Stage stage = cluster.stage();
        ClusterVersions before = base.cluster(cluster.name());
        Map<String, ClusterVersions.Pin> had = before == null ? Map.of() : before.pins();
        List<ClusterVersions.Pin> arriving = cluster.pins().values().stream()
                .filter(pin -> isNew(stage, pin, had.get(pin.component())))
                .toList();
        List<String> waited = before == null ? List.of() : before.stage().after();
        List<Finding> findings = new ArrayList<>();
        for (String absent : stage.after()) {
            if (!base.names().contains(absent)
                    && !(arriving.isEmpty() && (before == null || waited.contains(absent)))) {
                findings.add(finding(
                                cluster,
                                "the spec",
                                stage.position(),
                                "no cluster that can be read was in the stage '" + absent
                                        + "' before this change, so it holds no version back"
                                        + Suggestion.forName(absent, base.names()))
                        .fix("correct stage.after, unless this change adds, renames or repairs that stage"));
            }
        }
        if (findings.size() < stage.after().size()) {
            arriving.forEach(
                    pin -> early(cluster, pin, had.get(pin.component())).ifPresent(findings::add));
        }
        if (before != null && findings.isEmpty() && !stage.after().containsAll(waited)) {
            ClusterVersions unmoved = new ClusterVersions(
                    cluster.name(), cluster.file(), before.stage(), cluster.pins(), cluster.external());
            arriving.stream()
                    .filter(pin -> base.names().containsAll(waited))
                    .flatMap(pin -> early(unmoved, pin, had.get(pin.component())).stream())
                    .forEach(early -> findings.add(
                            early.downgraded("this change also ends its wait for " + String.join(" and ", waited))));
        }
        return findings;
    }

    /** Going back is nothing new, and neither is a new cluster on a version that its stage runs already. */
    private boolean isNew(Stage stage, ClusterVersions.Pin pin, ClusterVersions.@Nullable Pin was) {
        return was != null
                ? !was.hasReached(pin)
                : base.in(stage.name(), pin.component()).stream()
                        .noneMatch(there -> there.pin().hasReached(pin));
    }

    private Optional<Finding> early(
            ClusterVersions cluster, ClusterVersions.Pin pin, ClusterVersions.@Nullable Pin was) {
        Stage stage = cluster.stage();
        List<Stages.Running> ahead = base.ahead(stage, pin.component());
        List<Stages.Running> behind =
                ahead.stream().filter(there -> !there.pin().hasReached(pin)).toList();
        // A component that only this stage has always run cannot be tried anywhere first.
        if (ahead.isEmpty() ? !base.in(stage.name(), pin.component()).isEmpty() : behind.isEmpty()) {
            return Optional.empty();
        }
        String first = behind.isEmpty()
                ? String.join(" and ", stage.after())
                : behind.get(0).stage();
        // With a range or a branch on either side, this may be a way back, or a version that the stage ahead has.
        boolean certain = ahead.isEmpty()
                || (pin.version() != null
                        && (was == null || was.version() != null)
                        && behind.stream().anyMatch(there -> there.pin().version() != null));
        String why = behind.isEmpty()
                ? "before this change, no stage ahead ran it"
                : "before this change, "
                        + behind.stream().map(RolloutCheck::describe).collect(Collectors.joining(", and "));
        Finding finding = finding(
                        cluster,
                        pin.component(),
                        pin.position(),
                        pin.component() + " " + pin.text() + " reaches " + stage.name() + " before " + first
                                + " has had it")
                .errorIf(certain)
                .because(why, Citation.NONE)
                .fix("take it to " + first + " in an earlier commit, or give a reason under allow: {rollout: ...}");
        ClusterVersions before = base.cluster(cluster.name());
        if (repaired.contains(cluster.name())) {
            finding = finding.downgraded("the old spec cannot be read, so the version may not be new");
        } else if (before != null && before.runsUnstated(pin.component())) {
            finding = finding.downgraded("the old spec states no version, so this one may not be new");
        }
        return Optional.of(pin.waiver().isEmpty() ? finding : finding.allowed(pin.waiver()));
    }

    private static String describe(Stages.Running there) {
        int more = there.clusters().size() - NAMED;
        return there.clusters().stream().limit(NAMED).collect(Collectors.joining(", "))
                + (more > 0 ? " and " + more + " more" : "") + " ran "
                + there.pin().text();
    }

    private static Finding finding(ClusterVersions cluster, String component, Position at, String message) {
        InventoryEntry entry = InventoryEntry.builder("", cluster.name() + "-" + component)
                .label(component)
                .cluster(cluster.name())
                .position(at)
                .build();
        return Finding.of(RuleId.ROLLOUT, entry, message, message);
    }
}
