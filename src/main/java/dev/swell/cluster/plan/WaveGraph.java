package dev.swell.cluster.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Gives each node of a graph the wave that it prefers, or else the first multiple of 5 after all that it needs. */
final class WaveGraph {
    private static final int STEP = 5;

    private final Map<String, Wish> wishes = new TreeMap<>();
    private final Map<String, String> leaders = new HashMap<>();
    private final Map<String, Set<String>> needs = new HashMap<>();

    private record Wish(@Nullable Integer explicit, @Nullable Integer preferred) {
        Wish and(Wish other) {
            return new Wish(later(explicit, other.explicit), later(preferred, other.preferred));
        }

        private static @Nullable Integer later(@Nullable Integer a, @Nullable Integer b) {
            return a == null || (b != null && b > a) ? b : a;
        }
    }

    void add(String node, @Nullable Integer explicit, @Nullable Integer preferred) {
        wishes.put(node, new Wish(explicit, preferred));
    }

    /** Puts two nodes in one wave. Call it before adding edges. */
    void together(String node, String leader) {
        if (wishes.containsKey(leader) && !group(node).equals(group(leader))) {
            leaders.put(group(node), group(leader));
        }
    }

    void after(String node, String needed) {
        if (wishes.containsKey(needed) && !group(node).equals(group(needed))) {
            needs.computeIfAbsent(group(node), n -> new TreeSet<>()).add(group(needed));
        }
    }

    /** An edge that is only wished for gives way where it would close a loop. */
    void afterIfPossible(String node, String needed) {
        Deque<String> open = new ArrayDeque<>(List.of(group(needed)));
        Set<String> reached = new HashSet<>(open);
        while (!open.isEmpty()) {
            for (String next : needs.getOrDefault(open.removeFirst(), Set.of())) {
                if (reached.add(next)) {
                    open.addLast(next);
                }
            }
        }
        if (!reached.contains(group(node))) {
            after(node, needed);
        }
    }

    private String group(String node) {
        String leader = leaders.get(node);
        return leader == null ? node : group(leader);
    }

    /** An edge that closes a loop, or that an explicit wave contradicts, is not met; the rules report it. */
    Map<String, Integer> assign() {
        Map<String, List<String>> groups = new TreeMap<>();
        wishes.keySet().forEach(node -> groups.computeIfAbsent(group(node), g -> new ArrayList<>())
                .add(node));
        Map<String, Integer> waves = new HashMap<>();
        Map<String, Integer> latest = new HashMap<>();
        Set<String> entered = new HashSet<>();
        Deque<String> stack = new ArrayDeque<>(groups.keySet());
        while (!stack.isEmpty()) {
            String group = stack.getFirst();
            Set<String> needed = needs.getOrDefault(group, Set.of());
            if (entered.add(group)) {
                for (String other : needed) {
                    if (!entered.contains(other)) {
                        stack.addFirst(other);
                    }
                }
            } else if (!latest.containsKey(stack.removeFirst())) {
                int floor = -1;
                for (String other : needed) {
                    floor = Math.max(floor, latest.getOrDefault(other, -1));
                }
                latest.put(group, place(groups.getOrDefault(group, List.of()), floor, waves));
            }
        }
        return waves;
    }

    private int place(List<String> nodes, int floor, Map<String, Integer> waves) {
        Wish all = new Wish(null, null);
        for (String node : nodes) {
            all = all.and(Objects.requireNonNull(wishes.get(node)));
        }
        Integer wished = all.explicit != null ? all.explicit : all.preferred;
        int shared = wished != null && wished > floor ? wished : Math.floorDiv(floor, STEP) * STEP + STEP;
        int last = Integer.MIN_VALUE;
        for (String node : nodes) {
            int wave = Objects.requireNonNullElse(Objects.requireNonNull(wishes.get(node)).explicit, shared);
            waves.put(node, wave);
            last = Math.max(last, wave);
        }
        return last;
    }
}
