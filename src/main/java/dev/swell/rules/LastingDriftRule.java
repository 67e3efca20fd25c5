package dev.swell.rules;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.catalog.Facts;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Sequence;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.objects.AppliedObject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A manifest has a field that never reaches the live object, so its Application stays OutOfSync after every sync. It only
 * warns, since settings that Swell cannot see may hide the difference.
 */
final class LastingDriftRule implements Rule.OfInventory {
    private static final String COMPARE_OPTIONS = "argocd.argoproj.io/compare-options";
    private static final String WHY =
            "the live object never has it, so the Application stays OutOfSync and a later wave that waits for it never starts";

    @Override
    public List<Finding> check(JudgedInventory judged) {
        List<Finding> findings = new ArrayList<>();
        for (InventoryEntry entry : judged.entries()) {
            Set<String> reported = new HashSet<>();
            for (AppliedObject object : judged.objects().of(entry)) {
                Fault fault = object.isHook() ? null : fault(judged, object);
                if (fault != null && reported.add(object.api().kind())) {
                    findings.add(fault.of(RuleId.LASTING_DRIFT, object));
                }
            }
            for (InstalledComponent install : entry.installs()) {
                for (Facts.Drift drift : install.facts().drift()) {
                    String field = drift.pointer().substring(drift.pointer().lastIndexOf('/') + 1);
                    if (entry.origin() != InventoryEntry.Origin.EXTERNAL
                            && drift.when().holds(install.scope(entry, entry.kubernetes()))
                            && !isIgnored(judged, entry, field)
                            && !diffsOnTheServer(judged, entry)
                            && reported.add(drift.kind())) {
                        findings.add(finding(entry, install, drift));
                    }
                }
            }
        }
        return findings;
    }

    private static Finding finding(InventoryEntry entry, InstalledComponent install, Facts.Drift drift) {
        String message = install.describe(entry) + " sets " + drift.pointer() + " in each " + drift.kind();
        return Finding.of(RuleId.LASTING_DRIFT, entry, drift.pointer(), message)
                .because(WHY, drift.source())
                .fix("add {group: " + drift.group() + ", kind: " + drift.kind() + ", jsonPointers: [" + drift.pointer()
                        + "]} to the Application's spec.ignoreDifferences")
                .at(install.position());
    }

    private static @Nullable Fault fault(JudgedInventory judged, AppliedObject object) {
        InventoryEntry entry = object.owner();
        Node spec = object.node().get("spec");
        if (Application.is(object.node())) {
            // Argo CD drops this one itself, after the API server has stored it, so a server-side diff does not help.
            for (ApplicationSource source : Application.of(object.node()).sources()) {
                Node recurse = source.directory().get("recurse");
                if (recurse.isSet() && !recurse.truthy() && !isIgnored(judged, entry, "recurse", "directory")) {
                    return dropped(recurse, "directory.recurse: false");
                }
            }
        }
        Node finalizers = object.node().at("metadata", "finalizers");
        Node preserves = spec.get("preserveUnknownFields");
        Fault fault = null;
        String field = "";
        if (Application.is(object.node()) && finalizers instanceof Sequence && !finalizers.truthy()) {
            field = "finalizers";
            fault = dropped(finalizers, "finalizers: []");
        } else if (object.is(AppliedObject.CRD) && preserves.isSet() && !preserves.truthy()) {
            field = "preserveUnknownFields";
            fault = dropped(preserves, "preserveUnknownFields: false")
                    .shownIn("docs/operator-manual/upgrading/2.14-3.0.md");
        } else if (object.is("StatefulSet") && object.isAppliedServerSide()) {
            field = "volumeClaimTemplates";
            fault = spec.get(field).items().stream()
                    .filter(claim -> !claim.get("kind").isSet()
                            || !claim.get("apiVersion").isSet())
                    .findFirst()
                    .map(claim -> Fault.warning(
                            claim.position().or(object.position()),
                            "has a volume claim template without apiVersion and kind",
                            "the API server adds them, so with ServerSideApply=true the Application stays OutOfSync",
                            "add apiVersion: v1 and kind: PersistentVolumeClaim to it, or annotate the Application with "
                                    + COMPARE_OPTIONS + ": ServerSideDiff=true"))
                    .orElse(null);
        }
        return fault == null || isIgnored(judged, entry, field) || diffsOnTheServer(judged, entry) ? null : fault;
    }

    private static Fault dropped(Node value, String written) {
        return Fault.warning(
                value.position(),
                "has " + written,
                WHY,
                "remove it, or list it in the Application's spec.ignoreDifferences");
    }

    /** Any rule that names the field counts, since a jq expression cannot be judged without running it. */
    private static boolean isIgnored(JudgedInventory judged, InventoryEntry entry, String... words) {
        String rules =
                entry.manifests().application().spec().get("ignoreDifferences").toString();
        return Stream.of(words)
                .anyMatch(word ->
                        rules.contains(word) || judged.settings().diffing().contains(word));
    }

    private static boolean diffsOnTheServer(JudgedInventory judged, InventoryEntry entry) {
        String options = entry.manifests()
                .application()
                .annotations()
                .get(COMPARE_OPTIONS)
                .text();
        return options.contains("ServerSideDiff=true")
                || (judged.settings().diffing().contains(ArgoCdSettings.SERVER_SIDE_DIFF)
                        && !options.contains("ServerSideDiff=false"));
    }
}
