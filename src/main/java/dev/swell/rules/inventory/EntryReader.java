package dev.swell.rules.inventory;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.HelmValues;
import dev.swell.argocd.PluginParameters;
import dev.swell.argocd.SwellMetadata;
import dev.swell.catalog.Api;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.catalog.ComponentSource;
import dev.swell.catalog.Mirrors;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads an Application, whoever wrote it and wherever it was found, as an entry of an inventory. */
public record EntryReader(Catalog catalog, Mirrors mirrors) {
    public EntryReader(Catalog catalog) {
        this(catalog, Mirrors.NONE);
    }

    /**
     * Everything that the object itself says. Its place in the sync order, and its live state, are for the caller to
     * add: they depend on where it was found.
     *
     * @param files gives the content of an entry of {@code valueFiles}, or null if it cannot be seen
     */
    public InventoryEntry.Builder read(Application application, Function<String, @Nullable Mapping> files) {
        SwellMetadata marks = application.swell();
        String name = application.name();
        boolean managed = marks.isManaged();
        return InventoryEntry.builder(application.namespace(), name)
                .label(managed ? marks.component().textOr(name) : name)
                .cluster(marks.cluster())
                .origin(managed ? InventoryEntry.Origin.SWELL : InventoryEntry.Origin.HAND_WRITTEN)
                .destination(application.destination().cluster())
                .destinationFullyKnown(managed && !marks.runsOnHub())
                .destinationNamespace(application.destination().namespace())
                .kubernetes(marks.kubernetes())
                .revision(marks.annotation(SwellMetadata.VERSION)
                        .textOr(ApplicationSource.revisions(application.sources())))
                .installs(installs(application, files))
                .helmRelease(helmRelease(application, files))
                .syncOptions(application.syncPolicy().syncOptions())
                .retries(application.syncPolicy().retries())
                .contents(contents(marks))
                .links(new DeclaredDependencies(
                        marks.items(SwellMetadata.DEPENDS_ON),
                        marks.items(SwellMetadata.AFTER),
                        marks.items(SwellMetadata.COMPANIONS),
                        marks.items(SwellMetadata.EXTERNAL)))
                .waivers(marks.waivers())
                .position(application.metadata().get("name").position())
                .wavePosition(marks.annotation(SwellMetadata.SYNC_WAVE).position());
    }

    /** The same, where no values file can be seen. */
    public InventoryEntry.Builder read(Node application) {
        return read(Application.of(application), file -> null);
    }

    /** The catalog component that a source installs, or null. An annotation of its Application may name it. */
    public @Nullable Component component(ApplicationSource source, Node annotations) {
        Component named =
                catalog.component(annotations.get(SwellMetadata.CATALOG).text());
        return named != null ? named : mirrors.at(catalog, source.repoUrl().text(), source.chartOrPath());
    }

    /** The component whose chart has the name of a source's chart, wherever the source takes it from; or null. */
    public @Nullable Component namesake(ApplicationSource source) {
        String path = source.isOci() ? source.repoUrl().text() : source.chart().text();
        String name = path.substring(path.lastIndexOf('/') + 1);
        Component component = name.isEmpty() ? null : catalog.component(name);
        return component != null
                        && component.content() instanceof ComponentSource.Chart chart
                        && chart.name().equals(name)
                ? component
                : null;
    }

    private HelmRelease helmRelease(Application application, Function<String, @Nullable Mapping> files) {
        List<ApplicationSource> sources = ownSources(application);
        Node annotations = sources.size() == 1 ? application.annotations() : Node.ABSENT;
        String name = "";
        List<InstalledComponent> mirrored = new ArrayList<>(0);
        for (ApplicationSource source : sources) {
            name = name.isEmpty() ? source.helm().get("releaseName").text() : name;
            Component namesake = namesake(source);
            if (namesake != null && component(source, annotations) == null) {
                mirrored.add(install(namesake, source, annotations, files));
            }
        }
        return name.isEmpty() && mirrored.isEmpty()
                ? HelmRelease.DEFAULT
                : new HelmRelease(name, List.copyOf(mirrored));
    }

    private List<InstalledComponent> installs(Application application, Function<String, @Nullable Mapping> files) {
        List<ApplicationSource> sources = ownSources(application);
        List<InstalledComponent> installs = new ArrayList<>();
        for (ApplicationSource source : sources) {
            Node annotations = sources.size() == 1 ? application.annotations() : Node.ABSENT;
            Component component = component(source, annotations);
            if (component != null) {
                installs.add(install(component, source, annotations, files));
            }
        }
        for (String inFolder : application.swell().items(SwellMetadata.CHARTS)) {
            String[] chart = inFolder.split("=", 2);
            Component component = chart.length == 2 ? catalog.component(chart[0]) : null;
            if (component != null) {
                installs.add(InstalledComponent.of(component, chart[1], Version.exact(chart[1]), Position.NONE));
            }
        }
        return List.copyOf(installs);
    }

    private static InstalledComponent install(
            Component component,
            ApplicationSource source,
            Node annotations,
            Function<String, @Nullable Mapping> files) {
        Node revision =
                component.content().isPayload() ? annotations.get(SwellMetadata.VERSION) : source.targetRevision();
        HelmValues helm = HelmValues.of(source.helm(), files);
        return new InstalledComponent(
                component,
                revision.text(),
                Version.exact(revision.text()),
                helm.values(),
                helm.complete(),
                !component.content().isPayload() || component.facts().inputs().isEmpty()
                        ? Mapping.EMPTY
                        : source.pluginParameters()
                                .json(PluginParameters.INPUTS)
                                .asMapping(),
                revision.position(),
                helm.position().or(revision.position()),
                source.skipsCrds());
    }

    private static ManifestSummary contents(SwellMetadata marks) {
        List<String> uses = marks.items(SwellMetadata.USES);
        List<String> provides = marks.items(SwellMetadata.PROVIDES);
        List<String> secrets = marks.items(SwellMetadata.SECRETS);
        String kubeVersion = marks.annotation(SwellMetadata.KUBE_VERSION).text();
        if (uses.isEmpty() && provides.isEmpty() && secrets.isEmpty() && kubeVersion.isEmpty()) {
            return ManifestSummary.NONE;
        }
        List<ManifestSummary.Use> used = new ArrayList<>();
        uses.forEach(id -> used.add(new ManifestSummary.Use(Api.fromId(id), 0, Position.NONE)));
        List<Api> defined = new ArrayList<>();
        provides.forEach(id -> defined.add(Api.fromId(id)));
        return new ManifestSummary(List.copyOf(used), List.copyOf(defined), secrets, kubeVersion);
    }

    /** A component's further sources install nothing that the catalog has, so its annotations are about its own. */
    private static List<ApplicationSource> ownSources(Application application) {
        return application.hasFurtherSources() ? List.of(application.source()) : application.sources();
    }
}
