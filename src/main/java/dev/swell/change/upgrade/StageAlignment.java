package dev.swell.change.upgrade;

import dev.swell.catalog.Catalog;
import dev.swell.change.upgrade.ClusterUpgradeStatus.Hold;
import dev.swell.change.upgrade.ClusterUpgradeStatus.Progress;
import dev.swell.cluster.fleet.ClusterVersions;
import dev.swell.cluster.fleet.Stages;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.rules.RuleId;
import dev.swell.version.Version;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Each cluster's own way may take an add-on further than the stage ahead goes, which the rule {@code rollout} would refuse
 * halfway through. If the later stage needs that version, the stage ahead takes it first. If it is merely the newest, the
 * later stage stops short of it.
 */
final class StageAlignment {
    private final Planner planner;
    private final BiFunction<Plan, Map<String, Version>, ClusterUpgradeStatus> towards;
    private final Map<Path, Member> fleet = new LinkedHashMap<>();
    private final Stages stages;

    /** @param bounds the versions that other stages set for it, by component */
    private record Member(ClusterVersions versions, ClusterUpgradeStatus status, Map<String, Bound> bounds) {
        /** Null unless its steps end with the component at an exact version. */
        @Nullable
        Version last(String component) {
            ClusterVersions.Pin pin = versions.pins().get(component);
            return Version.exact(status.steps().stream()
                    .flatMap(step -> step.changes().stream())
                    .filter(change -> change.component().equals(component))
                    .map(UpgradePlan.VersionEdit::to)
                    .reduce(pin == null ? "" : pin.text(), (earlier, later) -> later));
        }
    }

    private record Bound(Version version, String reason) {}

    /** Where a cluster has a component now, and where its steps leave it. */
    private record Course(Member member, ClusterVersions.Pin pin, Version from, Version to) {}

    /** @param towards plans a cluster for the goal, with these versions named as well */
    StageAlignment(
            Planner planner, List<Path> files, BiFunction<Plan, Map<String, Version>, ClusterUpgradeStatus> towards) {
        this.planner = planner;
        this.towards = towards;
        planner.each(files, plan -> new Member(ClusterVersions.of(plan), towards.apply(plan, Map.of()), Map.of()))
                .forEach(member -> fleet.put(member.status().file(), member));
        this.stages = new Stages(fleet.values().stream().map(Member::versions).toList());
    }

    /** One for each spec, in order. */
    List<ClusterUpgradeStatus> statuses(Goal goal) {
        // Stages that make a loop have no order. It is for --write to refuse that.
        List<String> order = new ArrayList<>(Stages.orderUnlessLooping(
                fleet.values().stream().map(member -> member.status().stage()).toList()));
        for (String stage : goal.others() == Goal.Others.LATEST ? order : List.<String>of()) {
            Map<Path, Map<String, Bound>> bounds = new TreeMap<>();
            rising(stage, goal).forEach(rising -> stopShort(rising, bounds));
            planAgain(bounds, true);
        }
        Collections.reverse(order);
        for (String stage : order) {
            Map<Path, Map<String, Bound>> bounds = new TreeMap<>();
            rising(stage, goal).forEach(rising -> sendAhead(rising, bounds));
            planAgain(bounds, false);
        }
        return fleet.values().stream().map(Member::status).toList();
    }

    /** The add-ons that go up unasked in a stage, grouped where they wait for the same clusters. */
    private List<List<Course>> rising(String stage, Goal goal) {
        return List.copyOf(fleet.values().stream()
                .filter(member -> member.status().stage().name().equals(stage)
                        && !member.status().stage().after().isEmpty())
                .flatMap(member -> member.versions().pins().keySet().stream()
                        .filter(component -> !component.equals(Catalog.KUBERNETES)
                                && !goal.versions().containsKey(component))
                        .flatMap(component -> course(member, component)))
                .filter(course -> course.from().isBefore(course.to())
                        && course.pin().waiver().isEmpty())
                .collect(Collectors.groupingBy(
                        course -> List.of(
                                course.pin().component(),
                                course.member().status().stage().after()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values());
    }

    /** A blocked cluster is left out, since it stops the rollout before any later stage moves. */
    private List<Course> ahead(Course later) {
        String component = later.pin().component();
        return stages.ahead(later.member().status().stage(), component).stream()
                .flatMap(running -> running.clusters().stream())
                .flatMap(name -> Stream.ofNullable(stages.cluster(name)))
                .map(cluster -> member(cluster.file()))
                .filter(member -> member.status().state() != Progress.BLOCKED)
                .flatMap(member -> course(member, component))
                .toList();
    }

    private static Stream<Course> course(Member member, String component) {
        ClusterVersions.Pin pin = member.versions().pins().get(component);
        Version from = pin == null ? null : pin.version();
        Version to = member.last(component);
        return pin == null || from == null || to == null
                ? Stream.empty()
                : Stream.of(new Course(member, pin, from, to));
    }

    private void sendAhead(List<Course> rising, Map<Path, Map<String, Bound>> bounds) {
        Course highest = Collections.max(rising, Comparator.comparing(Course::to));
        for (Course course : ahead(highest)) {
            if (course.pin().inSpec() && course.to().isBefore(highest.to())) {
                String reason = course.pin().component() + " " + course.pin().text() + " must go to " + highest.to()
                        + " before " + highest.member().status().stage().name() + " does";
                bind(course, new Bound(highest.to(), reason), bounds);
            }
        }
    }

    private void stopShort(List<Course> rising, Map<Path, Map<String, Bound>> bounds) {
        Course lowest = ahead(rising.get(0)).stream()
                .min(Comparator.comparing(Course::to))
                .orElse(null);
        for (Course course : rising) {
            if (lowest != null && lowest.to().isBefore(course.to())) {
                Version most = Collections.max(List.of(lowest.to(), course.from()));
                String reason = course.pin().component() + " goes no further than " + most + ", since "
                        + lowest.member().status().cluster() + " stops at " + lowest.to();
                bind(course, new Bound(most, reason), bounds);
            }
        }
    }

    private static void bind(Course course, Bound bound, Map<Path, Map<String, Bound>> bounds) {
        Member member = course.member();
        bounds.computeIfAbsent(member.status().file(), file -> new TreeMap<>(member.bounds()))
                .merge(
                        course.pin().component(),
                        bound,
                        (one, other) -> one.version().isBefore(other.version()) ? other : one);
    }

    /** A cluster keeps its own way if the bounds leave it none, or if stopping short leaves more add-ons unsupported. */
    private void planAgain(Map<Path, Map<String, Bound>> bounds, boolean stoppingShort) {
        List<Member> planned = planner.each(List.copyOf(bounds.keySet()), plan -> {
            Member before = member(plan.cluster().spec().file());
            Map<String, Bound> own =
                    Objects.requireNonNull(bounds.get(before.status().file()));
            Map<String, Version> versions = new HashMap<>();
            List<Hold> holds = new ArrayList<>();
            own.forEach((component, bound) -> {
                versions.put(component, bound.version());
                holds.add(new Hold(component, bound.reason()));
            });
            ClusterUpgradeStatus status = towards.apply(plan, versions);
            boolean worse = status.state() == Progress.BLOCKED
                    || (stoppingShort && unsupported(status) > unsupported(before.status()));
            return worse ? before : new Member(before.versions(), status.held(holds), own);
        });
        planned.forEach(member -> fleet.put(member.status().file(), member));
    }

    private static long unsupported(ClusterUpgradeStatus status) {
        return status.findings().stream()
                .filter(finding -> finding.rule() == RuleId.KUBERNETES_VERSION)
                .count();
    }

    private Member member(Path file) {
        return Objects.requireNonNull(fleet.get(file));
    }
}
