package dev.swell.change.upgrade;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.rules.Finding;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The best ways for one group of tracks to the goal, if it could take as many commits as it liked. Versions only go one
 * way, so the states form a graph without loops, and one pass from its end finds every cheapest route.
 */
final class RouteSearch {
    private static final long NEVER = Long.MAX_VALUE / 4;

    // Each of these outweighs any number of the next.
    private static final long ERROR = 1L << 48;
    private static final long ENDS_WITH_WARNINGS = 1L << 32;
    private static final long ENDS_BEHIND = 1L << 16;
    private static final long NEW_WARNING = 1L << 8;
    private static final long WARNING_DURING_SYNC = 1;

    private static final int MOST_MOVES = 20_000_000;

    private final List<VersionTrack> tracks;
    private final List<Integer> members;
    private final List<Constraint> constraints;
    private final List<RejectedMove> refusals;
    private final Predicate<Finding> tolerated;
    private final Goal goal;
    private final Map<Long, Waypoint> stops = new HashMap<>();
    private final Waypoint start;
    private int moves;

    /** A state of the group, on one version of Kubernetes. */
    static final class Waypoint {
        final int[] state;
        final List<Finding> errors = new ArrayList<>();
        final List<Finding> softViolations = new ArrayList<>();
        /** Those on a cheapest route, once the graph is complete. */
        final List<Move> moves = new ArrayList<>();
        /** The fewest commits from here to the end of a cheapest route. */
        int commits = Integer.MAX_VALUE;

        private long lasting;
        private long cost = NEVER;

        private Waypoint(int[] state) {
            this.state = state;
        }

        int phase() {
            return state[VersionTrack.KUBERNETES];
        }
    }

    /** One commit. */
    record Move(Waypoint to, long cost) {}

    /** @param tolerated errors that a route may pay its way through, which is how a conflict is explained */
    RouteSearch(
            List<VersionTrack> tracks,
            Set<Integer> group,
            List<Constraint> constraints,
            List<RejectedMove> refusals,
            Goal goal,
            Predicate<Finding> tolerated) {
        this.tracks = tracks;
        this.members = group.stream().sorted().toList();
        this.constraints = constraints.stream()
                .filter(constraint -> belongs(constraint.tracks(), group))
                .toList();
        this.refusals = refusals.stream()
                .filter(refusal -> belongs(refusal.tracks(), group))
                .toList();
        this.goal = goal;
        this.tolerated = tolerated;
        this.start = stop(new int[tracks.size()]);
        NavigableMap<Long, Waypoint> reached = new TreeMap<>(Map.of(0L, start));
        for (Map.Entry<Long, Waypoint> next = reached.firstEntry();
                next != null;
                next = reached.higherEntry(next.getKey())) {
            explore(next.getValue(), next.getValue().state.clone(), 0, reached);
        }
        reached.descendingMap().values().forEach(this::price);
    }

    /** What looks at no track belongs to the group of none, which is Kubernetes by itself. */
    private static boolean belongs(Set<Integer> scope, Set<Integer> group) {
        return scope.isEmpty() ? group.isEmpty() : group.containsAll(scope);
    }

    Waypoint start() {
        return start;
    }

    List<Integer> members() {
        return members;
    }

    boolean exist() {
        return start.cost < NEVER;
    }

    /** The tolerated errors on one cheapest route. */
    List<Finding> errors() {
        List<Finding> errors = new ArrayList<>();
        Waypoint at = start;
        while (at.commits > 0) {
            Waypoint next = at.moves.stream()
                    .map(Move::to)
                    .min(Comparator.comparingInt(stop -> stop.commits))
                    .orElseThrow();
            errors.addAll(errors(at, next));
            at = next;
        }
        errors.addAll(at.errors);
        return errors;
    }

    /** Grows with every move, so it orders the graph. */
    private long number(int[] state) {
        long number = state[VersionTrack.KUBERNETES];
        for (int member : members) {
            number = number * tracks.get(member).size() + state[member];
        }
        return number;
    }

    private Waypoint stop(int[] state) {
        return stops.computeIfAbsent(number(state), key -> {
            Waypoint stop = new Waypoint(state.clone());
            for (Constraint constraint : constraints) {
                Constraint.Verdict verdict = constraint.at(stop.state);
                stop.errors.addAll(verdict.errors());
                stop.softViolations.addAll(verdict.softViolations());
                stop.lasting += verdict.lasting();
            }
            return stop;
        });
    }

    /** Tries every combination of one hop or none for each member from {@code index} on, and for Kubernetes. */
    private void explore(Waypoint from, int[] state, int index, Map<Long, Waypoint> reached) {
        if (index < members.size()) {
            int member = members.get(index);
            explore(from, state, index + 1, reached);
            for (int hop : tracks.get(member).hops().get(from.state[member])) {
                state[member] = hop;
                explore(from, state, index + 1, reached);
            }
            state[member] = from.state[member];
            return;
        }
        if (++moves > MOST_MOVES) {
            throw new BadInput(
                    Position.NONE,
                    "the versions of "
                            + members.stream().map(m -> tracks.get(m).label()).collect(Collectors.joining(", "))
                            + " depend on each other in too many ways to search; hold some where they are with --to");
        }
        int lastPhase =
                Math.min(from.phase() + 1, tracks.get(VersionTrack.KUBERNETES).last());
        for (int phase = from.phase(); phase <= lastPhase; phase++) {
            state[VersionTrack.KUBERNETES] = phase;
            Waypoint to = stop(state);
            long penalty = to.equals(from) || penalty(to.errors) == NEVER ? NEVER : penalty(errors(from, to));
            if (penalty < NEVER) {
                // These warnings hold only while the commit syncs, with Kubernetes moved and the group not yet.
                int passing = to.phase() == from.phase() ? 0 : added(between(from).softViolations, to.softViolations);
                from.moves.add(new Move(
                        to,
                        penalty
                                + NEW_WARNING * added(to.softViolations, from.softViolations)
                                + WARNING_DURING_SYNC * passing));
                reached.put(number(state), to);
            }
        }
    }

    /** Kubernetes moves before the sync, so for a while the old versions run on the new cluster. */
    private Waypoint between(Waypoint from) {
        int[] state = from.state.clone();
        state[VersionTrack.KUBERNETES]++;
        return stop(state);
    }

    private List<Finding> errors(Waypoint from, Waypoint to) {
        List<Finding> errors = new ArrayList<>(to.errors);
        if (to.phase() > from.phase()) {
            errors.addAll(between(from).errors);
        }
        for (RejectedMove refusal : refusals) {
            if (refusal.covers(from.state, to.state)) {
                errors.addAll(refusal.errors());
            }
        }
        return errors;
    }

    private long penalty(List<Finding> errors) {
        return errors.isEmpty() ? 0 : errors.stream().allMatch(tolerated) ? ERROR * errors.size() : NEVER;
    }

    private static int added(Collection<Finding> now, Collection<Finding> before) {
        if (now.isEmpty()) {
            return 0;
        }
        Set<String> messages = new HashSet<>();
        now.forEach(finding -> messages.add(finding.message()));
        before.forEach(finding -> messages.remove(finding.message()));
        return messages.size();
    }

    private void price(Waypoint stop) {
        long ending = ending(stop);
        stop.cost = ending;
        stop.moves.forEach(move -> stop.cost = Math.min(stop.cost, move.cost() + move.to().cost));
        stop.moves.removeIf(move -> stop.cost >= NEVER || move.cost() + move.to().cost > stop.cost);
        stop.moves.forEach(move -> stop.commits = Math.min(stop.commits, move.to().commits + 1));
        if (ending < NEVER && ending == stop.cost) {
            stop.commits = 0;
        }
    }

    private long ending(Waypoint stop) {
        if (stop.phase() < tracks.get(VersionTrack.KUBERNETES).last()) {
            return NEVER;
        }
        long cost = (Objects.equals(stop, start) ? penalty(stop.errors) : 0) + ENDS_WITH_WARNINGS * stop.lasting;
        for (int member : members) {
            int behind = tracks.get(member).last() - stop.state[member];
            if ((tracks.get(member).named() && behind > 0) || (goal.fresh() && stop.state[member] == 0)) {
                return NEVER;
            }
            cost += goal.others() == Goal.Others.STAY ? 0 : ENDS_BEHIND * behind;
        }
        return Math.min(cost, NEVER);
    }
}
