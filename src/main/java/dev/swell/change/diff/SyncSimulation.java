package dev.swell.change.diff;

import dev.swell.catalog.Catalog;
import dev.swell.rules.ChangeCheck;
import dev.swell.rules.Finding;
import dev.swell.rules.Predecessor;
import dev.swell.rules.RuleId;
import dev.swell.rules.StateCheck;
import dev.swell.rules.VersionChange;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.SyncPosition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Plays a sync from one state to another, wave by wave as Argo CD would, and asks at each step what the webhook asks. */
public final class SyncSimulation {
    private final IndexedInventory state;
    private final Set<EntryId> pending = new HashSet<>();
    private final List<InventoryEntry> deleted = new ArrayList<>();
    private final ChangeCheck admission;

    private record EntryChange(@Nullable InventoryEntry before, @Nullable InventoryEntry after) {
        InventoryEntry entry() {
            return Objects.requireNonNull(after != null ? after : before);
        }
    }

    private SyncSimulation(Catalog catalog) {
        state = IndexedInventory.of(catalog, List.of());
        admission = new ChangeCheck(state, entry -> pending.contains(entry.id()), entry -> deleted.stream()
                .filter(gone -> gone.destination().equals(entry.destination()))
                .map(gone -> new Predecessor(gone, Predecessor.Fate.LEAVES_NOW))
                .toList());
    }

    /**
     * The errors that would stop the sync, and the findings about each change of version. The faults of the new state
     * itself come from {@link StateCheck#check}.
     *
     * @param changed whether an entry that is in both states is rendered differently
     */
    public static List<Finding> of(
            IndexedInventory old, IndexedInventory next, BiPredicate<InventoryEntry, InventoryEntry> changed) {
        Map<EntryId, InventoryEntry> before = byName(old);
        Map<EntryId, InventoryEntry> after = byName(next);
        SyncSimulation simulation = new SyncSimulation(next.catalog());
        before.values().forEach(simulation.state::put);
        List<EntryChange> given = new ArrayList<>();
        Map<SyncPosition, List<EntryChange>> waves = new TreeMap<>(SyncSimulation::compare);
        List<InventoryEntry> pruned = before.values().stream()
                .filter(entry -> !after.containsKey(entry.id()))
                .toList();
        List<SyncPosition> places = pruned.stream()
                .filter(SyncSimulation::synced)
                .map(InventoryEntry::syncPosition)
                .distinct()
                .sorted(SyncSimulation::compare)
                .toList();
        for (InventoryEntry entry : pruned) {
            // Argo CD prunes in reverse by swapping the waves of what it prunes, first with last.
            List<EntryChange> wave = synced(entry)
                    ? waves.computeIfAbsent(
                            places.get(places.size() - 1 - places.indexOf(entry.syncPosition())),
                            p -> new ArrayList<>())
                    : given;
            wave.add(new EntryChange(entry, null));
        }
        for (InventoryEntry entry : after.values()) {
            InventoryEntry was = before.get(entry.id());
            if (!synced(entry)) {
                given.add(new EntryChange(was, entry));
            } else if (was == null || changed.test(was, entry)) {
                waves.computeIfAbsent(entry.syncPosition(), p -> new ArrayList<>())
                        .add(new EntryChange(was, entry));
            } else {
                simulation.state.put(entry);
            }
        }
        waves.values()
                .forEach(wave -> wave.forEach(
                        change -> simulation.pending.add(change.entry().id())));
        List<Finding> findings = new ArrayList<>();
        given.forEach(change -> findings.addAll(simulation.outside(change)));
        waves.values().forEach(wave -> findings.addAll(simulation.wave(wave)));
        return StateCheck.distinct(findings);
    }

    /** The API server knows an Application by its name, whatever the spec or the file calls it. */
    private static Map<EntryId, InventoryEntry> byName(IndexedInventory entries) {
        Map<EntryId, InventoryEntry> byName = new TreeMap<>();
        for (InventoryEntry entry : entries.all()) {
            EntryId name = synced(entry) ? EntryId.of(entry.namespace(), entry.name()) : entry.id();
            EntryId id = byName.containsKey(name) ? entry.id() : name;
            byName.put(id, entry.toBuilder().id(id).build());
        }
        return byName;
    }

    private static boolean synced(InventoryEntry entry) {
        return entry.origin() != InventoryEntry.Origin.EXTERNAL;
    }

    private static int compare(SyncPosition a, SyncPosition b) {
        return Arrays.compare(
                a.steps().stream().mapToInt(SyncPosition.WaveUnderParent::wave).toArray(),
                b.steps().stream().mapToInt(SyncPosition.WaveUnderParent::wave).toArray());
    }

    /** An external component is taken to change before the sync starts. */
    private List<Finding> outside(EntryChange change) {
        apply(change);
        InventoryEntry before = change.before();
        InventoryEntry after = change.after();
        if (before == null || after == null) {
            return List.of();
        }
        return VersionChange.ofExternal(before, after).stream()
                .flatMap(moved -> moved.findings().stream())
                .map(finding -> finding.waivedBy(after))
                .toList();
    }

    /** Argo CD retries a denied change, so a wave is refused only if no order of its changes is admitted. */
    private List<Finding> wave(List<EntryChange> changes) {
        List<Finding> findings = new ArrayList<>();
        List<EntryChange> waiting = changes;
        while (!waiting.isEmpty()) {
            List<EntryChange> denied = new ArrayList<>();
            List<Finding> denials = new ArrayList<>();
            for (EntryChange change : waiting) {
                List<Finding> verdict = change.entry().origin() == InventoryEntry.Origin.PLAIN
                        ? List.of()
                        : admission.judge(change.before(), change.after()).stream()
                                .filter(f -> f.error() || !f.waiver().isEmpty() || f.rule() == RuleId.UPGRADE_PATH)
                                .toList();
                if (Finding.refuses(verdict)) {
                    denied.add(change);
                    denials.addAll(verdict);
                } else {
                    findings.addAll(verdict);
                    apply(change);
                }
            }
            if (denied.size() == waiting.size()) {
                // The real sync stops here. Going on as if it had not shows the later waves' own faults too.
                findings.addAll(denials);
                denied.forEach(this::apply);
                denied.clear();
            }
            waiting = denied;
        }
        return findings;
    }

    private void apply(EntryChange change) {
        pending.remove(change.entry().id());
        if (change.after() == null) {
            state.remove(change.entry().id());
            deleted.add(change.entry());
        } else {
            state.put(change.after());
        }
    }
}
