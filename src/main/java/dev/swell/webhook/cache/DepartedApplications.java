package dev.swell.webhook.cache;

import dev.swell.rules.Predecessor;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.LiveState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The last Applications to be deleted, or moved to another cluster. In a rename Argo CD may delete the old Application
 * before it creates the new one, and then only this memory knows the version that ran.
 */
public final class DepartedApplications {
    private static final int MOST_PLACES = 1000;
    private static final int MOST_IN_A_PLACE = 16;

    /**
     * @param successors the ids of the Applications that may take its release over: those that its parent was about to
     *     create or change when it went, and those that had the same release
     */
    public record Departure(InventoryEntry entry, Set<String> successors, boolean leftWorkloads) {
        static Departure deleted(InventoryEntry entry, Set<String> successors) {
            LiveState.Lifecycle lifecycle = entry.live().lifecycle();
            return new Departure(
                    entry,
                    successors,
                    lifecycle == LiveState.Lifecycle.ORPHANS || lifecycle == LiveState.Lifecycle.RELEASED);
        }
    }

    private record Place(String destination, String component) {}

    private final Map<Place, List<Departure>> byPlace = new LinkedHashMap<>();

    synchronized void add(Departure departure) {
        forgetThoseReplacedBy(departure.entry());
        for (InstalledComponent install : departure.entry().installsAndMirrors()) {
            List<Departure> there =
                    byPlace.computeIfAbsent(place(departure.entry(), install), place -> new ArrayList<>());
            there.add(departure);
            if (there.size() > MOST_IN_A_PLACE) {
                there.remove(0);
            }
        }
        while (byPlace.size() > MOST_PLACES) {
            byPlace.remove(byPlace.keySet().iterator().next());
        }
    }

    /** Once an Application has synced a release, its own history says what runs. */
    synchronized void forgetThoseReplacedBy(InventoryEntry entry) {
        for (InstalledComponent install : entry.installsAndMirrors()) {
            List<Departure> there = byPlace.get(place(entry, install));
            if (there != null
                    && (entry.live().spec() == LiveState.SpecState.SYNCED
                            || entry.live()
                                    .ran()
                                    .containsKey(install.component().name()))) {
                there.removeIf(
                        gone -> install.component().singleton() || gone.entry().isSameReleaseAs(entry));
            }
        }
    }

    /**
     * The departed Applications that had one of an entry's components on its cluster.
     *
     * @param unseen departures that the watch has yet to report
     */
    public List<Predecessor> predecessorsOf(InventoryEntry next, Inventory inventory, List<Departure> unseen) {
        List<Departure> left = new ArrayList<>(unseen);
        left.removeIf(gone -> !gone.entry().destination().equals(next.destination()));
        synchronized (this) {
            next.installsAndMirrors()
                    .forEach(install -> left.addAll(byPlace.getOrDefault(place(next, install), List.of())));
        }
        if (left.isEmpty()) {
            return List.of();
        }
        // A release may be handed on several times before it syncs again.
        Set<String> heirs = new HashSet<>(sharingARelease(next, inventory));
        heirs.add(next.id().text());
        List<Predecessor> predecessors = new ArrayList<>();
        for (int known = -1; known < predecessors.size(); ) {
            known = predecessors.size();
            for (Departure gone : List.copyOf(left)) {
                if (!Collections.disjoint(gone.successors(), heirs)) {
                    predecessors.add(new Predecessor(gone.entry(), Predecessor.Fate.LEAVES_NOW));
                    heirs.add(gone.entry().id().text());
                    left.remove(gone);
                }
            }
        }
        left.stream()
                .filter(Departure::leftWorkloads)
                .forEach(gone -> predecessors.add(new Predecessor(gone.entry(), Predecessor.Fate.LEFT_WORKLOADS)));
        return predecessors;
    }

    /** The ids of the other Applications that install an entry's release, or the same singleton. */
    static Set<String> sharingARelease(InventoryEntry entry, Inventory inventory) {
        Set<String> ids = new HashSet<>();
        for (InstalledComponent install : entry.installsAndMirrors()) {
            inventory
                    .installingOrMirroring(
                            entry.destination(), install.component().name())
                    .filter(other -> install.component().singleton() || other.isSameReleaseAs(entry))
                    .forEach(other -> ids.add(other.id().text()));
        }
        ids.remove(entry.id().text());
        return ids;
    }

    private static Place place(InventoryEntry entry, InstalledComponent install) {
        return new Place(entry.destination(), install.component().name());
    }
}
