package dev.swell.rules;

import dev.swell.argocd.Application;
import dev.swell.argocd.Placeholders;
import dev.swell.argocd.SyncOptions;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.objects.AppliedObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Two Applications apply one object, so each sync takes it from the other. */
final class SharedResourceRule implements Rule.OfInventory {
    @Override
    public List<Finding> check(JudgedInventory judged) {
        Map<List<EntryId>, List<AppliedObject>> byPair = new LinkedHashMap<>();
        for (AppliedObject object : judged.objects().all()) {
            AppliedObject first = Objects.requireNonNull(judged.objects().get(object.key()));
            if (!first.owner().name().equals(object.owner().name()) && isContested(object, first)) {
                byPair.computeIfAbsent(
                                List.of(first.owner().id(), object.owner().id()), pair -> new ArrayList<>())
                        .add(object);
            }
        }
        return byPair.values().stream()
                .map(shared -> finding(
                        shared,
                        Objects.requireNonNull(
                                judged.objects().get(shared.get(0).key()))))
                .toList();
    }

    /** Argo CD marks no CRD as an Application's, so equal copies do not clash. Two Applications of one name are duplicates. */
    private static boolean isContested(AppliedObject object, AppliedObject first) {
        return object.hasFixedName()
                && first.hasFixedName()
                && !object.isHook()
                && !first.isHook()
                && !Application.is(object.node())
                && !Placeholders.in(object.key().toString())
                && object.owner().manifests().exact()
                && first.owner().manifests().exact()
                && !(object.is(AppliedObject.CRD)
                        && object.node().get("spec").equals(first.node().get("spec")));
    }

    private static Finding finding(List<AppliedObject> shared, AppliedObject first) {
        AppliedObject object = shared.get(0);
        InventoryEntry entry = object.owner();
        InventoryEntry other = first.owner();
        boolean fails = shared.stream().anyMatch(one -> !one.is(AppliedObject.CRD))
                && Stream.of(entry, other)
                        .allMatch(one -> new SyncOptions(one.syncOptions()).isOn("FailOnSharedResource"));
        String more = shared.size() == 1 ? "" : " and " + (shared.size() - 1) + " more";
        return Finding.between(
                        RuleId.SHARED_RESOURCE,
                        entry,
                        other,
                        "",
                        other.label() + " and " + entry.label() + " both apply " + object + more)
                .errorIf(fails)
                .because(
                        fails
                                ? "with FailOnSharedResource=true, the second to sync fails"
                                : "each sync takes it from the other Application, and deleting either one can delete it",
                        Fault.citation("controller/state.go"))
                .fix("keep it in one of them")
                .at(Fault.editable(object.position(), entry))
                .waivedBy(entry)
                .waivedBy(other);
    }
}
