package dev.swell.rules;

import dev.swell.argocd.Hooks;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.ManifestSummaryReader;
import dev.swell.rules.objects.AppliedObject;
import dev.swell.rules.objects.ObjectKey;
import dev.swell.rules.objects.PodReferences;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A hook or workload needs an object that its Application applies only in a later phase or wave. The first sync waits
 * for the pod and so never gets there. It only warns, since a cluster that has synced before has the object.
 */
final class ResourceOrderRule implements Rule.OfInventory {
    @Override
    public List<Finding> check(JudgedInventory judged) {
        List<Finding> findings = new ArrayList<>();
        ManifestSummaryReader reader =
                new ManifestSummaryReader(judged.inventory().catalog());
        for (InventoryEntry entry : judged.entries()) {
            List<AppliedObject> objects = judged.objects().of(entry);
            if (inSeveralSteps(objects)) {
                Map<ObjectKey, AppliedObject> makers = makers(objects, reader);
                objects.forEach(object -> check(object, makers, findings));
            }
        }
        return findings;
    }

    private static boolean inSeveralSteps(List<AppliedObject> objects) {
        for (int i = 1; i < objects.size(); i++) {
            if (!objects.get(0).syncsNoEarlierThan(objects.get(i))
                    || !objects.get(i).syncsNoEarlierThan(objects.get(0))) {
                return true;
            }
        }
        return false;
    }

    /** For each key, the earliest object that is it or has it made, as a Certificate has its Secret made. */
    private static Map<ObjectKey, AppliedObject> makers(List<AppliedObject> objects, ManifestSummaryReader reader) {
        Map<ObjectKey, AppliedObject> makers = new HashMap<>();
        for (AppliedObject object : objects) {
            String secret = reader.secret(object.node(), object.api());
            makers.merge(
                    secret.isEmpty() ? object.key() : object.key().sibling(PodReferences.SECRET, secret),
                    object,
                    (first, later) -> later.syncsNoEarlierThan(first) ? first : later);
        }
        return makers;
    }

    private static void check(AppliedObject workload, Map<ObjectKey, AppliedObject> makers, List<Finding> findings) {
        if (workload.node().at("spec", "replicas").text().equals("0")
                || workload.node().at("spec", "suspend").truthy()) {
            return;
        }
        PodReferences.of(workload).forEach((key, position) -> {
            AppliedObject maker = makers.get(key);
            if (maker != null && !workload.syncsNoEarlierThan(maker)) {
                boolean phase = Hooks.of(workload.node()).phase()
                        != Hooks.of(maker.node()).phase();
                String needed = maker.key().equals(key) ? key.toString() : key + ", from " + maker;
                findings.add(Fault.warning(
                                position,
                                "(" + workload.timing() + ") needs " + needed + " (" + maker.timing()
                                        + "), which syncs later",
                                "on a cluster that lacks it the pod cannot start, and the sync waits for the pod",
                                phase
                                        ? "apply both in one phase, with the "
                                                + maker.api().kind() + " in the same wave or an earlier one"
                                        : "move the " + maker.api().kind() + " to the same wave or an earlier one")
                        .shownIn(Fault.SYNC)
                        .of(RuleId.RESOURCE_ORDER, workload));
            }
        });
    }
}
