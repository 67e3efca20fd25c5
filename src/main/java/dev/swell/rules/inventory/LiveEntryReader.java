package dev.swell.rules.inventory;

import dev.swell.argocd.ApplicationHealth;
import dev.swell.argocd.SwellMetadata;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.io.input.BadInput;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads an Application from a cluster: what {@link EntryReader} reads, its place, and its state. */
public record LiveEntryReader(Catalog catalog) {
    public static final String TRACKING_ID = "argocd.argoproj.io/tracking-id";
    public static final String INSTANCE = "app.kubernetes.io/instance";

    private static final Comparator<Node> BY_ID = Comparator.comparing(
                    (Node item) -> item.get("id").text().length())
            .thenComparing(item -> item.get("id").text());

    /** What was synced once. {@code resolved} has the chart version or commit that each source came to. */
    private record Synced(List<Node> sources, List<String> resolved) {
        static Synced of(Node holder, Node revisions) {
            List<String> several = revisions.get("revisions").texts();
            return new Synced(
                    EntryReader.sources(holder),
                    several.isEmpty() ? List.of(revisions.get("revision").text()) : several);
        }
    }

    public LiveEntry read(Node application) {
        InventoryEntry stated = new EntryReader(catalog).read(application).build();
        Node metadata = application.get("metadata");
        boolean generated = metadata.get("ownerReferences").items().stream()
                .anyMatch(owner -> owner.get("kind").text().equals("ApplicationSet"));
        String instance = generated ? "" : instance(metadata, stated);
        SyncPosition place = SyncPosition.NONE;
        String parent = "";
        if (!instance.isEmpty()) {
            // A parent with no namespace is in Argo CD's own, which a new Application does not know yet. Siblings need
            // only agree, so the place does without it.
            place = SyncPosition.of(qualified(instance, stated.namespace()), SwellMetadata.syncWave(application));
            parent = qualified(
                    instance, application.at("status", "controllerNamespace").textOr(stated.namespace()));
        } else if (!generated && stated.origin() == InventoryEntry.Origin.SWELL) {
            place = SyncPosition.of(
                    stated.namespace() + "/cluster " + stated.cluster(), SwellMetadata.syncWave(application));
        }
        return new LiveEntry(
                stated.toBuilder().syncPosition(place).live(live(application)).build(),
                metadata.get("resourceVersion").text(),
                parent,
                unsettled(application, stated.namespace()));
    }

    /** Argo CD's name for the parent: {@code name} or {@code namespace_name}. */
    private static String instance(Node metadata, InventoryEntry entry) {
        String id = metadata.at("annotations", TRACKING_ID).text();
        if (id.isEmpty()) {
            return metadata.at("labels", INSTANCE).text();
        }
        // Argo CD disowns an object whose annotation was copied from another.
        return id.contains(":") && id.endsWith("/" + entry.name()) ? id.substring(0, id.indexOf(':')) : "";
    }

    private static String qualified(String instance, String namespace) {
        return instance.contains("_") ? instance.replace('_', '/') : namespace + "/" + instance;
    }

    private static Set<String> unsettled(Node application, String scope) {
        Set<String> unsettled = new HashSet<>();
        for (Node resource : application.at("status", "resources").items()) {
            if (resource.get("kind").text().equals("Application")
                    && (resource.get("status").text().equals("OutOfSync")
                            || resource.get("requiresPruning").truthy())) {
                unsettled.add(resource.get("namespace").textOr(scope) + "/"
                        + resource.get("name").text());
            }
        }
        return Set.copyOf(unsettled);
    }

    private LiveState live(Node application) {
        Node annotations = application.at("metadata", "annotations");
        boolean single = EntryReader.sources(application.get("spec")).size() == 1;
        Map<String, Version> ran = new HashMap<>();
        Set<String> history = new HashSet<>();
        for (Synced synced : synced(application.get("status"))) {
            ran.clear();
            boolean annotated = annotations.get(SwellMetadata.VERSION).isSet()
                    && synced.sources.get(0).get("plugin").isSet();
            String payload = annotated ? payloadVersion(synced.sources.get(0), application) : "";
            history.add(payload.isEmpty() ? EntryReader.revision(synced.sources) : payload);
            for (int i = 0; i < synced.sources.size(); i++) {
                Node source = synced.sources.get(i);
                Component component = new EntryReader(catalog).component(source, single ? annotations : Node.ABSENT);
                if (component == null) {
                    continue;
                }
                Version version = component.content().isPayload() ? Version.exact(payload) : version(synced, i);
                if (version != null) {
                    ran.put(component.name(), version);
                }
            }
        }
        return new LiveState(
                ApplicationHealth.waitingFor(application),
                Map.copyOf(ran),
                Set.copyOf(history),
                application.at("metadata", "deletionTimestamp").isSet());
    }

    /** History keeps no annotations, so the version that a payload had is found in what its plugin was given. */
    private static String payloadVersion(Node source, Node application) {
        Node parameters = source.at("plugin", "parameters");
        Node carried = parameter(parameters, "manifests").items().stream()
                .filter(SwellMetadata::isApplication)
                .map(nested -> nested.at("spec", "source", "targetRevision"))
                .findFirst()
                .orElse(Node.ABSENT);
        String annotated =
                application.at("metadata", "annotations", SwellMetadata.VERSION).text();
        return parameters.equals(application.at("spec", "source", "plugin", "parameters"))
                ? annotated
                : parameter(parameters, "inputs").get("component.version").textOr(carried.text());
    }

    private static Node parameter(Node parameters, String name) {
        String json = SwellMetadata.parameter(parameters, name);
        try {
            return json.isEmpty() ? Node.ABSENT : Json.read(json, name);
        } catch (BadInput unreadable) {
            return Node.ABSENT;
        }
    }

    /** For a chart, what the revision came to: it may have been a range, or overridden for one sync. */
    private static @Nullable Version version(Synced synced, int index) {
        Node source = synced.sources.get(index);
        Version resolved = source.get("chart").isSet() && index < synced.resolved.size()
                ? Version.exact(synced.resolved.get(index))
                : null;
        return resolved != null
                ? resolved
                : Version.exact(source.get("targetRevision").text());
    }

    /** Oldest first. */
    private static List<Synced> synced(Node status) {
        List<Synced> synced = new ArrayList<>();
        List<Node> history = new ArrayList<>(status.get("history").items());
        history.sort(BY_ID);
        history.forEach(item -> synced.add(Synced.of(item, item)));
        Node operation = status.get("operationState");
        Node asked = operation.at("operation", "sync");
        boolean whole = !asked.get("dryRun").truthy() && !asked.get("resources").truthy();
        if (synced.isEmpty() && whole && operation.get("phase").text().equals("Succeeded")) {
            synced.add(Synced.of(operation.get("syncResult"), operation.get("syncResult")));
        }
        // What was in place already, or changes no manifest, becomes Synced with no operation and no history.
        Node sync = status.get("sync");
        if (sync.get("status").text().equals("Synced")) {
            synced.add(Synced.of(sync.get("comparedTo"), sync));
        }
        synced.removeIf(one -> one.sources.isEmpty());
        return synced;
    }
}
