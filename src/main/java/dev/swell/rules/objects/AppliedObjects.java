package dev.swell.rules.objects;

import dev.swell.argocd.Hooks;
import dev.swell.catalog.Api;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.InventoryEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The objects that the entries of an inventory apply, by entry and by key. */
public final class AppliedObjects {
    private final List<AppliedObject> all = new ArrayList<>();
    private final Map<EntryId, List<AppliedObject>> byEntry = new HashMap<>();
    private final Map<ObjectKey, AppliedObject> byKey = new HashMap<>();
    private final Map<String, ResourceScope> customScopes = new HashMap<>();

    public AppliedObjects(List<InventoryEntry> entries) {
        for (InventoryEntry entry : entries) {
            for (Mapping node : entry.manifests().objects()) {
                if (node.get("kind").text().equals(AppliedObject.CRD)) {
                    Node spec = node.get("spec");
                    customScopes.put(
                            spec.get("group").text() + "/"
                                    + spec.at("names", "kind").text(),
                            spec.get("scope").text().equals("Cluster")
                                    ? ResourceScope.CLUSTER
                                    : ResourceScope.NAMESPACED);
                }
            }
        }
        for (InventoryEntry entry : entries) {
            List<AppliedObject> own = new ArrayList<>();
            for (Mapping node : entry.manifests().objects()) {
                if (Hooks.of(node).isApplied()) {
                    AppliedObject object = applied(entry, node);
                    own.add(object);
                    // Of two copies in one Application, Argo CD applies the last.
                    byKey.merge(
                            object.key(),
                            object,
                            (first, later) -> first.owner().id().equals(entry.id()) ? later : first);
                }
            }
            byEntry.put(entry.id(), own);
            all.addAll(own);
        }
    }

    private AppliedObject applied(InventoryEntry entry, Mapping node) {
        Api api = Api.of(node.get("apiVersion").text(), node.get("kind").text());
        ResourceScope scope = ResourceScope.of(api.group(), api.kind());
        if (scope == ResourceScope.UNKNOWN && !customScopes.isEmpty()) {
            scope = customScopes.getOrDefault(api.group() + "/" + api.kind(), scope);
        }
        Node metadata = node.get("metadata");
        String namespace =
                scope == ResourceScope.CLUSTER ? "" : metadata.get("namespace").textOr(entry.destinationNamespace());
        return new AppliedObject(
                entry,
                node,
                api,
                scope,
                new ObjectKey(
                        entry.destination(),
                        api.group(),
                        api.kind(),
                        namespace,
                        metadata.get("name").text()));
    }

    public List<AppliedObject> all() {
        return all;
    }

    public List<AppliedObject> of(InventoryEntry entry) {
        return byEntry.getOrDefault(entry.id(), List.of());
    }

    /** If several entries apply an object with this key, that of the first. */
    public @Nullable AppliedObject get(ObjectKey key) {
        return byKey.get(key);
    }
}
