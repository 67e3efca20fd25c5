package dev.swell.repository;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.HelmValues;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.EntryReader;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Manifests;
import dev.swell.source.manifests.ChartDependency;
import dev.swell.source.manifests.CheckoutValueFiles;
import dev.swell.source.manifests.ManifestReader;
import dev.swell.source.manifests.MissingFile;
import dev.swell.source.manifests.RenderRequest;
import dev.swell.source.manifests.RenderedSource;
import dev.swell.source.manifests.SourceRenderer;
import dev.swell.source.manifests.ValueFiles;
import dev.swell.version.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Follows an Application's sources into the checkout. */
final class SourceResolver {
    private final Catalog catalog;
    private final Checkout checkout;
    private final SourceRenderer renderer;
    private final Map<Object, RenderedSource> rendered = new HashMap<>();
    private final Set<Path> renderedCharts = new HashSet<>();
    private final Map<Path, @Nullable Mapping> valuesByFile = new HashMap<>();

    /**
     * What an Application comes to, wherever it is placed.
     *
     * @param entry with the charts of its folders, and without their objects
     * @param folders those that were read
     */
    record Sources(
            InventoryEntry entry, List<Mapping> objects, List<Path> folders, List<Skipped> skipped, boolean exact) {}

    SourceResolver(Catalog catalog, Checkout checkout, SourceRenderer renderer) {
        this.catalog = catalog;
        this.checkout = checkout;
        this.renderer = renderer;
    }

    /** Renders a folder that no Application names. */
    RenderedSource unclaimedFolder(Path path) {
        return render(Application.NONE, ApplicationSource.NONE, path);
    }

    private RenderedSource render(Application application, ApplicationSource source, @Nullable Path folder) {
        RenderRequest request = new RenderRequest(
                application,
                source,
                folder,
                checkout.boundary(),
                valueFiles(application, source, folder),
                url -> checkout.knowsItsUrls() && checkout.is(url));
        RenderedSource result = rendered.computeIfAbsent(renderer.cacheKey(request), key -> renderer.render(request));
        if (folder != null
                && result.kind() == RenderedSource.SourceType.CHART
                && result.report().rendered()) {
            renderedCharts.add(folder);
        }
        return result;
    }

    /** Whether a file is part of a chart that Helm has rendered. */
    boolean wasRendered(Path file) {
        return renderedCharts.stream().anyMatch(file::startsWith);
    }

    Sources read(Application application) {
        EntryReader reader = new EntryReader(catalog);
        InventoryEntry entry =
                reader.read(application, values(lentFiles(application))).build();
        List<InstalledComponent> installs = new ArrayList<>(entry.installs());
        List<String> options = new ArrayList<>(entry.syncOptions());
        List<Mapping> objects = new ArrayList<>();
        List<Path> read = new ArrayList<>();
        List<Skipped> skipped = new ArrayList<>();
        boolean exact = true;
        Manifests manifests = Manifests.of(application, List.of());
        for (ApplicationSource written : application.sources()) {
            boolean known = reader.component(written, application.annotations()) != null;
            List<Skipped> notHere = new ArrayList<>();
            Path path = known ? null : locate(written, notHere);
            ApplicationSource source = path == null ? written : overridden(written, path, entry.name());
            RenderedSource folder = source.isRefOnly() || (path == null && source.hasPlugin())
                    ? RenderedSource.NOT_FETCHED
                    : render(application, source, path);
            Supplier<HelmValues> helmValues =
                    () -> HelmValues.of(source.helm(), values(valueFiles(application, source, path)));
            manifests = manifests.plus(
                    source, folder, path != null, () -> helmValues.get().values());
            if (folder.kind() == RenderedSource.SourceType.NOT_FETCHED) {
                skipped.addAll(notHere);
                continue;
            }
            if (path != null) {
                read.add(path);
            }
            objects.addAll(folder.objects());
            folder.skipped().forEach(input -> skipped.add(Skipped.of(input)));
            exact &= folder.exact();
            HelmValues given = helmValues.get();
            for (ChartDependency chart : folder.charts()) {
                InstalledComponent install = install(
                        chart, given, source.skipsCrds(), folder.report().rendered() ? new ArrayList<>() : skipped);
                if (install != null) {
                    installs.add(install);
                    options.addAll(chart.syncOptions());
                }
            }
        }
        List<String> revisions = new ArrayList<>(List.of(entry.revision()));
        installs.subList(entry.installs().size(), installs.size()).forEach(added -> revisions.add(added.revision()));
        InventoryEntry whole = entry.toBuilder()
                .installs(installs.stream()
                        .map(install -> located(install, entry))
                        .toList())
                .syncOptions(options)
                .manifests(manifests
                        .withObjects(objects)
                        .lacking(MissingFile.of(application, checkout::locate, checkout.knowsItsUrls())))
                .revision(String.join(",", revisions))
                .build();
        return new Sources(whole, objects, read, skipped, exact);
    }

    /** Argo CD merges these files of a folder into the source that names it. */
    private ApplicationSource overridden(ApplicationSource source, Path folder, String application) {
        Node merged = source.node();
        for (String name : List.of(".argocd-source.yaml", ".argocd-source-" + application + ".yaml")) {
            Path file = checkout.resolve(folder, name);
            Mapping overrides = file != null && Files.isRegularFile(file) ? new ManifestReader().mapping(file) : null;
            merged = overrides == null ? merged : merged.asMapping().mergePatch(overrides);
        }
        return new ApplicationSource(merged);
    }

    /** Values that are all in files are changed there, and not in the Application. */
    private static InstalledComponent located(InstalledComponent install, InventoryEntry entry) {
        Position first = install.values().entries().keySet().stream()
                .map(install.values()::keyPosition)
                .findFirst()
                .orElse(Position.NONE);
        boolean inFile = first.known()
                && !first.file().equals("values")
                && !first.file().equals(entry.position().file());
        return new InstalledComponent(
                install.component(),
                install.revision(),
                install.version(),
                install.values(),
                install.valuesKnown(),
                install.inputs(),
                install.position(),
                inFile ? first : install.valuesPosition(),
                install.skipCrds());
    }

    private @Nullable Path locate(ApplicationSource source, List<Skipped> skipped) {
        String url = source.repoUrl().text();
        String name = source.path().text();
        Position at = source.path().position().or(source.node().position());
        if (source.chart().truthy()) {
            Node chart = source.chart();
            skipped.add(new Skipped(Skipped.Kind.CHART, chart.text(), chart.position(), url));
            return null;
        } else if (source.isRefOnly()) {
            return null;
        } else if (source.hasPlugin()) {
            if (!source.isRenderedBySwell()) {
                skipped.add(new Skipped(Skipped.Kind.PLUGIN, name, at, "a plugin renders it"));
            }
            return null;
        }
        Path path = checkout.resolve(checkout.root(), name);
        if (path != null
                && (checkout.holds(source) ? checkout.mayBe(url) : path.equals(checkout.root()) && checkout.is(url))) {
            return path;
        }
        skipped.add(new Skipped(checkout.is(url) ? Skipped.Kind.FOLDER : Skipped.Kind.REPOSITORY, name, at, url));
        return null;
    }

    private @Nullable InstalledComponent install(
            ChartDependency chart, HelmValues given, boolean skipCrds, List<Skipped> skipped) {
        Component component = catalog.at(chart.repoUrl(), chart.name());
        boolean enabled = chart.enabled().with(given.values());
        if (enabled && (component == null || (chart.enabled().conditional() && !given.complete()))) {
            skipped.add(new Skipped(
                    Skipped.Kind.CHART, chart.name(), chart.version().position(), chart.repoUrl()));
            return null;
        } else if (!enabled || component == null) {
            return null;
        }
        Mapping over =
                chart.valuesKey().isEmpty() ? Mapping.EMPTY : ChartDependency.under(chart.valuesKey(), given.values());
        Node version = chart.version();
        return new InstalledComponent(
                component,
                version.text(),
                Version.exact(version.text()),
                given.complete() ? chart.values().mergeKeepingNulls(over) : over,
                chart.valuesKnown() && given.complete(),
                Mapping.EMPTY,
                version.position(),
                over.truthy() ? given.position() : version.position(),
                skipCrds || chart.skipsCrds());
    }

    private Function<String, @Nullable Mapping> values(ValueFiles files) {
        return entry -> files.read(entry, file -> valuesByFile.computeIfAbsent(file, new ManifestReader()::values));
    }

    /** With no folder, only {@code $ref} files can be seen: any other is inside a chart from elsewhere. */
    private ValueFiles valueFiles(Application application, ApplicationSource owner, @Nullable Path folder) {
        if (!owner.helm().get("valueFiles").truthy()
                && !owner.helm().get("fileParameters").truthy()) {
            return ValueFiles.UNSEEN;
        }
        return new CheckoutValueFiles(
                checkout.boundary(), checkout.root(), folder, owner.helm(), ref -> application.sources().stream()
                        .filter(source -> source.ref().equals(ref)
                                && checkout.mayBe(source.repoUrl().text()))
                        .map(source -> new CheckoutValueFiles.Located(
                                checkout.root(), checkout.is(source.repoUrl().text())))
                        .findFirst()
                        .orElse(null));
    }

    /** For the charts from elsewhere among an Application's sources. */
    private ValueFiles lentFiles(Application application) {
        return entry -> application.sources().stream()
                .filter(source -> source.helm().get("valueFiles").texts().contains(entry))
                .findFirst()
                .map(source -> valueFiles(application, source, null).resolve(entry))
                .orElse(null);
    }
}
