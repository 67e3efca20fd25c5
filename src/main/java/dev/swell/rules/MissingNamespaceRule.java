package dev.swell.rules;

import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.Hooks;
import dev.swell.argocd.Placeholders;
import dev.swell.argocd.SyncOptions;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Manifests;
import dev.swell.rules.inventory.SyncPosition;
import dev.swell.rules.objects.AppliedObject;
import dev.swell.rules.objects.ResourceScope;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An Application syncs to a namespace that nothing creates in time. It only warns, since the namespace may exist. */
final class MissingNamespaceRule implements Rule.OfInventory {
    private static final Set<String> BUILT_IN = Set.of("", "default", "kube-system", "kube-public", "kube-node-lease");

    private record Namespace(String cluster, String name) {}

    /** Whether every cluster has the namespace, or the Application itself lives in one of that name. */
    static boolean isGiven(String namespace, InventoryEntry entry) {
        return BUILT_IN.contains(namespace)
                || namespace.startsWith("openshift")
                || ("/" + entry.namespace()).endsWith("/" + namespace)
                || Placeholders.in(namespace);
    }

    static List<String> createdBy(InventoryEntry entry) {
        List<String> names = new ArrayList<>();
        if (new SyncOptions(entry.syncOptions()).isOn("CreateNamespace")) {
            names.add(entry.destinationNamespace());
        }
        for (Mapping object : entry.manifests().objects()) {
            if (object.get("kind").text().equals("Namespace")
                    && Hooks.of(object).isApplied()) {
                names.add(object.at("metadata", "name").text());
            }
        }
        return names;
    }

    @Override
    public List<Finding> check(JudgedInventory judged) {
        Map<Namespace, List<InventoryEntry>> creators = new HashMap<>();
        Set<String> createdHere = new HashSet<>();
        Set<Namespace> perhaps = new HashSet<>();
        Set<String> clustersWithAny = new HashSet<>();
        for (InventoryEntry entry : judged.entries()) {
            for (String name : createdBy(entry)) {
                creators.computeIfAbsent(new Namespace(entry.destination(), name), key -> new ArrayList<>())
                        .add(entry);
                createdHere.add(name);
            }
            // A source that was not read may hold Namespaces: of any name, if that is what it is named after.
            if (!entry.manifests().complete() && !isChart(entry)) {
                perhaps.add(new Namespace(entry.destination(), entry.destinationNamespace()));
            }
            if (!entry.manifests().complete() && entry.name().contains("namespace")) {
                clustersWithAny.add(entry.destination());
            }
        }
        List<Finding> findings = new ArrayList<>();
        for (InventoryEntry entry : judged.entries()) {
            used(judged, entry).forEach((name, position) -> {
                Namespace namespace = new Namespace(entry.destination(), name);
                List<InventoryEntry> makers = creators.getOrDefault(namespace, List.of());
                if (makers.stream()
                                .anyMatch(maker -> maker.syncPosition().relationTo(entry.syncPosition())
                                        != SyncPosition.Relation.AFTER)
                        || isGiven(name, entry)
                        || perhaps.contains(namespace)
                        || clustersWithAny.contains(entry.destination())) {
                    return;
                }
                // Two spellings of a destination, or two roots, may mean one cluster.
                if (!makers.isEmpty()
                        || !(createdHere.contains(name) || judged.surroundings().createsNamespace(name))) {
                    findings.add(fault(entry, name, position, makers)
                            .of(RuleId.MISSING_NAMESPACE, entry)
                            .ofKind(makers.isEmpty() ? FindingId.Kind.NO_CREATOR : FindingId.Kind.GENERAL));
                }
            });
        }
        return findings;
    }

    private static Fault fault(InventoryEntry entry, String name, Position position, List<InventoryEntry> lateMakers) {
        String creator = lateMakers.isEmpty()
                ? "nothing here creates"
                : lateMakers.get(0).label() + " creates only in a later wave";
        return Fault.warning(
                position,
                "syncs to the namespace " + name + ", which " + creator,
                "the sync fails unless the namespace exists already",
                name.equals(entry.destinationNamespace())
                        ? "add the sync option CreateNamespace=true, or a Namespace object"
                        : "add a Namespace object; CreateNamespace=true creates only the destination's namespace");
    }

    /** A chart from elsewhere, which by convention leaves its namespace to whoever installs it. */
    private static boolean isChart(InventoryEntry entry) {
        List<ApplicationSource> sources = entry.manifests().application().sources();
        for (ApplicationSource source : sources) {
            if (!source.chart().truthy() && !source.isRefOnly()) {
                return false;
            }
        }
        return !sources.isEmpty();
    }

    private static Map<String, Position> used(JudgedInventory judged, InventoryEntry entry) {
        Map<String, Position> used = new LinkedHashMap<>();
        Manifests manifests = entry.manifests();
        Position destination = manifests.application().destination().node().position();
        if (manifests.complete() && manifests.exact()) {
            for (AppliedObject object : judged.objects().of(entry)) {
                Node written = object.node().at("metadata", "namespace");
                // An Application's own namespace holds an Argo CD, or is one that Argo CD was told to watch.
                if (object.scope() == ResourceScope.NAMESPACED
                        && !object.api().group().equals("argoproj.io")) {
                    used.putIfAbsent(
                            object.key().namespace(), written.position().or(destination));
                }
            }
        } else if (isChart(entry)
                && manifests.application().sources().stream()
                        .noneMatch(source -> source.chart().text().contains("crd"))) {
            used.put(entry.destinationNamespace(), destination);
        }
        return used;
    }
}
