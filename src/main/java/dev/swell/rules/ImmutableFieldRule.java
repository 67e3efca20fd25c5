package dev.swell.rules;

import dev.swell.argocd.SwellMetadata;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.objects.AppliedObject;
import dev.swell.rules.objects.ImmutableFields;
import dev.swell.rules.objects.PodReferences;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A change edits a field that the API server lets no update change. */
final class ImmutableFieldRule implements Rule.OfChange {
    private static final String RECREATE =
            "undo the change, or have Argo CD delete and recreate the object: annotate it with "
                    + SwellMetadata.SYNC_OPTIONS + ": Force=true,Replace=true";

    @Override
    public List<Finding> check(JudgedChange change) {
        List<Finding> findings = new ArrayList<>();
        for (AppliedObject object : change.next().objects().all()) {
            AppliedObject old = change.old().objects().get(object.key());
            // Argo CD deletes a hook before it creates the next.
            if (old == null
                    || !object.hasFixedName()
                    || old.isHook()
                    || object.isHook()
                    || isRecreated(old, object)
                    || isRepeated(change, object)) {
                continue;
            }
            for (ImmutableFields.FieldChange field : ImmutableFields.changed(old, object)) {
                findings.add(fault(change, old, object, field).of(RuleId.IMMUTABLE_FIELD, object));
            }
        }
        return findings;
    }

    /** Of several objects with one key, only the one that the index holds is compared. */
    private static boolean isRepeated(JudgedChange change, AppliedObject object) {
        return !Objects.requireNonNull(change.next().objects().get(object.key()))
                .node()
                .equals(object.node());
    }

    /** Force deletes and recreates, except in a server-side apply, where it only takes fields over. */
    private static boolean isRecreated(AppliedObject old, AppliedObject object) {
        boolean force = object.syncOptions().isOn("Force") || old.syncOptions().isOn("Force");
        if (object.has("Replace") || old.syncOptions().isOn("Replace")) {
            return force && !object.is(AppliedObject.CRD);
        }
        return !object.isAppliedServerSide() && force;
    }

    private static Fault fault(
            JudgedChange change, AppliedObject old, AppliedObject object, ImmutableFields.FieldChange field) {
        InventoryEntry successor = change.successor(old.owner());
        boolean holdsData =
                object.is(PodReferences.CLAIM) || object.is("PersistentVolume") || object.is(AppliedObject.CRD);
        String fix = holdsData ? "undo the change; recreating the object would delete its data" : RECREATE;
        if (object.api().group().equals("rbac.authorization.k8s.io")) {
            return Fault.warning(
                            field.position(),
                            "changes the immutable field " + field.path(),
                            "the API server refuses the update. Argo CD deletes and recreates the binding in a client-side apply, but since 3.5 not in a server-side one",
                            "give the binding a new name")
                    .shownIn("gitops-engine/pkg/utils/kube/resource_ops.go");
        } else if (object.has("Replace") || object.has("Force")) {
            return Fault.warning(
                            field.position(),
                            "changes " + field.path() + ", and its sync options do not recreate it",
                            "the field is immutable, so the sync fails unless somebody forces it by hand; Force=true counts only in the object's annotation, and Replace=true needs it",
                            fix)
                    .shownIn(Fault.SYNC);
        }
        Node spec = old.node().get("spec");
        return Fault.error(
                        field.position(),
                        "changes the immutable field " + field.path(),
                        "the API server refuses the update",
                        fix)
                .doubtedIf(!field.certain(), "this holds unless the cluster chose the same value")
                .doubtedIf(!old.owner().manifests().exact(), "the old object may have differed from its files")
                .doubtedIf(
                        successor == null
                                || !successor.id().equals(object.owner().id()),
                        "this holds unless its old Application deletes it first")
                .doubtedIf(spec.get("ttlSecondsAfterFinished").isSet(), "this holds until the finished Job is deleted")
                .doubtedIf(spec.get("suspend").truthy(), "parts of a suspended Job may change")
                .doubtedIf(mayIgnore(object), "ignoreDifferences may keep the old value");
    }

    private static boolean mayIgnore(AppliedObject object) {
        return object.has("RespectIgnoreDifferences")
                && object.owner().manifests().application().spec().get("ignoreDifferences").items().stream()
                        .anyMatch(ignored -> List.of("*", object.api().kind())
                                .contains(ignored.get("kind").text()));
    }
}
