package dev.swell.change.upgrade;

import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.ManifestSummary;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Each entry as it is at each version of its track. A version brings its own default values, so these come from real
 * plans; the n-th has every track at its n-th version, which takes as many plans as the longest track has versions.
 */
final class EntriesByVersion {
    private final Candidate start;
    private final List<VersionTrack> tracks;
    private final List<Candidate> samples = new ArrayList<>();
    private final Map<String, Integer> trackOf = new HashMap<>();
    private final Map<Integer, Inventory> bases = new HashMap<>();
    private final List<InventoryEntry> entries;
    private final Map<String, List<InventoryEntry>> byLabel;

    EntriesByVersion(Candidates candidates) {
        this.start = candidates.start();
        this.tracks = candidates.tracks();
        this.entries = start.inventory().all();
        this.byLabel = entries.stream().collect(Collectors.groupingBy(InventoryEntry::label));
        int longest = tracks.stream().mapToInt(VersionTrack::size).max().orElse(1);
        for (int n = 0; n < longest; n++) {
            int nth = n;
            samples.add(candidates.at(tracks.stream()
                    .mapToInt(track -> Math.min(nth, track.last()))
                    .toArray()));
        }
        IntStream.range(1, tracks.size()).forEach(i -> trackOf.put(tracks.get(i).label(), i));
    }

    List<InventoryEntry> entries() {
        return entries;
    }

    /** The track that moves this entry, if one does. */
    @Nullable
    Integer track(InventoryEntry entry) {
        return trackOf.get(entry.label());
    }

    List<InventoryEntry> entries(int track) {
        return byLabel.getOrDefault(tracks.get(track).label(), List.of());
    }

    /** Whether a template changes it with the version of something else, so that only a real plan can judge it. */
    boolean followsOthers(InventoryEntry entry) {
        return track(entry) == null
                && samples.stream()
                        .map(sample -> sample.inventory().get(entry.id()))
                        .anyMatch(other -> other == null || !substance(other).equals(substance(entry)));
    }

    private static List<Object> substance(InventoryEntry entry) {
        return List.of(
                entry.contents().uses().stream().map(ManifestSummary.Use::api).toList(),
                entry.installs().stream().map(InstalledComponent::values).toList());
    }

    InventoryEntry at(InventoryEntry entry, int[] state) {
        Integer track = track(entry);
        InventoryEntry variant =
                track == null ? entry : samples.get(state[track]).inventory().get(entry.id());
        return on(variant == null ? entry : variant, state[VersionTrack.KUBERNETES]);
    }

    private InventoryEntry on(InventoryEntry entry, int phase) {
        String kubernetes = tracks.get(VersionTrack.KUBERNETES).versions().get(phase);
        return entry.kubernetes() == null || tracks.get(VersionTrack.KUBERNETES).size() == 1
                ? entry
                : entry.toBuilder().kubernetes(Version.kubernetes(kubernetes)).build();
    }

    /** The cluster with Kubernetes and these tracks as the state has them, and the rest as at the start. */
    Inventory view(Collection<Integer> moved, int[] state) {
        Inventory view = bases.computeIfAbsent(
                state[VersionTrack.KUBERNETES],
                phase -> IndexedInventory.of(
                        start.inventory().catalog(),
                        entries.stream().map(entry -> on(entry, phase)).toList()));
        for (int track : moved) {
            for (InventoryEntry entry : state[track] == 0 ? List.<InventoryEntry>of() : entries(track)) {
                view = view.with(entry.id(), at(entry, state));
            }
        }
        return view;
    }
}
