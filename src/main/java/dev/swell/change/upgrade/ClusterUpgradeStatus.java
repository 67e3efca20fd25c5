package dev.swell.change.upgrade;

import dev.swell.catalog.Catalog;
import dev.swell.cluster.fleet.ClusterVersions;
import dev.swell.cluster.fleet.Stages;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.spec.Stage;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.version.Version;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * How far one cluster of a fleet is from a goal.
 *
 * @param kubernetes its present version, or empty
 * @param heldBy what stands between it and the goal, apart from the changes that the goal itself names
 */
public record ClusterUpgradeStatus(
        String cluster,
        Path file,
        Stage stage,
        String kubernetes,
        Progress state,
        List<Hold> heldBy,
        List<UpgradePlan.Commit> steps,
        List<Finding> findings) {

    /** In order of distance. */
    public enum Progress {
        /** It is there already, or past it. */
        DONE,
        /** Only what the goal names has to change. */
        READY,
        /** Other components must change too, or would be left unsupported. */
        HELD,
        /** It can go, but no release of one of its add-ons supports that Kubernetes. */
        UNSUPPORTED,
        /** There is no way. */
        BLOCKED
    }

    /** A component that holds the cluster back, and how. */
    public record Hold(String component, String reason) {}

    /** One for each spec, in order. A cluster is not asked to change a component that it does not have. */
    public static List<ClusterUpgradeStatus> of(
            Planner planner, Path folder, List<Path> files, Goal goal, PlanDepth depth) {
        KnownRoutes routes = new KnownRoutes(depth);
        Map<String, Version> byLabel = FleetTargets.byLabel(planner, folder, files, goal.versions());
        BiFunction<Plan, Map<String, Version>, ClusterUpgradeStatus> towards = (plan, more) -> {
            Map<String, Version> versions = new HashMap<>(byLabel);
            versions.putAll(more);
            versions.keySet().retainAll(SpecVersions.of(plan).components().keySet());
            Version now = plan.cluster().kubernetes();
            Version to = goal.kubernetes();
            if (now == null && to != null) {
                // Which versions are the newest that fit cannot be told, so only those that are named move.
                return of(planner, plan, new Goal(null, versions, Goal.Others.STAY), routes)
                        .held(List.of(new Hold(Catalog.KUBERNETES, "spec.kubernetes is not set")));
            }
            boolean past = now != null && to != null && to.isBefore(now);
            return of(planner, plan, new Goal(past ? null : to, versions, goal.others()), routes);
        };
        return new StageAlignment(planner, files, towards)
                .statuses(new Goal(goal.kubernetes(), byLabel, goal.others()));
    }

    ClusterUpgradeStatus held(List<Hold> holds) {
        return new ClusterUpgradeStatus(
                cluster,
                file,
                stage,
                kubernetes,
                Collections.max(List.of(state, Progress.HELD)),
                Stream.concat(holds.stream(), heldBy.stream()).toList(),
                steps,
                findings);
    }

    /** One for each spec, in order, with the goal of running what the stage ahead runs. */
    public static List<ClusterUpgradeStatus> promoted(
            Planner planner, List<Path> files, Stages stages, PlanDepth depth) {
        KnownRoutes routes = new KnownRoutes(depth);
        return planner.each(files, plan -> of(planner, plan, Goal.toPromote(ClusterVersions.of(plan), stages), routes));
    }

    private static ClusterUpgradeStatus of(Planner planner, Plan plan, Goal goal, KnownRoutes routes) {
        Stage stage = plan.cluster().spec().stage();
        Path file = plan.cluster().spec().file();
        Version now = plan.cluster().kubernetes();
        String text = planner.text(file);
        UpgradePlan upgrade = UpgradePlan.of(planner, plan, text, goal, routes);
        // With --latest everything moves, which says nothing about what has to.
        UpgradePlan needed = goal.others() == Goal.Others.STAY || !upgrade.possible()
                ? upgrade
                : UpgradePlan.of(
                        planner, plan, text, new Goal(goal.kubernetes(), goal.versions(), Goal.Others.STAY), routes);
        List<Hold> stuck = upgrade.findings().stream()
                .filter(finding -> !finding.error() && finding.rule() == RuleId.UPGRADE_PATH)
                .map(finding -> new Hold(finding.component(), finding.text()))
                .toList();
        List<Hold> hopeless = needed.withNoSupportedRelease().stream()
                .map(component -> new Hold(
                        component,
                        "no release of " + component + " in the catalog supports Kubernetes " + goal.kubernetes()))
                .toList();
        List<Hold> holds = Stream.of(hopeless, holds(needed, goal), stuck)
                .flatMap(List::stream)
                .toList();
        Progress state = upgrade.steps().isEmpty() && stuck.isEmpty()
                ? Progress.DONE
                : holds.isEmpty() ? Progress.READY : hopeless.isEmpty() ? Progress.HELD : Progress.UNSUPPORTED;
        return new ClusterUpgradeStatus(
                plan.cluster().name(),
                file,
                stage,
                now == null ? "" : now.text(),
                upgrade.possible() ? state : Progress.BLOCKED,
                holds,
                upgrade.steps(),
                upgrade.findings());
    }

    private static List<Hold> holds(UpgradePlan upgrade, Goal goal) {
        Map<String, String> from = new LinkedHashMap<>();
        Map<String, String> to = new HashMap<>();
        upgrade.steps().stream()
                .flatMap(step -> step.changes().stream())
                .filter(change -> !change.component().equals(Catalog.KUBERNETES)
                        && !goal.versions().containsKey(change.component()))
                .forEach(change -> {
                    from.putIfAbsent(change.component(), change.from());
                    to.put(change.component(), change.to());
                });
        List<Hold> holds = new ArrayList<>();
        from.forEach((component, version) ->
                holds.add(new Hold(component, component + " " + version + " must go to " + to.get(component))));
        upgrade.findings().stream()
                .filter(finding -> finding.error() || finding.rule() == RuleId.KUBERNETES_VERSION)
                .forEach(finding -> holds.add(new Hold(finding.component(), finding.text())));
        return List.copyOf(holds);
    }
}
