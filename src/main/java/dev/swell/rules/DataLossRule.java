package dev.swell.rules;

import dev.swell.argocd.SwellMetadata;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.objects.AppliedObject;
import dev.swell.rules.objects.AppliedObjects;
import dev.swell.rules.objects.ObjectKey;
import dev.swell.rules.objects.PodReferences;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A change deletes a Namespace or a volume claim, or swaps a claim or Secret for a new one. It may be meant, so it warns. */
final class DataLossRule implements Rule.OfChange {
    /** The hash with which Kustomize ends the name of a generated Secret. */
    private static final Pattern HASHED = Pattern.compile(".*-[2456789bcdfghkmt]{10}");

    @Override
    public List<Finding> check(JudgedChange change) {
        List<Finding> findings = new ArrayList<>();
        for (InventoryEntry entry : change.old().entries()) {
            InventoryEntry successor = change.successor(entry);
            for (AppliedObject object : change.old().objects().of(entry)) {
                if (!loss(object).isEmpty() && !object.isHook()) {
                    deletion(change, object, successor).ifPresent(findings::add);
                }
            }
            if (successor != null
                    && successor.manifests().complete()
                    && successor.destination().equals(entry.destination())) {
                replacedClaims(change, entry, successor).ifPresent(findings::add);
                findings.addAll(replacedSecrets(change, entry, successor));
            }
        }
        return findings;
    }

    /** What goes with the object, or empty if its deletion loses no data. */
    private static String loss(AppliedObject object) {
        if (object.is("Namespace")) {
            return "everything in the namespace goes with it";
        } else if (object.is(PodReferences.CLAIM)) {
            return "its volume's data goes with it, unless the volume is retained";
        }
        boolean ownsClaims = object.is("StatefulSet")
                && object.node()
                        .at("spec", "persistentVolumeClaimRetentionPolicy", "whenDeleted")
                        .text()
                        .equals("Delete");
        return ownsClaims ? "its volume claims go with it" : "";
    }

    private static Optional<Finding> deletion(
            JudgedChange change, AppliedObject object, @Nullable InventoryEntry successor) {
        InventoryEntry owner = object.owner();
        if (successor == null
                ? !change.deletesWithApplication(owner, object.node())
                : !change.prunes(owner, object.node())
                        || change.next().objects().of(successor).stream()
                                .anyMatch(kept -> kept.key().equals(object.key()))) {
            return Optional.empty();
        }
        AppliedObject moved = change.next().objects().get(object.key());
        String fate = successor == null ? "is deleted along with its Application" : "is pruned";
        return Optional.of(Fault.warning(
                        object.position(),
                        fate + (moved == null ? "" : ", unless " + moved.owner().label() + " takes it over first"),
                        loss(object),
                        "to keep it, annotate it with " + SwellMetadata.SYNC_OPTIONS
                                + ": Prune=false,Delete=false in an earlier commit")
                .shownIn(successor == null ? "controller/appcontroller.go" : Fault.SYNC)
                .of(RuleId.DATA_LOSS, object));
    }

    private static Optional<Finding> replacedClaims(JudgedChange change, InventoryEntry old, InventoryEntry next) {
        Map<ObjectKey, AppliedObject> before = claims(change.old().objects(), old);
        Map<ObjectKey, AppliedObject> after = claims(change.next().objects(), next);
        Optional<ObjectKey> dropped =
                before.keySet().stream().filter(key -> !after.containsKey(key)).findFirst();
        return dropped.flatMap(lost -> after.entrySet().stream()
                .filter(claim -> !before.containsKey(claim.getKey())
                        && change.old().objects().get(claim.getKey()) == null
                        && startsEmpty(claim.getValue()))
                .findFirst()
                .map(claim -> Fault.warning(
                                claim.getValue().position(),
                                "replaces the claim " + lost.name() + " with a new, empty one, "
                                        + named(claim.getKey(), lost),
                                "the data stays on the old volume, and the pods start without it",
                                "keep the old claim's name and namespace, or move the data first")
                        .of(RuleId.DATA_LOSS, next)));
    }

    private static String named(ObjectKey claim, ObjectKey lost) {
        return claim.name()
                + (claim.namespace().equals(lost.namespace()) ? "" : " in the namespace " + claim.namespace());
    }

    /** The claims that an Application makes and mounts, each with the object that makes it. */
    private static Map<ObjectKey, AppliedObject> claims(AppliedObjects objects, InventoryEntry entry) {
        Map<ObjectKey, AppliedObject> claims = mounted(objects, entry, PodReferences.CLAIM);
        for (AppliedObject object : objects.of(entry)) {
            for (Node template : object.is("StatefulSet")
                    ? object.node().at("spec", "volumeClaimTemplates").items()
                    : List.<Node>of()) {
                claims.put(
                        object.key()
                                .sibling(
                                        PodReferences.CLAIM,
                                        template.at("metadata", "name").text() + "-"
                                                + object.key().name() + "-0"),
                        object);
            }
        }
        return claims;
    }

    private static boolean startsEmpty(AppliedObject maker) {
        return Stream.of("volumeName", "dataSource", "dataSourceRef")
                .noneMatch(field -> maker.node().at("spec", field).truthy());
    }

    private static Map<ObjectKey, AppliedObject> mounted(AppliedObjects objects, InventoryEntry entry, String kind) {
        Map<ObjectKey, AppliedObject> mounted = new LinkedHashMap<>();
        for (AppliedObject workload : objects.of(entry)) {
            for (ObjectKey key : PodReferences.of(workload).keySet()) {
                AppliedObject object = objects.get(key);
                if (object != null && object.is(kind) && object.hasFixedName() && !object.isHook()) {
                    mounted.put(key, object);
                }
            }
        }
        return mounted;
    }

    /** A Secret that is only renamed keeps its values, unless a chart generates them or a controller fills them in. */
    private static List<Finding> replacedSecrets(JudgedChange change, InventoryEntry old, InventoryEntry next) {
        List<Finding> findings = new ArrayList<>();
        List<AppliedObject> added = mounted(change.next().objects(), next, PodReferences.SECRET).values().stream()
                .filter(secret -> change.old().objects().get(secret.key()) == null)
                .toList();
        for (AppliedObject lost : added.isEmpty()
                ? List.<AppliedObject>of()
                : mounted(change.old().objects(), old, PodReferences.SECRET).values()) {
            Mapping values = values(lost);
            if (change.next().objects().get(lost.key()) != null
                    || HASHED.matcher(lost.key().name()).matches()
                    || added.stream().anyMatch(secret -> isCopy(values(secret), values))) {
                continue;
            }
            added.stream()
                    .filter(secret -> !values(secret).truthy()
                            || values(secret)
                                    .entries()
                                    .keySet()
                                    .equals(values.entries().keySet()))
                    .findFirst()
                    .ifPresent(secret -> findings.add(Fault.warning(
                                    secret.position(),
                                    "replaces the Secret " + lost.key().name() + " with a new one, "
                                            + secret.key().name(),
                                    "the new Secret does not have the old values, so stored data may no longer accept its password or key",
                                    "keep the old Secret's name, or give the new one the same values")
                            .of(RuleId.DATA_LOSS, next)));
        }
        return findings;
    }

    private static boolean isCopy(Mapping values, Mapping original) {
        return values.truthy() && values.equals(original);
    }

    private static Mapping values(AppliedObject secret) {
        return secret.node()
                .get("data")
                .asMapping()
                .mergePatch(secret.node().get("stringData").asMapping());
    }
}
