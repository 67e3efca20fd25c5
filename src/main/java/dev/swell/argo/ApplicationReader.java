package dev.swell.argo;

import dev.swell.catalog.Api;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.rules.Contents;
import dev.swell.rules.Destination;
import dev.swell.rules.Entry;
import dev.swell.rules.Install;
import dev.swell.rules.Links;
import dev.swell.version.Version;
import dev.swell.yaml.BadInput;
import dev.swell.yaml.Json;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
import dev.swell.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads an Application, whoever wrote it and wherever it was found, as an entry of an inventory. */
public record ApplicationReader(Catalog catalog) {
    /**
     * Everything that the object itself says. Its place in the sync order, and its live state, are for the caller to
     * add: they depend on where it was found.
     *
     * @param files gives the content of an entry of {@code valueFiles}, or null if it cannot be seen
     */
    public Entry.Builder read(Node application, Function<String, @Nullable Mapping> files) {
        Node metadata = application.get("metadata");
        Node labels = metadata.get("labels");
        Node annotations = metadata.get("annotations");
        Node spec = application.get("spec");
        String name = metadata.get("name").text();
        boolean swell = labels.get(Marks.MANAGED_BY).text().equals(Marks.SWELL)
                && labels.get(Marks.CLUSTER).isSet();
        // A root names no component and no Kubernetes version, and lands on the hub whatever cluster it describes.
        boolean onHub = annotations.get(Marks.RUNS_ON).text().equals("hub")
                || (swell
                        && !labels.get(Marks.COMPONENT).isSet()
                        && !annotations.get(Marks.KUBERNETES).isSet());
        List<Node> sources = sources(spec);
        Node retry = spec.at("syncPolicy", "retry");
        return Entry.builder(metadata.get("namespace").textOr("argocd"), name)
                .label(swell ? labels.get(Marks.COMPONENT).textOr(name) : name)
                .cluster(labels.get(Marks.CLUSTER).text())
                .origin(swell ? Entry.Origin.SWELL : Entry.Origin.HAND_WRITTEN)
                .destination(Destination.key(spec.get("destination")))
                .complete(swell && !onHub)
                .namespace(spec.at("destination", "namespace").text())
                .kubernetes(
                        onHub
                                ? null
                                : Version.tryKubernetes(
                                        annotations.get(Marks.KUBERNETES).text()))
                .revision(annotations.get(Marks.VERSION).textOr(revision(sources)))
                .installs(installs(sources, annotations, files))
                .syncOptions(spec.at("syncPolicy", "syncOptions").texts())
                .retries(retry.isSet() && !retry.get("limit").text().equals("0"))
                .contents(contents(annotations))
                .links(new Links(
                        Marks.list(annotations.get(Marks.DEPENDS_ON)),
                        Marks.list(annotations.get(Marks.AFTER)),
                        Marks.list(annotations.get(Marks.COMPANIONS)),
                        Marks.list(annotations.get(Marks.EXTERNAL))))
                .allow(Marks.waivers(annotations.get(Marks.ALLOW)))
                .position(metadata.get("name").position())
                .wavePosition(annotations.get(Marks.SYNC_WAVE).position());
    }

    public Entry.Builder read(Node application) {
        return read(application, file -> null);
    }

    /** The sources of a spec, or of an item of {@code status.history}. */
    public static List<Node> sources(Node holder) {
        List<Node> several = holder.get("sources").items();
        return several.isEmpty() && holder.get("source").isSet() ? List.of(holder.get("source")) : several;
    }

    /** See {@link Entry#revision}. */
    public static String revision(List<Node> sources) {
        return Marks.joined(sources, source -> source.get("targetRevision").text());
    }

    /** The catalog component that a source installs, or null. */
    public @Nullable Component component(Node source, Node annotations) {
        Component named = catalog.component(annotations.get(Marks.CATALOG).text());
        return named != null
                ? named
                : catalog.at(
                        source.get("repoURL").text(),
                        source.get("chart").textOr(source.get("path").text()));
    }

    private List<Install> installs(List<Node> sources, Node annotations, Function<String, @Nullable Mapping> files) {
        List<Install> installs = new ArrayList<>();
        for (Node source : sources) {
            Install install = install(source, sources.size() == 1 ? annotations : Node.ABSENT, files);
            if (install != null) {
                installs.add(install);
            }
        }
        for (String inFolder : Marks.list(annotations.get(Marks.CHARTS))) {
            String[] chart = inFolder.split("=", 2);
            Component component = chart.length == 2 ? catalog.component(chart[0]) : null;
            if (component != null) {
                installs.add(Install.of(component, chart[1], Version.exact(chart[1]), Position.NONE));
            }
        }
        return List.copyOf(installs);
    }

    private @Nullable Install install(Node source, Node annotations, Function<String, @Nullable Mapping> files) {
        Component component = component(source, annotations);
        if (component == null) {
            return null;
        }
        Node revision = component.content().isPayload() ? annotations.get(Marks.VERSION) : source.get("targetRevision");
        HelmValues helm = HelmValues.of(source.get("helm"), files);
        return new Install(
                component,
                revision.text(),
                Version.exact(revision.text()),
                helm.values(),
                helm.complete(),
                !component.content().isPayload() || component.facts().inputs().isEmpty()
                        ? Mapping.EMPTY
                        : inputs(Marks.parameter(source.at("plugin", "parameters"), "inputs")),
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

    private static Contents contents(Node annotations) {
        List<String> uses = Marks.list(annotations.get(Marks.USES));
        List<String> provides = Marks.list(annotations.get(Marks.PROVIDES));
        List<String> secrets = Marks.list(annotations.get(Marks.SECRETS));
        if (uses.isEmpty() && provides.isEmpty() && secrets.isEmpty()) {
            return Contents.NONE;
        }
        List<Contents.Use> used = new ArrayList<>();
        uses.forEach(id -> used.add(new Contents.Use(Api.fromId(id), 0, Position.NONE)));
        List<Api> defined = new ArrayList<>();
        provides.forEach(id -> defined.add(Api.fromId(id)));
        return new Contents(List.copyOf(used), List.copyOf(defined), secrets);
    }
}
