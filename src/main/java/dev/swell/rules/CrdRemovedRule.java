package dev.swell.rules;

import dev.swell.catalog.Api;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.ApiAvailability;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.objects.AppliedObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A change takes away a CRD, or a version of one that is stored or in use. */
final class CrdRemovedRule implements Rule.OfChange {
    @Override
    public List<Finding> check(JudgedChange change) {
        List<Finding> findings = new ArrayList<>();
        for (AppliedObject old : change.old().objects().all()) {
            if (old.is(AppliedObject.CRD)) {
                AppliedObject next = change.next().objects().get(old.key());
                if (next == null) {
                    removed(change, old).ifPresent(findings::add);
                } else if (!next.node().equals(old.node())) {
                    versions(change, old, next, findings);
                }
            }
        }
        return findings;
    }

    private static void versions(JudgedChange change, AppliedObject old, AppliedObject next, List<Finding> findings) {
        Node versions = next.node().at("spec", "versions");
        for (Node version : old.node().at("spec", "versions").items()) {
            String name = version.get("name").text();
            Node kept = versions.items().stream()
                    .filter(one -> one.get("name").text().equals(name))
                    .findFirst()
                    .orElse(Node.ABSENT);
            if (!kept.isSet() && version.get("storage").truthy()) {
                findings.add(Fault.error(
                                versions.position(),
                                "drops " + name + ", the version in which its objects are stored",
                                "the API server refuses that while the version is in the CRD's status.storedVersions",
                                "keep " + name
                                        + " with storage: false, migrate the stored objects, and drop it in a later commit")
                        .of(RuleId.CRD_REMOVED, next));
            } else if (version.get("served").truthy() && !kept.get("served").truthy()) {
                user(change, old, name)
                        .ifPresent(user -> findings.add(Fault.error(
                                        kept.position().or(versions.position()),
                                        "stops serving " + name + ", which " + user + " in "
                                                + user.owner().label() + " uses",
                                        "Argo CD cannot apply an object of a version that is not served",
                                        "move the objects to a served version first")
                                .of(RuleId.CRD_REMOVED, next)));
            }
        }
    }

    private static Optional<Finding> removed(JudgedChange change, AppliedObject crd) {
        InventoryEntry owner = crd.owner();
        InventoryEntry successor = change.successor(owner);
        if (successor == null
                ? !change.deletes(owner)
                : !successor.manifests().complete()
                        || !successor.destination().equals(owner.destination())
                        || hasInstallerJob(change, successor)) {
            return Optional.empty();
        }
        Optional<AppliedObject> user = user(change, crd, "");
        Api api = new Api(
                crd.node().at("spec", "group").text(),
                "",
                crd.node().at("spec", "names", "kind").text());
        if (user.isPresent()) {
            boolean served = ApiAvailability.of(
                                    change.next().inventory(),
                                    user.get().owner(),
                                    user.get().api())
                            .state()
                    == ApiAvailability.State.SERVED;
            return served
                    ? Optional.empty()
                    : Optional.of(Fault.error(
                                    crd.position(),
                                    "is removed, but " + user.get() + " in "
                                            + user.get().owner().label() + " uses it",
                                    "nothing else defines " + api.kind() + ", so no new cluster can sync that object",
                                    "keep the CRD, or remove its objects first")
                            .doubtedIf(
                                    mayHaveMoved(change, owner.destination()),
                                    "a source that changed and was not read may define it now")
                            .of(RuleId.CRD_REMOVED, crd));
        }
        boolean unguarded =
                successor == null ? change.deletesWithApplication(owner, crd.node()) : change.prunes(owner, crd.node());
        return !unguarded || mayHaveMoved(change, owner.destination())
                ? Optional.empty()
                : Optional.of(Fault.warning(
                                crd.position(),
                                "is removed",
                                "Argo CD leaves the CRD on the cluster with nobody to update it; if it carries the Application's tracking label, a prune deletes it and every "
                                        + api.kind(),
                                "check that no " + api.kind() + " is left, and then delete the CRD by hand")
                        .shownIn(Fault.REPO_SERVER)
                        .of(RuleId.CRD_REMOVED, crd));
    }

    /** An object of the new state that is of the CRD's kind, and of this version if one is given. */
    private static Optional<AppliedObject> user(JudgedChange change, AppliedObject crd, String version) {
        Node spec = crd.node().get("spec");
        return change.next().objects().all().stream()
                .filter(object ->
                        object.api().kind().equals(spec.at("names", "kind").text())
                                && object.api().group().equals(spec.get("group").text())
                                && object.key().cluster().equals(crd.key().cluster())
                                && (version.isEmpty() || object.api().version().equals(version)))
                .findFirst();
    }

    /** Some charts install their CRDs from a Job, whose name or arguments then say so. */
    private static boolean hasInstallerJob(JudgedChange change, InventoryEntry entry) {
        return change.next().objects().of(entry).stream()
                .anyMatch(object -> object.is("Job")
                        && object.node().toString().toLowerCase(Locale.ROOT).contains("crd"));
    }

    /** Whether an Application whose objects cannot all be seen is new or changed on this cluster. */
    private static boolean mayHaveMoved(JudgedChange change, String cluster) {
        Set<Node> before = change.old().entries().stream()
                .map(entry -> entry.manifests().application().spec())
                .collect(Collectors.toSet());
        return change.next().entries().stream()
                .anyMatch(entry -> entry.destination().equals(cluster)
                        && !entry.manifests().complete()
                        && !before.contains(entry.manifests().application().spec()));
    }
}
