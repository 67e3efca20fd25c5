package dev.swell.webhook.cache;

import dev.swell.argocd.Destination;
import dev.swell.catalog.Catalog;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.ClusterFacts;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.HelmRelease;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.LiveEntry;
import dev.swell.rules.inventory.LiveEntryReader;
import dev.swell.webhook.cache.DepartedApplications.Departure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the rules read of a cluster's Applications, by one catalog. One thread writes, and any may read. */
public final class ApplicationCache {
    private final AdmissionPolicy policy;
    private final LiveEntryReader reader;
    private final HelmValuesPruner values;
    private final IndexedInventory entries;
    private final DepartedApplications departed;
    private final Map<String, LiveEntry> applications = new ConcurrentHashMap<>();
    private final Object[] recent = new Object[4093];

    /** The entries of the cache that this one replaces. One that reads the same by the new catalog is kept only once. */
    private final Map<String, LiveEntry> inherited = new ConcurrentHashMap<>();

    public ApplicationCache(Catalog catalog, AdmissionPolicy policy, Supplier<ClusterFacts> inCluster) {
        this(catalog, policy, inCluster, new DepartedApplications());
    }

    /** An empty cache that is to replace another. */
    public ApplicationCache(Catalog catalog, Supplier<ClusterFacts> inCluster, ApplicationCache replaced) {
        this(catalog, replaced.policy, inCluster, replaced.departed);
        inherited.putAll(replaced.applications);
        inherited.values().removeIf(application -> !isUnchangedIn(catalog, application.entry()));
    }

    @SuppressWarnings("ReferenceEquality") // Components are equal by name, whatever their facts.
    private static boolean isUnchangedIn(Catalog catalog, InventoryEntry entry) {
        return entry.installsAndMirrors().stream()
                .allMatch(install -> install.component()
                        == catalog.component(install.component().name()));
    }

    private ApplicationCache(
            Catalog catalog, AdmissionPolicy policy, Supplier<ClusterFacts> inCluster, DepartedApplications departed) {
        this.departed = departed;
        this.policy = policy;
        this.reader = new LiveEntryReader(catalog);
        this.values = new HelmValuesPruner(catalog);
        this.entries = new IndexedInventory(
                catalog, key -> key.equals(Destination.IN_CLUSTER) ? inCluster.get() : ClusterFacts.UNKNOWN);
        entries.expectChanges();
    }

    public static String id(Node object) {
        return object.at("metadata", "namespace").textOr("argocd") + "/"
                + object.at("metadata", "name").text();
    }

    /** An Application as the cache would hold it. */
    public LiveEntry read(Node object) {
        LiveEntry whole = reader.read(object);
        InventoryEntry entry = whole.entry();
        List<InstalledComponent> installs = new ArrayList<>(entry.installs());
        installs.replaceAll(values::pruned);
        List<InstalledComponent> mirrored = new ArrayList<>(entry.helmRelease().mirrored());
        mirrored.replaceAll(values::pruned);
        InventoryEntry kept = entry.toBuilder()
                .destination(policy.aliases().getOrDefault(entry.destination(), entry.destination()))
                .installs(List.copyOf(installs))
                .helmRelease(new HelmRelease(entry.helmRelease().name(), List.copyOf(mirrored)))
                .waivers(policy.waivers() ? entry.waivers() : Map.of())
                .build();
        return new LiveEntry(kept, whole.resourceVersion(), whole.parent(), whole.unsettled());
    }

    public void put(Node object) {
        LiveEntry now = read(object);
        LiveEntry before = applications.get(now.entry().id().text());
        // Only the history of the Application under review is read, and the request brings that along.
        InventoryEntry kept = now.entry().toBuilder()
                .live(now.entry().live().withoutHistory())
                .build();
        // Most writes are Argo CD's to the status, and change nothing that is kept.
        LiveEntry known = before != null ? before : inherited.remove(kept.id().text());
        InventoryEntry entry = known != null && known.entry().equals(kept) ? known.entry() : compact(kept);
        if (before != null && !before.entry().destination().equals(entry.destination())) {
            departed.add(new Departure(before.entry(), Set.of(), true));
        }
        departed.forgetThoseReplacedBy(entry);
        applications.put(
                entry.id().text(), new LiveEntry(entry, now.resourceVersion(), shared(now.parent()), now.unsettled()));
        if (before == null || !before.entry().equals(entry)) {
            entries.put(entry);
        }
    }

    /** A fleet's Applications are much alike, so their equal parts are kept once. */
    private InventoryEntry compact(InventoryEntry entry) {
        return entry.toBuilder()
                .label(shared(entry.label()))
                .cluster(shared(entry.cluster()))
                .destination(shared(entry.destination()))
                .destinationNamespace(shared(entry.destinationNamespace()))
                .revision(shared(entry.revision()))
                .syncPosition(shared(entry.syncPosition()))
                .syncOptions(shared(entry.syncOptions()))
                .contents(shared(entry.contents()))
                .helmRelease(shared(entry.helmRelease()))
                .links(shared(entry.links()))
                .live(shared(entry.live()))
                .installs(List.copyOf(entry.installs().stream()
                        .map(install -> install.withValues(shared(install.values())))
                        .toList()))
                .build();
    }

    /** An equal value that was seen lately, or this one. The table forgets, so it cannot grow. */
    @SuppressWarnings("unchecked") // Equal values of these immutable types are of one type.
    private <T> T shared(T value) {
        int slot = Math.floorMod(value.hashCode(), recent.length);
        if (!value.equals(recent[slot])) {
            recent[slot] = value;
        }
        return (T) recent[slot];
    }

    public DepartedApplications departed() {
        return departed;
    }

    public Departure deletionOf(LiveEntry application) {
        LiveEntry parent = applications.get(application.parent());
        Set<String> successors = DepartedApplications.sharingARelease(application.entry(), entries);
        successors.addAll(parent == null ? Set.of() : parent.unsettled());
        // The parent lists a child that it prunes too, and the same name may come back much later.
        successors.remove(application.entry().id().text());
        return Departure.deleted(application.entry(), Set.copyOf(successors));
    }

    public void remove(String id) {
        LiveEntry deleted = applications.get(id);
        if (deleted != null) {
            departed.add(deletionOf(deleted));
        }
        entries.remove(new EntryId(id));
        applications.remove(id);
    }

    List<String> ids() {
        return List.copyOf(applications.keySet());
    }

    public @Nullable LiveEntry get(String id) {
        return applications.get(id);
    }

    public int size() {
        return applications.size();
    }

    public Inventory inventory() {
        return entries;
    }
}
