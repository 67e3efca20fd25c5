package dev.swell.rules;

import dev.swell.argocd.SwellMetadata;
import dev.swell.argocd.SyncOptions;
import dev.swell.argocd.SyncPolicy;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Manifests;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Two states of an inventory, for the rules that compare their objects. */
public final class JudgedChange {
    private final JudgedInventory old;
    private final JudgedInventory next;
    private final Predicate<InventoryEntry> livesElsewhere;
    private final Map<EntryId, InventoryEntry> nextByName = new HashMap<>();

    private JudgedChange(JudgedInventory old, JudgedInventory next, Predicate<InventoryEntry> livesElsewhere) {
        this.old = old;
        this.next = next;
        this.livesElsewhere = livesElsewhere;
        next.entries().forEach(entry -> nextByName.put(EntryId.of(entry.namespace(), entry.name()), entry));
    }

    /**
     * The faults of going from one state to the other.
     *
     * @param livesElsewhere whether an old Application that the new inventory lacks is applied by something else now
     */
    public static List<Finding> findings(
            IndexedInventory old, IndexedInventory next, Predicate<InventoryEntry> livesElsewhere) {
        JudgedChange change = new JudgedChange(
                new JudgedInventory(old, old.all(), Surroundings.NONE),
                new JudgedInventory(next, next.all(), Surroundings.NONE),
                livesElsewhere);
        List<Finding> findings = new ArrayList<>();
        for (Rule.OfChange rule : RuleId.rules(Rule.OfChange.class, id -> true)) {
            findings.addAll(rule.check(change));
        }
        return StateCheck.distinct(findings);
    }

    public JudgedInventory old() {
        return old;
    }

    public JudgedInventory next() {
        return next;
    }

    /** The new entry of an old Application. The API server knows it by name, whatever a spec calls it. */
    @Nullable
    InventoryEntry successor(InventoryEntry entry) {
        return nextByName.get(EntryId.of(entry.namespace(), entry.name()));
    }

    /**
     * Whether the change certainly deletes an old Application object, with nobody asked to confirm. Its parent must
     * prune it, or be deleted along with its resources.
     */
    boolean deletes(InventoryEntry entry) {
        InventoryEntry parent = old.parent(entry);
        Node set = entry.manifests().set();
        if (successor(entry) != null || livesElsewhere.test(entry)) {
            return false;
        } else if (set.isSet() && nextHas(set)) {
            String policy = set.at("spec", SyncPolicy.FIELD, "applicationsSync").text();
            return !policy.equals("create-only") && !policy.equals("create-update");
        }
        Node declared = set.isSet() ? set : entry.manifests().application().node();
        if (parent == null) {
            // The root of a spec prunes. Nothing prunes the root of a repository.
            return entry.inSpec() && !isKept(declared, entry, "Prune");
        }
        return successor(parent) == null ? deletesWithApplication(parent, declared) : prunes(parent, declared);
    }

    private boolean nextHas(Node set) {
        Node name = set.at("metadata", "name");
        return next.entries().stream()
                .anyMatch(
                        entry -> entry.manifests().set().at("metadata", "name").equals(name));
    }

    /** Whether an Application that stays prunes an object that it no longer has, with nobody asked to confirm. */
    boolean prunes(InventoryEntry owner, Node object) {
        InventoryEntry now = successor(owner);
        if (now == null || !now.manifests().complete() || !now.destination().equals(owner.destination())) {
            return false;
        }
        SyncPolicy policy = now.manifests().application().syncPolicy();
        return (now.origin() == InventoryEntry.Origin.PLAIN
                        || (policy.automated()
                                && policy.node().at("automated", "prune").truthy()))
                && !isKept(object, now, "Prune");
    }

    /** Whether an old Application is deleted, and its finalizer then deletes this object. */
    boolean deletesWithApplication(InventoryEntry owner, Node object) {
        Manifests manifests = owner.manifests();
        boolean finalizer = manifests.application().metadata().get("finalizers").texts().stream()
                .anyMatch(name -> name.startsWith(SwellMetadata.FINALIZER));
        boolean cascades = finalizer
                || (manifests.set().isSet()
                        && !manifests
                                .set()
                                .at("spec", SyncPolicy.FIELD, "preserveResourcesOnDeletion")
                                .truthy());
        return cascades
                && !isKept(object, owner, "Delete")
                && !object.at("metadata", "annotations", "helm.sh/resource-policy")
                        .text()
                        .equals("keep")
                && deletes(owner);
    }

    /** An object's own option overrides its Application's. */
    private static boolean isKept(Node object, InventoryEntry owner, String option) {
        String own = SyncOptions.annotatedOn(object).value(option);
        String value = own.isEmpty() ? new SyncOptions(owner.syncOptions()).value(option) : own;
        return value.equals("false") || value.equals("confirm");
    }
}
