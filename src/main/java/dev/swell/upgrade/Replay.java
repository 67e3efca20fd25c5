package dev.swell.upgrade;

import dev.swell.catalog.Catalog;
import dev.swell.rules.Admission;
import dev.swell.rules.Entries;
import dev.swell.rules.Entry;
import dev.swell.rules.Finding;
import dev.swell.rules.Install;
import dev.swell.rules.Place;
import dev.swell.rules.Rule;
import dev.swell.rules.Rules;
import dev.swell.rules.UpgradePath;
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
public final class Replay {
    private final Entries state;
    private final Set<String> pending = new HashSet<>();
    private final Admission admission;

    private record Change(@Nullable Entry before, @Nullable Entry after) {
        Entry entry() {
            return Objects.requireNonNull(after != null ? after : before);
        }
    }

    private Replay(Catalog catalog) {
        state = Entries.of(catalog, List.of());
        admission = new Admission(state, entry -> pending.contains(entry.id()));
    }

    /**
     * The errors that would stop the sync, and what there is to say about each change of version. What holds for the
     * new state as a whole is for {@link Rules#check} to say.
     *
     * @param changed whether an entry that is in both states is rendered differently
     */
    public static List<Finding> of(Entries old, Entries next, BiPredicate<Entry, Entry> changed) {
        Map<String, Entry> before = byName(old);
        Map<String, Entry> after = byName(next);
        Replay replay = new Replay(next.catalog());
        before.values().forEach(replay.state::put);
        List<Change> given = new ArrayList<>();
        Map<Place, List<Change>> waves = new TreeMap<>(Replay::compare);
        List<Entry> pruned = before.values().stream()
                .filter(entry -> !after.containsKey(entry.id()))
                .toList();
        List<Place> places = pruned.stream()
                .filter(Replay::synced)
                .map(Entry::place)
                .distinct()
                .sorted(Replay::compare)
                .toList();
        for (Entry entry : pruned) {
            // Argo CD prunes in reverse by swapping the waves of what it prunes, first with last.
            List<Change> wave = synced(entry)
                    ? waves.computeIfAbsent(
                            places.get(places.size() - 1 - places.indexOf(entry.place())), p -> new ArrayList<>())
                    : given;
            wave.add(new Change(entry, null));
        }
        for (Entry entry : after.values()) {
            Entry was = before.get(entry.id());
            if (!synced(entry)) {
                given.add(new Change(was, entry));
            } else if (was == null || changed.test(was, entry)) {
                waves.computeIfAbsent(entry.place(), p -> new ArrayList<>()).add(new Change(was, entry));
            } else {
                replay.state.put(entry);
            }
        }
        waves.values()
                .forEach(wave ->
                        wave.forEach(change -> replay.pending.add(change.entry().id())));
        List<Finding> findings = new ArrayList<>();
        given.forEach(change -> findings.addAll(replay.outside(change)));
        waves.values().forEach(wave -> findings.addAll(replay.wave(wave)));
        return Rules.distinct(findings);
    }

    /** The API server knows an Application by its name, whatever the spec or the file calls it. */
    private static Map<String, Entry> byName(Entries entries) {
        Map<String, Entry> byName = new TreeMap<>();
        for (Entry entry : entries.all()) {
            String name = synced(entry) ? entry.qualify(entry.name()) : entry.id();
            String id = byName.containsKey(name) ? entry.id() : name;
            byName.put(id, entry.toBuilder().id(id).build());
        }
        return byName;
    }

    private static boolean synced(Entry entry) {
        return entry.origin() != Entry.Origin.EXTERNAL;
    }

    private static int compare(Place a, Place b) {
        return Arrays.compare(
                a.steps().stream().mapToInt(Place.Step::wave).toArray(),
                b.steps().stream().mapToInt(Place.Step::wave).toArray());
    }

    /** What is installed by other means changes when its owner says, which is taken to be before the sync. */
    private List<Finding> outside(Change change) {
        apply(change);
        Entry before = change.before();
        Entry after = change.after();
        if (before == null || after == null) {
            return List.of();
        }
        List<Finding> findings = new ArrayList<>();
        for (Install install : after.installs()) {
            Install was = before.install(install.component().name());
            Entry subject = install.component().name().equals(Catalog.KUBERNETES)
                    ? after.toBuilder().id(Catalog.KUBERNETES).build()
                    : after;
            UpgradePath.check(subject, install, was == null ? null : was.version())
                    .forEach(finding -> findings.add(finding.waivedBy(after)));
        }
        return findings;
    }

    /** Within a wave what is denied is tried again, so only what no order can admit is refused. */
    private List<Finding> wave(List<Change> changes) {
        List<Finding> findings = new ArrayList<>();
        List<Change> waiting = changes;
        while (!waiting.isEmpty()) {
            List<Change> denied = new ArrayList<>();
            List<Finding> denials = new ArrayList<>();
            for (Change change : waiting) {
                List<Finding> verdict = change.entry().origin() == Entry.Origin.PLAIN
                        ? List.of()
                        : admission.judge(change.before(), change.after()).stream()
                                .filter(f -> f.error() || !f.waiver().isEmpty() || f.rule() == Rule.UPGRADE_PATH)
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

    private void apply(Change change) {
        pending.remove(change.entry().id());
        if (change.after() == null) {
            state.remove(change.entry().id());
        } else {
            state.put(change.after());
        }
    }
}
