package dev.swell.rules;

import dev.swell.catalog.Citation;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Need;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Dependencies loop. */
final class CycleRule {
    private CycleRule() {}

    /** One finding for each loop, in time that grows with the number of needs. */
    static List<Finding> check(List<InventoryEntry> entries, Function<InventoryEntry, List<Need>> needs) {
        List<Finding> findings = new ArrayList<>();
        Set<EntryId> seen = new HashSet<>();
        for (InventoryEntry start : entries) {
            if (seen.contains(start.id())) {
                continue;
            }
            List<InventoryEntry> path = new ArrayList<>();
            Deque<Iterator<InventoryEntry>> next =
                    new ArrayDeque<>(List.of(List.of(start).iterator()));
            Map<EntryId, Integer> onPath = new HashMap<>();
            while (!next.isEmpty()) {
                if (!next.getLast().hasNext()) {
                    next.removeLast();
                    if (!path.isEmpty()) {
                        onPath.remove(path.remove(path.size() - 1).id());
                    }
                    continue;
                }
                InventoryEntry entry = next.getLast().next();
                Integer index = onPath.get(entry.id());
                if (index != null) {
                    findings.add(finding(path.subList(index, path.size())));
                    break;
                } else if (seen.add(entry.id())) {
                    onPath.put(entry.id(), path.size());
                    path.add(entry);
                    next.addLast(edges(entry, needs.apply(entry)).iterator());
                }
            }
        }
        return findings;
    }

    /** The loop that an entry is part of, if there is one. */
    static List<Finding> through(Inventory inventory, InventoryEntry start, List<Need> needs) {
        Map<EntryId, InventoryEntry> cameFrom = new HashMap<>();
        Deque<InventoryEntry> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            InventoryEntry entry = queue.removeFirst();
            for (InventoryEntry needed :
                    edges(entry, entry.id().equals(start.id()) ? needs : Need.of(inventory, entry))) {
                if (needed.id().equals(start.id())) {
                    Deque<InventoryEntry> loop = new ArrayDeque<>();
                    for (InventoryEntry step = entry; step != null; step = cameFrom.get(step.id())) {
                        loop.addFirst(step);
                    }
                    return List.of(finding(List.copyOf(loop)));
                } else if (cameFrom.putIfAbsent(needed.id(), entry) == null) {
                    queue.addLast(needed);
                }
            }
        }
        return List.of();
    }

    /** Hand-written Applications that use each other's APIs can converge by retry, so only declared needs count. */
    private static List<InventoryEntry> edges(InventoryEntry entry, List<Need> needs) {
        List<InventoryEntry> edges = new ArrayList<>();
        for (Need need : needs) {
            InventoryEntry provider = need.onlyProvider();
            if (provider != null
                    && (entry.inSpec() || need.kind() == Need.Kind.APPLICATION)
                    && !entry.isCompanionOf(provider)
                    && provider.origin() != InventoryEntry.Origin.EXTERNAL) {
                edges.add(provider);
            }
        }
        return edges;
    }

    private static Finding finding(List<InventoryEntry> loop) {
        InventoryEntry first = loop.get(0);
        String names =
                loop.stream().map(InventoryEntry::label).collect(Collectors.joining(" -> ")) + " -> " + first.label();
        Finding finding = Finding.of(RuleId.CYCLE, first, "", "dependencies loop: " + names)
                .errorIf(true)
                .because("each needs the next, so none can sync first", Citation.NONE)
                .fix("remove one of these dependencies, or switch off the value that makes it")
                .sharedBy(loop);
        for (InventoryEntry member : loop) {
            finding = finding.waivedBy(member);
        }
        return finding;
    }
}
