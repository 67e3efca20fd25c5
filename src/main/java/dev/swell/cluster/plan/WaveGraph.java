package dev.swell.cluster.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives each node of a graph the wave that it prefers, or else the first multiple of 5 after all that it needs. */
final class WaveGraph {
    private static final int STEP = 5;

    private final List<Vertex> vertices = new ArrayList<>();
    private final Map<String, Vertex> byName = new HashMap<>();

    /** One node. The leader of a group that shares a wave stands for the group, and has its edges. */
    private static final class Vertex {
        private final int index;
        private final String name;
        private final @Nullable Integer explicit;
        private final @Nullable Integer preferred;
        private final BitSet needs = new BitSet();
        private final List<Vertex> members = new ArrayList<>(1);
        private @Nullable Vertex leader;
        private boolean entered;

        /** The last wave of its group, once that is placed. */
        private @Nullable Integer latest;

        Vertex(int index, String name, @Nullable Integer explicit, @Nullable Integer preferred) {
            this.index = index;
            this.name = name;
            this.explicit = explicit;
            this.preferred = preferred;
        }

        Vertex group() {
            return leader == null ? this : leader.group();
        }
    }

    /** Add the nodes in name order, which decides where a loop is broken. */
    void add(String node, @Nullable Integer explicit, @Nullable Integer preferred) {
        Vertex vertex = new Vertex(vertices.size(), node, explicit, preferred);
        vertices.add(vertex);
        byName.put(node, vertex);
    }

    /** Puts two nodes in one wave. Call it before adding edges. */
    void together(String node, String leader) {
        if (areApart(node, leader)) {
            group(node).leader = group(leader);
        }
    }

    void after(String node, String needed) {
        if (areApart(node, needed)) {
            group(node).needs.set(group(needed).index);
        }
    }

    /** An edge that is only wished for gives way where it would close a loop. */
    void afterIfPossible(String node, String needed) {
        if (!areApart(node, needed)) {
            return;
        }
        BitSet reached = new BitSet();
        BitSet open = new BitSet();
        for (int next = group(needed).index; next >= 0; next = open.nextSetBit(0)) {
            reached.set(next);
            open.or(vertices.get(next).needs);
            open.andNot(reached);
        }
        if (!reached.get(group(node).index)) {
            after(node, needed);
        }
    }

    private boolean areApart(String node, String other) {
        return byName.containsKey(node) && byName.containsKey(other) && group(node).index != group(other).index;
    }

    private Vertex group(String node) {
        return Objects.requireNonNull(byName.get(node)).group();
    }

    /** An edge that closes a loop, or that an explicit wave contradicts, is not met; the rules report it. Call it once. */
    Map<String, Integer> assign() {
        Deque<Vertex> stack = new ArrayDeque<>();
        for (Vertex vertex : vertices) {
            vertex.group().members.add(vertex);
            if (vertex.leader == null) {
                stack.addLast(vertex);
            }
        }
        Map<String, Integer> waves = new HashMap<>();
        while (!stack.isEmpty()) {
            Vertex group = stack.getFirst();
            BitSet needs = group.needs;
            if (!group.entered) {
                group.entered = true;
                for (int i = needs.nextSetBit(0); i >= 0; i = needs.nextSetBit(i + 1)) {
                    if (!vertices.get(i).entered) {
                        stack.addFirst(vertices.get(i));
                    }
                }
            } else if (stack.removeFirst().latest == null) {
                int floor = -1;
                for (int i = needs.nextSetBit(0); i >= 0; i = needs.nextSetBit(i + 1)) {
                    floor = Math.max(floor, Objects.requireNonNullElse(vertices.get(i).latest, -1));
                }
                group.latest = place(group.members, floor, waves);
            }
        }
        return waves;
    }

    private static int place(List<Vertex> nodes, int floor, Map<String, Integer> waves) {
        Integer explicit = null;
        Integer preferred = null;
        for (Vertex node : nodes) {
            explicit = later(explicit, node.explicit);
            preferred = later(preferred, node.preferred);
        }
        Integer wished = explicit != null ? explicit : preferred;
        int shared = wished != null && wished > floor ? wished : Math.floorDiv(floor, STEP) * STEP + STEP;
        int last = Integer.MIN_VALUE;
        for (Vertex node : nodes) {
            int wave = Objects.requireNonNullElse(node.explicit, shared);
            waves.put(node.name, wave);
            last = Math.max(last, wave);
        }
        return last;
    }

    private static @Nullable Integer later(@Nullable Integer a, @Nullable Integer b) {
        return a == null || (b != null && b > a) ? b : a;
    }
}
