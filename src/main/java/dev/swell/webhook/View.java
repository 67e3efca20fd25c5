package dev.swell.webhook;

import dev.swell.argo.LiveApplication;
import dev.swell.argo.Marks;
import dev.swell.catalog.Catalog;
import dev.swell.rules.Admission;
import dev.swell.rules.Destination;
import dev.swell.rules.Entry;
import dev.swell.rules.Finding;
import dev.swell.rules.Inventory;
import dev.swell.rules.Key;
import dev.swell.yaml.Node;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One request against the cache, with what was read live for it laid on top. Live reads stay out of the cache, where
 * they could undo a later event of the watch.
 */
final class View implements Inventory {
    private final Cache cache;
    private final Review review;
    private final @Nullable Entry before;
    private final @Nullable Entry after;
    private final Map<String, @Nullable LiveApplication> fresh = new HashMap<>();
    private final Set<String> consulted = new LinkedHashSet<>();
    private Inventory inventory;

    View(Cache cache, Review review) {
        this.cache = cache;
        this.review = review;
        this.inventory = cache.inventory();
        this.before = review.before().isSet() ? cache.read(review.before()).entry() : null;
        this.after = review.after().isSet() ? cache.read(review.after()).entry() : null;
        if (after != null) {
            after.links().dependsOn().stream().map(after::qualify).forEach(consulted::add);
        }
    }

    /** What the rules say, errors first. */
    List<Finding> findings() {
        if (after != null && after.installs().isEmpty() && !Review.annotated(review.after())) {
            return List.of();
        }
        List<Finding> findings = new Admission(this, this::changesLater).judge(before, after);
        return review.dryRun() ? Admission.asDryRun(findings) : findings;
    }

    /** The Applications that the findings so far rest on, and that have not been read live. */
    List<String> unconfirmed() {
        return consulted.stream()
                .filter(id -> !fresh.containsKey(id) && !id.equals(review.id()))
                .toList();
    }

    /** Whether this is the version of an Application that is seen here. */
    boolean holds(String id, String resourceVersion) {
        LiveApplication seen = get(id);
        return seen != null && seen.resourceVersion().equals(resourceVersion);
    }

    /** @param object as the API server has it now, or absent */
    void correct(String id, Node object) {
        LiveApplication now = object.isSet() ? cache.read(object) : null;
        fresh.put(id, now);
        LiveApplication cached = cache.get(id);
        if (now == null ? cached != null : cached == null || !cached.entry().equals(now.entry())) {
            inventory = inventory.with(id, now == null ? null : now.entry());
        }
    }

    /** A label selector for what was rendered together with this Application, or empty. */
    String siblings() {
        return after != null && after.origin() == Entry.Origin.SWELL ? Marks.CLUSTER + "=" + after.cluster() : "";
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
    public Destination destination(String key) {
        return inventory.destination(key);
    }

    @Override
    public Collection<Entry> find(Key key) {
        Collection<Entry> found = inventory.find(key);
        found.forEach(entry -> consulted.add(entry.id()));
        return found;
    }

    private boolean changesLater(Entry entry) {
        LiveApplication child = get(entry.id());
        if (child == null || child.parent().isEmpty()) {
            return false;
        }
        consulted.add(child.parent());
        return LiveApplication.changesLater(entry, get(child.parent()));
    }

    private @Nullable LiveApplication get(String id) {
        return fresh.containsKey(id) ? fresh.get(id) : cache.get(id);
    }
}
