package dev.swell.webhook.admission;

import dev.swell.argocd.Application;
import dev.swell.argocd.Destination;
import dev.swell.argocd.SwellMetadata;
import dev.swell.catalog.Catalog;
import dev.swell.io.yaml.Node;
import dev.swell.rules.ChangeCheck;
import dev.swell.rules.Finding;
import dev.swell.rules.FindingId;
import dev.swell.rules.Predecessor;
import dev.swell.rules.StateCheck;
import dev.swell.rules.inventory.ClusterFacts;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.IndexKey;
import dev.swell.rules.inventory.Inventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.LiveEntry;
import dev.swell.rules.inventory.Manifests;
import dev.swell.webhook.cache.ApplicationCache;
import dev.swell.webhook.cache.DepartedApplications.Departure;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One request against the cache, with what was read live for it laid on top. Live reads stay out of the cache, where
 * they could undo a later event of the watch.
 */
public final class RequestInventory implements Inventory {
    private final ApplicationCache cache;
    private final AdmissionRequest review;
    private final @Nullable InventoryEntry before;
    private final @Nullable InventoryEntry after;
    private final Map<String, @Nullable LiveEntry> fresh = new HashMap<>();
    private final Set<String> consulted = new LinkedHashSet<>();
    private final List<Departure> justDeleted = new ArrayList<>();
    private Inventory inventory;

    public RequestInventory(ApplicationCache cache, AdmissionRequest review) {
        this.cache = cache;
        this.review = review;
        this.inventory = cache.inventory();
        this.before = review.before().isSet() ? cache.read(review.before()).entry() : null;
        this.after = review.after().isSet()
                ? cache.read(review.after()).entry().toBuilder()
                        .manifests(Manifests.unrendered(Application.of(review.after())))
                        .build()
                : null;
        if (after != null) {
            after.links().dependsOn().stream().map(after::qualify).forEach(consulted::add);
        }
    }

    /** What the rules say, errors first. */
    public List<Finding> findings() {
        if (after != null
                && after.installsAndMirrors().isEmpty()
                && !AdmissionRequest.hasSwellAnnotation(review.after())
                && (before == null || before.destination().equals(after.destination()))) {
            return StateCheck.checkFields(this, after);
        }
        List<Finding> findings = new ChangeCheck(this, this::changesLater, this::departed).judge(before, after);
        if (!Finding.refuses(findings)) {
            return findings;
        }
        findings = underItsEdition(findings);
        findings = findings.stream().map(Restore.of(review)::excuse).toList();
        return review.dryRun() ? ChangeCheck.asDryRun(findings) : findings;
    }

    /** For what a spec of edition 1 rendered, an error that only the later components explain is a warning. */
    private List<Finding> underItsEdition(List<Finding> findings) {
        InventoryEntry subject = after != null ? after : before;
        if (subject == null
                || subject.origin() != InventoryEntry.Origin.SWELL
                || review.metadata().at("annotations", SwellMetadata.EDITION).isSet()) {
            return findings;
        }
        FirstEditionInventory first = new FirstEditionInventory(this);
        Set<FindingId> refused = new ChangeCheck(first, this::changesLater, this::departed)
                        .judge(
                                before == null ? null : first.narrowed(before),
                                after == null ? null : first.narrowed(after))
                        .stream()
                        .filter(Finding::error)
                        .map(Finding::id)
                        .collect(Collectors.toSet());
        return findings.stream()
                .map(finding -> refused.contains(finding.id())
                        ? finding
                        : finding.downgraded("this rests on a component that is newer than the spec's edition"))
                .sorted(Comparator.comparing(finding -> !finding.error()))
                .toList();
    }

    /** The Applications that the findings so far rest on, and that have not been read live. */
    public List<String> unconfirmed() {
        return consulted.stream()
                .filter(id -> !fresh.containsKey(id) && !id.equals(review.id()))
                .toList();
    }

    /** Whether this is the version of an Application that is seen here. */
    boolean holds(String id, String resourceVersion) {
        LiveEntry seen = get(id);
        return seen != null && seen.resourceVersion().equals(resourceVersion);
    }

    /** @param object as the API server has it now, or absent */
    void correct(String id, Node object) {
        LiveEntry now = object.isSet() ? cache.read(object) : null;
        fresh.put(id, now);
        LiveEntry cached = cache.get(id);
        if (now == null && cached != null) {
            justDeleted.add(cache.deletionOf(cached));
        }
        if (now == null ? cached != null : cached == null || !cached.entry().equals(now.entry())) {
            inventory = inventory.with(new EntryId(id), now == null ? null : now.entry());
        }
    }

    /** A label selector for what was rendered together with this Application, or empty. */
    String siblings() {
        return after != null && after.origin() == InventoryEntry.Origin.SWELL
                ? SwellMetadata.CLUSTER + "=" + after.cluster()
                : "";
    }

    boolean inCluster() {
        return after != null && after.destination().equals(Destination.IN_CLUSTER);
    }

    int size() {
        return cache.size();
    }

    @Override
    public Catalog catalog() {
        return inventory.catalog();
    }

    @Override
    public ClusterFacts destination(String key) {
        return inventory.destination(key);
    }

    @Override
    public Collection<InventoryEntry> find(IndexKey key) {
        Collection<InventoryEntry> found = inventory.find(key);
        found.forEach(entry -> consulted.add(entry.id().text()));
        return found;
    }

    /** Does not count as consulting the Applications that have ranges. */
    @Override
    public boolean hasRanges(String destination) {
        return inventory.hasRanges(destination);
    }

    private List<Predecessor> departed(InventoryEntry next) {
        return cache.departed().predecessorsOf(next, inventory, justDeleted);
    }

    private boolean changesLater(InventoryEntry entry) {
        LiveEntry child = get(entry.id().text());
        if (child == null || child.parent().isEmpty()) {
            return false;
        }
        consulted.add(child.parent());
        return LiveEntry.changesLater(entry, get(child.parent()));
    }

    private @Nullable LiveEntry get(String id) {
        return fresh.containsKey(id) ? fresh.get(id) : cache.get(id);
    }
}
