package dev.swell.rules.objects;

import dev.swell.argocd.Hooks;
import dev.swell.argocd.SyncOptions;
import dev.swell.argocd.SyncWave;
import dev.swell.catalog.Api;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.InventoryEntry;

/** One object as an Application applies it: on a cluster, and in the Application's namespace if it names none. */
public record AppliedObject(InventoryEntry owner, Mapping node, Api api, ResourceScope scope, ObjectKey key) {
    public static final String CRD = "CustomResourceDefinition";

    /** Whether it is of this built-in kind, and not of a custom kind with the same name. */
    public boolean is(String kind) {
        return api.kind().equals(kind) && ResourceScope.isBuiltIn(api.group());
    }

    public boolean isHook() {
        return Hooks.of(node).isHook();
    }

    /** False for a hook with {@code generateName}, and for a generated Secret, whose name Kustomize ends with a hash. */
    public boolean hasFixedName() {
        boolean generated = owner.manifests().kustomized() && !node.position().known();
        return !key.name().isEmpty() && !generated;
    }

    /** Where the object's name is written. */
    public Position position() {
        return node.at("metadata", "name").position().or(node.position());
    }

    public SyncOptions syncOptions() {
        return SyncOptions.annotatedOn(node);
    }

    /** Whether a sync option is on for the object, in its own annotation or for its whole Application. */
    public boolean has(String option) {
        return syncOptions().isOn(option) || new SyncOptions(owner.syncOptions()).isOn(option);
    }

    /** The one option that an object can switch off for itself. */
    public boolean isAppliedServerSide() {
        return has("ServerSideApply") && !syncOptions().items().contains("ServerSideApply=false");
    }

    /** Whether Argo CD applies the other object first, or in the same wave. */
    public boolean syncsNoEarlierThan(AppliedObject other) {
        int phases = Hooks.of(node).phase().compareTo(Hooks.of(other.node).phase());
        return phases != 0 ? phases > 0 : SyncWave.of(node) >= SyncWave.of(other.node);
    }

    /** {@code PreSync, wave -1}, or for an ordinary object {@code wave 0}. */
    public String timing() {
        String wave = "wave " + SyncWave.of(node);
        Hooks.Phase phase = Hooks.of(node).phase();
        return phase == Hooks.Phase.SYNC ? wave : (phase == Hooks.Phase.PRE_SYNC ? "PreSync, " : "PostSync, ") + wave;
    }

    @Override
    public String toString() {
        Node metadata = node.get("metadata");
        boolean placed = scope == ResourceScope.NAMESPACED
                || (scope == ResourceScope.UNKNOWN && metadata.get("namespace").truthy());
        return key.kind() + " " + (placed && !key.namespace().isEmpty() ? key.namespace() + "/" : "")
                + metadata.get("name").textOr(metadata.get("generateName").text());
    }
}
