package dev.swell.change.upgrade;

import dev.swell.rules.Finding;
import dev.swell.rules.FindingId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Solves each component alone, and merges only those whose results conflict. A result that already satisfies a shared
 * constraint is still optimal. Each commit is then checked as {@code swell diff} would check it, and a commit that
 * fails is ruled out for the next round.
 */
final class Solver {
    private static final int MOST_REFUSALS = 300;
    private static final int MOST_REASONS = 6;

    private final Candidates candidates;
    private final List<VersionTrack> tracks;
    private final Goal goal;
    private List<Constraint> constraints = List.of();
    private List<int[]> route = List.of();
    private final List<RejectedMove> refusals = new ArrayList<>();
    private final Map<Set<Integer>, RouteSearch> groups = new LinkedHashMap<>();
    private final CommitVerifier steps;

    Solver(PinnedVersions start, Candidates candidates, Goal goal) {
        this.candidates = candidates;
        this.tracks = candidates.tracks();
        this.goal = goal;

        this.steps = new CommitVerifier(start, candidates, goal);
    }

    /** The states that the plan passes through; empty if there is no way, or none has been looked for. */
    List<int[]> route() {
        return route;
    }

    /** The plan along another cluster's route, if each commit passes for this one too. */
    Optional<UpgradePlan> along(List<int[]> states, PlanDepth depth) {
        int checked = depth == PlanDepth.EVERY_COMMIT ? states.size() : Math.min(2, states.size());
        boolean passes = !candidates.start().refused() || states.size() > 1;
        passes &= checked == states.size()
                || !candidates.at(states.get(states.size() - 1)).refused();
        for (int i = 1; i < checked && passes; i++) {
            passes = steps.errors(states.get(i - 1), states.get(i)).isEmpty();
        }
        return passes ? Optional.of(steps.through(states, checked)) : Optional.empty();
    }

    UpgradePlan solve() {
        constraints = ConstraintBuilder.of(candidates, goal);
        join(Set.of());
        IntStream.range(1, tracks.size()).forEach(track -> join(Set.of(track)));
        while (refusals.size() < MOST_REFUSALS) {
            List<Finding> conflicts = new ArrayList<>();
            groups.forEach((group, routes) -> conflicts.addAll(routes.exist() ? List.of() : explain(group)));
            Optional<List<int[]>> states = groups.values().stream().allMatch(RouteSearch::exist)
                    ? CommitScheduler.of(List.copyOf(groups.values()), tracks.size())
                    : Optional.empty();
            if (states.isEmpty()) {
                return steps.impossible(conflicts.isEmpty() ? errors(candidates.start()) : conflicts);
            } else if (!clashes(states.get()) && !refused(states.get())) {
                if (states.get().size() == 1 && candidates.start().refused()) {
                    return steps.impossible(errors(candidates.start()));
                }
                route = states.get();
                return steps.through(route, route.size());
            }
        }
        return steps.impossible(refusals.get(0).errors());
    }

    private static List<Finding> errors(Candidate plan) {
        return plan.findings().stream().filter(Finding::error).toList();
    }

    private RouteSearch routes(Set<Integer> group, Predicate<Finding> tolerated) {
        return new RouteSearch(tracks, group, constraints, refusals, goal, tolerated);
    }

    private void join(Set<Integer> scope) {
        Set<Integer> joined = closure(scope, groups.keySet());
        groups.keySet().removeIf(group -> !Collections.disjoint(group, joined));
        groups.put(joined, routes(joined, finding -> false));
    }

    /** These tracks, and all that the sets link them to. */
    private static Set<Integer> closure(Set<Integer> scope, Collection<Set<Integer>> links) {
        Set<Integer> all = new TreeSet<>(scope);
        boolean grew = true;
        while (grew) {
            grew = false;
            for (Set<Integer> link : links) {
                grew |= !Collections.disjoint(link, all) && all.addAll(link);
            }
        }
        return all;
    }

    private boolean clashes(List<int[]> states) {
        List<int[]> met = new ArrayList<>(states.subList(Math.min(1, states.size() - 1), states.size()));
        for (int i = 1; i < states.size(); i++) {
            if (states.get(i)[VersionTrack.KUBERNETES] > states.get(i - 1)[VersionTrack.KUBERNETES]) {
                met.add(CommitVerifier.between(states.get(i - 1), states.get(i)));
            }
        }
        for (Constraint constraint : constraints) {
            if (groups.keySet().stream().noneMatch(group -> group.containsAll(constraint.tracks()))
                    && !met.stream().allMatch(state -> constraint.at(state).clean())) {
                join(constraint.tracks());
                return true;
            }
        }
        return false;
    }

    private boolean refused(List<int[]> states) {
        for (int i = 1; i < states.size(); i++) {
            if (!steps.errors(states.get(i - 1), states.get(i)).isEmpty()) {
                RejectedMove refusal = narrowed(states.get(i - 1), states.get(i));
                refusals.add(refusal);
                join(refusal.tracks());
                return true;
            }
        }
        return false;
    }

    /** Takes back the changes that the refusal does not need, so that it rules out every commit that has the rest. */
    private RejectedMove narrowed(int[] from, int[] commit) {
        List<Set<Integer>> links = constraints.stream().map(Constraint::tracks).toList();
        Set<Integer> needed = new TreeSet<>();
        Set<Integer> tried = new HashSet<>();
        int[] to = commit;
        for (int track = 1; track < tracks.size(); track++) {
            if (from[track] != commit[track] && !tried.contains(track)) {
                Set<Integer> linked = closure(Set.of(track), links);
                tried.addAll(linked);
                int[] without = to.clone();
                linked.forEach(other -> without[other] = from[other]);
                if (ids(steps.errors(from, without)).containsAll(ids(steps.errors(from, to)))) {
                    to = without;
                } else {
                    needed.addAll(linked);
                }
            }
        }
        if (needed.isEmpty()) {
            // The fault is in what stayed, or in Kubernetes' own move. Any track whose move would mend it is involved.
            int[] refused = to;
            IntStream.range(1, tracks.size())
                    .filter(track -> mends(track, refused))
                    .forEach(needed::add);
        }
        boolean byAnyWay = candidates.at(to).refused();
        return new RejectedMove(needed, byAnyWay ? List.of() : boxed(from), boxed(to), steps.errors(from, to));
    }

    private boolean mends(int track, int[] to) {
        int[] moved = to.clone();
        moved[track] = tracks.get(track).last();
        return !ids(errors(candidates.at(moved))).containsAll(ids(errors(candidates.at(to))));
    }

    private static List<Integer> boxed(int[] state) {
        return Arrays.stream(state).boxed().toList();
    }

    private static Set<FindingId> ids(List<Finding> findings) {
        return new HashSet<>(findings.stream().map(Finding::id).toList());
    }

    /** The errors on the least bad route, then those on the least bad route around them, until there is none. */
    private List<Finding> explain(Set<Integer> group) {
        List<Finding> reasons = new ArrayList<>();
        for (int round = 0; round < MOST_REASONS; round++) {
            Set<FindingId> named = ids(reasons);
            RouteSearch routes = routes(group, finding -> !named.contains(finding.id()));
            if (!routes.exist()) {
                break;
            }
            reasons.addAll(routes.errors());
        }
        return reasons;
    }
}
