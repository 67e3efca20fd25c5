package dev.swell.webhook;

import dev.swell.argo.LiveApplication;
import dev.swell.argo.LiveReader;
import dev.swell.catalog.Catalog;
import dev.swell.rules.Destination;
import dev.swell.rules.Entries;
import dev.swell.rules.Entry;
import dev.swell.rules.Install;
import dev.swell.rules.Inventory;
import dev.swell.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the rules read of a cluster's Applications, by one catalog. One thread writes, and any may read. */
final class Cache {
    private final Policy policy;
    private final LiveReader reader;
    private final ReadValues values;
    private final Entries entries;
    private final Map<String, LiveApplication> applications = new ConcurrentHashMap<>();
    private final Object[] recent = new Object[4093];

    Cache(Catalog catalog, Policy policy, Supplier<Destination> inCluster) {
        this.policy = policy;
        this.reader = new LiveReader(catalog);
        this.values = new ReadValues(catalog);
        this.entries =
                new Entries(catalog, key -> key.equals(Destination.IN_CLUSTER) ? inCluster.get() : Destination.UNKNOWN);
        entries.expectChanges();
    }

    static String id(Node object) {
        return object.at("metadata", "namespace").textOr("argocd") + "/"
                + object.at("metadata", "name").text();
    }

    /** An Application as the cache would hold it. */
    LiveApplication read(Node object) {
        LiveApplication whole = reader.read(object);
        Entry entry = whole.entry();
        List<Install> installs = new ArrayList<>(entry.installs());
        installs.replaceAll(values::pruned);
        Entry kept = entry.toBuilder()
                .destination(policy.aliases().getOrDefault(entry.destination(), entry.destination()))
                .installs(List.copyOf(installs))
                .allow(policy.waivers() ? entry.allow() : Map.of())
                .build();
        return new LiveApplication(kept, whole.resourceVersion(), whole.parent(), whole.unsettled());
    }

    void put(Node object) {
        LiveApplication now = read(object);
        LiveApplication before = applications.get(now.entry().id());
        // Most writes are Argo CD's to the status, and change nothing that is kept.
        Entry entry = before != null && before.entry().equals(now.entry()) ? before.entry() : compact(now.entry());
        applications.put(
                entry.id(), new LiveApplication(entry, now.resourceVersion(), shared(now.parent()), now.unsettled()));
        if (before == null || !before.entry().equals(entry)) {
            entries.put(entry);
        }
    }

    /** A fleet's Applications are much alike, so their equal parts are kept once. */
    private Entry compact(Entry entry) {
        return entry.toBuilder()
                .label(shared(entry.label()))
                .cluster(shared(entry.cluster()))
                .destination(shared(entry.destination()))
                .namespace(shared(entry.namespace()))
                .revision(shared(entry.revision()))
                .place(shared(entry.place()))
                .syncOptions(shared(entry.syncOptions()))
                .contents(shared(entry.contents()))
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

    void remove(String id) {
        entries.remove(id);
        applications.remove(id);
    }

    void retain(Set<String> ids) {
        applications.keySet().stream().filter(id -> !ids.contains(id)).forEach(this::remove);
    }

    @Nullable
    LiveApplication get(String id) {
        return applications.get(id);
    }

    int size() {
        return applications.size();
    }

    Inventory inventory() {
        return entries;
    }
}
