package dev.swell.change.upgrade;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Fits the groups' routes into the fewest commits. All that groups share is the commits in which Kubernetes moves, so
 * only that is searched, with everywhere that each group could be by then carried along.
 */
final class CommitScheduler {
    /** All are equally short and safe, so looking at more could only make a plan tidier. */
    private static final int MOST_COMPARED = 24;

    // Each of these outweighs any number of the next; the last is how late a change comes.
    private static final long TOUCHED = 1L << 48;

    private static final long CHANGE = 1L << 28;
    private static final long FURTHER = 1L << 16;

    private final List<RouteSearch> groups;
    private final int width;
    private final Set<List<Object>> deadEnds = new HashSet<>();
    private final List<List<Trail>> found = new ArrayList<>();

    /** The tidiest way found to a stop. */
    private record Trail(RouteSearch.Waypoint stop, long cost, @Nullable Trail before) {}

    private CommitScheduler(List<RouteSearch> groups, int width) {
        this.groups = groups;
        this.width = width;
    }

    /** The state at the start and after each commit; empty only if the start has an error that cannot wait. */
    static Optional<List<int[]>> of(List<RouteSearch> groups, int width) {
        CommitScheduler scheduler = new CommitScheduler(groups, width);
        List<Map<RouteSearch.Waypoint, Trail>> starts = groups.stream()
                .map(group -> Map.of(group.start(), new Trail(group.start(), 0, null)))
                .toList();
        int least = groups.stream().mapToInt(g -> g.start().commits).max().orElse(0);
        int most = groups.stream().mapToInt(g -> g.start().commits).sum();
        for (int commits = least; commits <= most && scheduler.found.isEmpty(); commits++) {
            scheduler.search(starts, 0, 0, commits);
        }
        return scheduler.found.stream()
                .min(Comparator.comparingLong(trails ->
                        trails.stream().mapToLong(CommitScheduler::total).sum()))
                .map(scheduler::states);
    }

    private void search(List<Map<RouteSearch.Waypoint, Trail>> reach, int phase, int done, int left) {
        if (left == 0) {
            found.add(reach.stream()
                    .map(trails -> trails.values().stream()
                            .min(Comparator.comparingLong(CommitScheduler::total))
                            .orElseThrow())
                    .toList());
            return;
        }
        List<Object> key = List.of(phase, left, reach.stream().map(Map::keySet).toList());
        if (deadEnds.contains(key)) {
            return;
        }
        int before = found.size();
        // Waiting is tried first, so that add-ons are made ready before Kubernetes moves.
        for (int next = phase; next <= phase + 1 && found.size() < MOST_COMPARED; next++) {
            List<Map<RouteSearch.Waypoint, Trail>> after = new ArrayList<>();
            for (int i = 0; i < groups.size() && (i == 0 || !after.get(i - 1).isEmpty()); i++) {
                after.add(advance(groups.get(i), reach.get(i), next, done, left - 1));
            }
            if (!after.get(after.size() - 1).isEmpty()) {
                search(after, next, done + 1, left - 1);
            }
        }
        if (found.size() == before) {
            deadEnds.add(key);
        }
    }

    private static Map<RouteSearch.Waypoint, Trail> advance(
            RouteSearch group, Map<RouteSearch.Waypoint, Trail> reach, int phase, int done, int left) {
        Map<RouteSearch.Waypoint, Trail> next = new LinkedHashMap<>();
        Consumer<Trail> offer = trail ->
                next.merge(trail.stop(), trail, (first, second) -> second.cost() < first.cost() ? second : first);
        reach.forEach((stop, trail) -> {
            if (stop.phase() == phase && stop.commits <= left && stop.errors.isEmpty()) {
                offer.accept(new Trail(stop, trail.cost(), trail));
            }
            for (RouteSearch.Move move : stop.moves) {
                if (move.to().phase() == phase && move.to().commits <= left) {
                    long cost = trail.cost();
                    for (int member : group.members()) {
                        cost += move.to().state[member] == stop.state[member] ? 0 : CHANGE + done;
                    }
                    offer.accept(new Trail(move.to(), cost, trail));
                }
            }
        });
        return next;
    }

    private static long total(Trail trail) {
        long total = trail.cost();
        int[] state = trail.stop().state;
        for (int track = 1; track < state.length; track++) {
            total += state[track] == 0 ? 0 : TOUCHED + FURTHER * state[track];
        }
        return total;
    }

    private List<int[]> states(List<Trail> ends) {
        List<int[]> states = new ArrayList<>();
        for (Trail end : ends) {
            int back = 0;
            for (Trail trail = end; trail != null; trail = trail.before()) {
                if (++back > states.size()) {
                    states.add(0, new int[width]);
                }
                int[] state = states.get(states.size() - back);
                for (int track = 0; track < width; track++) {
                    state[track] = Math.max(state[track], trail.stop().state[track]);
                }
            }
        }
        return states;
    }
}
