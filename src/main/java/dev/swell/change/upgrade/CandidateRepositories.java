package dev.swell.change.upgrade;

import dev.swell.change.diff.RepositoryDiff;
import dev.swell.repository.AppTree;
import dev.swell.repository.ScannedRepository;
import dev.swell.rules.EarlierFindings;
import dev.swell.rules.Finding;
import dev.swell.rules.StateCheck;
import dev.swell.rules.inventory.DeclaredDependencies;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.ManifestSummary;
import dev.swell.rules.inventory.SyncPosition;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The hand-written Applications as they are at each state. */
final class CandidateRepositories implements Candidates {
    private final RepositoryVersions start;
    private final List<VersionTrack> tracks;
    private final Map<String, Integer> trackOf = new HashMap<>();
    private final Map<String, Candidate> candidates = new HashMap<>();
    private final EarlierFindings checked;
    private final EarlierFindings searched;

    CandidateRepositories(RepositoryVersions start, List<VersionTrack> tracks) {
        this.start = start;
        this.tracks = tracks;
        IntStream.range(1, tracks.size()).forEach(i -> trackOf.put(tracks.get(i).label(), i));
        this.checked = new EarlierFindings(start.repository().check(null));
        IndexedInventory first = inventory(new int[tracks.size()]);
        this.searched = new EarlierFindings(first.all().stream()
                .flatMap(entry -> StateCheck.check(first, entry).stream())
                .toList());
    }

    @Override
    public List<VersionTrack> tracks() {
        return tracks;
    }

    @Override
    public Candidate at(int[] state) {
        return candidates.computeIfAbsent(
                Arrays.toString(state),
                key -> new Candidate(
                        inventory(state),
                        repository(state).check(null).stream()
                                .map(checked::ratchet)
                                .toList()));
    }

    @Override
    public List<Finding> diff(int[] from, int[] to) {
        return RepositoryDiff.of(start.catalog(), repository(from), repository(to), null, Set.of())
                .all();
    }

    @Override
    public boolean stops(Finding error) {
        return !searched.hadError(error);
    }

    @Override
    public boolean hasBlueprint() {
        return false;
    }

    private ScannedRepository repository(int[] state) {
        return start.repository().withEntries(entry -> moved(entry, state));
    }

    private InventoryEntry moved(InventoryEntry entry, int[] state) {
        List<InstalledComponent> installs =
                entry.installs().stream().map(install -> moved(install, state)).toList();
        int phase = state[VersionTrack.KUBERNETES];
        return entry.toBuilder()
                .installs(installs)
                .revision(
                        installs.equals(entry.installs())
                                ? entry.revision()
                                : installs.stream()
                                        .map(InstalledComponent::revision)
                                        .collect(Collectors.joining(",")))
                .kubernetes(
                        phase == 0
                                ? entry.kubernetes()
                                : Version.kubernetes(tracks.get(VersionTrack.KUBERNETES)
                                        .versions()
                                        .get(phase)))
                .build();
    }

    private InstalledComponent moved(InstalledComponent install, int[] state) {
        return start.label(install)
                .map(trackOf::get)
                .filter(track -> state[track] > 0)
                .map(track ->
                        install.at(Version.parse(tracks.get(track).versions().get(state[track]))))
                .orElse(install);
    }

    /** For the search: an entry for each chart under the label of its track, and each root on clusters of its own. */
    private IndexedInventory inventory(int[] state) {
        List<List<InventoryEntry>> trees = Stream.concat(
                        start.repository().installations().stream().map(AppTree::entries),
                        Stream.of(start.repository().looseCharts().entries()))
                .toList();
        List<InventoryEntry> entries = new ArrayList<>();
        for (int tree = 0; tree < trees.size(); tree++) {
            for (InventoryEntry entry : trees.get(tree)) {
                InventoryEntry.Builder part = moved(entry, state).toBuilder()
                        .destination(tree == 0 ? entry.destination() : tree + ":" + entry.destination())
                        .links(DeclaredDependencies.NONE)
                        .syncPosition(SyncPosition.NONE);
                entries.add(part.id(new EntryId(tree + ":" + entry.id()))
                        .label("")
                        .installs(List.of())
                        .build());
                for (InstalledComponent install : entry.installs()) {
                    entries.add(part.id(new EntryId(entries.size() + "#" + entry.id()))
                            .label(start.label(install).orElse(""))
                            .contents(ManifestSummary.NONE)
                            .installs(List.of(moved(install, state)))
                            .build());
                }
            }
        }
        return IndexedInventory.of(start.catalog(), entries);
    }
}
