package dev.swell.rules.inventory;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationHealth;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.ParentTracking;
import dev.swell.argocd.PluginParameters;
import dev.swell.argocd.SwellMetadata;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.io.input.Position;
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

    private static final String SKIP_RECONCILE = "argocd.argoproj.io/skip-reconcile";

    private static final Comparator<Node> BY_ID = Comparator.comparing(
                    (Node item) -> item.get("id").text().length())
            .thenComparing(item -> item.get("id").text());

    /** What was synced once. {@code resolved} has the chart version or commit that each source came to. */
    private record Synced(List<ApplicationSource> sources, List<String> resolved) {
        List<String> written() {
            List<String> written = new ArrayList<>(sources.size());
            sources.forEach(source -> written.add(source.targetRevision().text()));
            return written;
        }

        static Synced of(Node holder, Node revisions) {
            List<String> several = revisions.get("revisions").texts();
            return new Synced(
                    ApplicationSource.listedIn(holder),
                    several.isEmpty() ? List.of(revisions.get("revision").text()) : several);
        }
    }

    public LiveEntry read(Node object) {
        Application application = Application.of(object);
        InventoryEntry stated = new EntryReader(catalog).read(object).build();
        ParentTracking tracking = application.parent();
        // A parent with no namespace is in Argo CD's own, which a new Application does not know yet. Siblings need only
        // agree with each other, so their position uses the child's namespace.
        String siblings = tracking.id(stated.namespace());
        if (siblings.isEmpty() && !tracking.isGenerated() && stated.origin() == InventoryEntry.Origin.SWELL) {
            siblings = stated.namespace() + "/cluster " + stated.cluster();
        }
        SyncPosition position =
                siblings.isEmpty() ? SyncPosition.NONE : SyncPosition.of(siblings, application.syncWave());
        InventoryEntry entry = stated.toBuilder()
                .syncPosition(position)
                .live(live(application))
                .build();
        return new LiveEntry(
                entry.followingMirrorsOf(entry),
                application.metadata().get("resourceVersion").text(),
                tracking.id(application.status().get("controllerNamespace").textOr(stated.namespace())),
                unsettled(object, stated.namespace()));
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

    private LiveState live(Application application) {
        Node annotations = application.annotations();
        boolean single = application.sources().size() == 1;
        Map<String, Version> ran = new HashMap<>();
        Map<String, Version> ranAsCopy = new HashMap<>();
        List<SyncedRevisions> history = new ArrayList<>();
        EntryReader reader = new EntryReader(catalog);
        for (Synced synced : synced(application.status())) {
            Map<String, Version> earlier = ran;
            ran = new HashMap<>();
            ranAsCopy.clear();
            boolean annotated = annotations.get(SwellMetadata.VERSION).isSet()
                    && synced.sources.get(0).hasPlugin();
            String payload = annotated ? payloadVersion(synced.sources.get(0), application) : "";
            history.add(
                    payload.isEmpty()
                            ? new SyncedRevisions(synced.written(), synced.resolved)
                            : new SyncedRevisions(List.of(payload), List.of()));
            for (int i = 0; i < synced.sources.size(); i++) {
                ApplicationSource source = synced.sources.get(i);
                Component component = reader.component(source, single ? annotations : Node.ABSENT);
                if (component == null) {
                    Component namesake = reader.namesake(source);
                    Version version = namesake == null ? null : version(synced, i);
                    if (namesake != null && version != null) {
                        (continues(namesake, version, earlier) ? ran : ranAsCopy).put(namesake.name(), version);
                    }
                    continue;
                }
                Version version = component.content().isPayload() ? Version.exact(payload) : version(synced, i);
                if (version != null) {
                    ran.put(component.name(), version);
                }
            }
        }
        return new LiveState(
                ApplicationHealth.waitingFor(application.node()),
                Map.copyOf(ran),
                Map.copyOf(ranAsCopy),
                List.copyOf(history),
                specState(application, !history.isEmpty()),
                lifecycle(application));
    }

    /** A chart from an unknown repository continues the component of its name that the sync before had. */
    private static boolean continues(Component namesake, Version version, Map<String, Version> earlier) {
        return earlier.containsKey(namesake.name())
                && InstalledComponent.of(namesake, version.text(), version, Position.NONE)
                        .isCatalogued();
    }

    private static LiveState.SpecState specState(Application application, boolean hasSynced) {
        Node status = application.status();
        String sync = status.at("sync", "status").text();
        String phase = status.at("operationState", "phase").text();
        if (sync.isEmpty() && phase.isEmpty() && !status.get("conditions").truthy()) {
            return LiveState.SpecState.UNSEEN;
        } else if (sync.equals("Synced")) {
            return ApplicationHealth.isComparedAtItsSpec(application.node())
                    ? LiveState.SpecState.SYNCED
                    : LiveState.SpecState.DRIFTED;
        }
        // Workloads that no sync of this Application made were adopted, or its status was lost.
        boolean adopted = phase.isEmpty()
                && !status.at("health", "status").textOr("Missing").equals("Missing");
        return sync.equals("OutOfSync") && (hasSynced || adopted)
                ? LiveState.SpecState.DRIFTED
                : LiveState.SpecState.NEVER_SYNCED;
    }

    private static LiveState.Lifecycle lifecycle(Application application) {
        if (application.isBeingDeleted()) {
            return LiveState.Lifecycle.TERMINATING;
        } else if (application.cascades()) {
            return LiveState.Lifecycle.CASCADES;
        }
        return application.annotations().get(SKIP_RECONCILE).text().equalsIgnoreCase("true")
                ? LiveState.Lifecycle.RELEASED
                : LiveState.Lifecycle.ORPHANS;
    }

    /** History keeps no annotations, so the version that a payload had is found in what its plugin was given. */
    private static String payloadVersion(ApplicationSource source, Application application) {
        PluginParameters parameters = source.pluginParameters();
        if (parameters.equals(application.source().pluginParameters())) {
            return application.swell().annotation(SwellMetadata.VERSION).text();
        }
        String nested = parameters.json(PluginParameters.MANIFESTS).items().stream()
                .filter(Application::is)
                .map(inner -> Application.of(inner).source().targetRevision().text())
                .findFirst()
                .orElse("");
        return parameters.json(PluginParameters.INPUTS).get("component.version").textOr(nested);
    }

    /** For a chart, what the revision came to: it may have been a range, or overridden for one sync. */
    private static @Nullable Version version(Synced synced, int index) {
        ApplicationSource source = synced.sources.get(index);
        Version resolved = source.chart().isSet() && index < synced.resolved.size()
                ? Version.exact(synced.resolved.get(index))
                : null;
        return resolved != null
                ? resolved
                : Version.exact(source.targetRevision().text());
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
