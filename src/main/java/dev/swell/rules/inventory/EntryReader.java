package dev.swell.rules.inventory;

import dev.swell.argocd.HelmValues;
import dev.swell.argocd.SwellMetadata;
import dev.swell.catalog.Api;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads an Application, whoever wrote it and wherever it was found, as an entry of an inventory. */
public record EntryReader(Catalog catalog) {
    /**
     * Everything that the object itself says. Its place in the sync order, and its live state, are for the caller to
     * add: they depend on where it was found.
     *
     * @param files gives the content of an entry of {@code valueFiles}, or null if it cannot be seen
     */
    public InventoryEntry.Builder read(Node application, Function<String, @Nullable Mapping> files) {
        Node metadata = application.get("metadata");
        Node labels = metadata.get("labels");
        Node annotations = metadata.get("annotations");
        Node spec = application.get("spec");
        String name = metadata.get("name").text();
        boolean swell = labels.get(SwellMetadata.MANAGED_BY).text().equals(SwellMetadata.SWELL)
                && labels.get(SwellMetadata.CLUSTER).isSet();
        // A root names no component and no Kubernetes version, and lands on the hub whatever cluster it describes.
        boolean onHub = annotations.get(SwellMetadata.RUNS_ON).text().equals("hub")
                || (swell
                        && !labels.get(SwellMetadata.COMPONENT).isSet()
                        && !annotations.get(SwellMetadata.KUBERNETES).isSet());
        List<Node> sources = sources(spec);
        Node retry = spec.at("syncPolicy", "retry");
        return InventoryEntry.builder(metadata.get("namespace").textOr("argocd"), name)
                .label(swell ? labels.get(SwellMetadata.COMPONENT).textOr(name) : name)
                .cluster(labels.get(SwellMetadata.CLUSTER).text())
                .origin(swell ? InventoryEntry.Origin.SWELL : InventoryEntry.Origin.HAND_WRITTEN)
                .destination(ClusterFacts.key(spec.get("destination")))
                .destinationFullyKnown(swell && !onHub)
                .destinationNamespace(spec.at("destination", "namespace").text())
                .kubernetes(
                        onHub
                                ? null
                                : Version.tryKubernetes(annotations
                                        .get(SwellMetadata.KUBERNETES)
                                        .text()))
                .revision(annotations.get(SwellMetadata.VERSION).textOr(revision(sources)))
                .installs(installs(sources, annotations, files))
                .syncOptions(spec.at("syncPolicy", "syncOptions").texts())
                .retries(retry.isSet() && !retry.get("limit").text().equals("0"))
                .contents(contents(annotations))
                .links(new DeclaredDependencies(
                        SwellMetadata.list(annotations.get(SwellMetadata.DEPENDS_ON)),
                        SwellMetadata.list(annotations.get(SwellMetadata.AFTER)),
                        SwellMetadata.list(annotations.get(SwellMetadata.COMPANIONS)),
                        SwellMetadata.list(annotations.get(SwellMetadata.EXTERNAL))))
                .waivers(SwellMetadata.waivers(annotations.get(SwellMetadata.ALLOW)))
                .position(metadata.get("name").position())
                .wavePosition(annotations.get(SwellMetadata.SYNC_WAVE).position());
    }

    public InventoryEntry.Builder read(Node application) {
        return read(application, file -> null);
    }

    /** The sources of a spec, or of an item of {@code status.history}. */
    public static List<Node> sources(Node holder) {
        List<Node> several = holder.get("sources").items();
        return several.isEmpty() && holder.get("source").isSet() ? List.of(holder.get("source")) : several;
    }

    /** See {@link InventoryEntry#revision}. */
    public static String revision(List<Node> sources) {
        return SwellMetadata.joined(
                sources, source -> source.get("targetRevision").text());
    }

    /** The catalog component that a source installs, or null. */
    public @Nullable Component component(Node source, Node annotations) {
        Component named =
                catalog.component(annotations.get(SwellMetadata.CATALOG).text());
        return named != null
                ? named
                : catalog.at(
                        source.get("repoURL").text(),
                        source.get("chart").textOr(source.get("path").text()));
    }

    private List<InstalledComponent> installs(
            List<Node> sources, Node annotations, Function<String, @Nullable Mapping> files) {
        List<InstalledComponent> installs = new ArrayList<>();
        for (Node source : sources) {
            InstalledComponent install = install(source, sources.size() == 1 ? annotations : Node.ABSENT, files);
            if (install != null) {
                installs.add(install);
            }
        }
        for (String inFolder : SwellMetadata.list(annotations.get(SwellMetadata.CHARTS))) {
            String[] chart = inFolder.split("=", 2);
            Component component = chart.length == 2 ? catalog.component(chart[0]) : null;
            if (component != null) {
                installs.add(InstalledComponent.of(component, chart[1], Version.exact(chart[1]), Position.NONE));
            }
        }
        return List.copyOf(installs);
    }

    private @Nullable InstalledComponent install(
            Node source, Node annotations, Function<String, @Nullable Mapping> files) {
        Component component = component(source, annotations);
        if (component == null) {
            return null;
        }
        Node revision =
                component.content().isPayload() ? annotations.get(SwellMetadata.VERSION) : source.get("targetRevision");
        HelmValues helm = HelmValues.of(source.get("helm"), files);
        return new InstalledComponent(
                component,
                revision.text(),
                Version.exact(revision.text()),
                helm.values(),
                helm.complete(),
                !component.content().isPayload() || component.facts().inputs().isEmpty()
                        ? Mapping.EMPTY
                        : inputs(SwellMetadata.parameter(source.at("plugin", "parameters"), "inputs")),
                revision.position(),
                helm.position().or(revision.position()),
                source.at("helm", "skipCrds").truthy());
    }

    private static Mapping inputs(String json) {
        try {
            return json.isEmpty() ? Mapping.EMPTY : Json.read(json, "inputs").asMapping();
        } catch (BadInput unreadable) {
            return Mapping.EMPTY;
        }
    }

    private static ManifestSummary contents(Node annotations) {
        List<String> uses = SwellMetadata.list(annotations.get(SwellMetadata.USES));
        List<String> provides = SwellMetadata.list(annotations.get(SwellMetadata.PROVIDES));
        List<String> secrets = SwellMetadata.list(annotations.get(SwellMetadata.SECRETS));
        if (uses.isEmpty() && provides.isEmpty() && secrets.isEmpty()) {
            return ManifestSummary.NONE;
        }
        List<ManifestSummary.Use> used = new ArrayList<>();
        uses.forEach(id -> used.add(new ManifestSummary.Use(Api.fromId(id), 0, Position.NONE)));
        List<Api> defined = new ArrayList<>();
        provides.forEach(id -> defined.add(Api.fromId(id)));
        return new ManifestSummary(List.copyOf(used), List.copyOf(defined), secrets);
    }
}
