package dev.swell.repository;

import dev.swell.argocd.HelmValues;
import dev.swell.argocd.SwellMetadata;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.EntryReader;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.source.manifests.ChartDependency;
import dev.swell.source.manifests.ManifestReader;
import dev.swell.source.manifests.RenderedSource;
import dev.swell.source.manifests.StaticRenderer;
import dev.swell.version.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Follows an Application's sources into the checkout. */
final class SourceResolver {
    private final Catalog catalog;
    private final Checkout checkout;
    private final Map<List<Object>, RenderedSource> folders = new HashMap<>();
    private final Map<Path, @Nullable Mapping> valueFiles = new HashMap<>();

    /**
     * What an Application comes to, wherever it is placed.
     *
     * @param entry with the charts of its folders, and without their objects
     * @param folders those that were read
     */
    record Sources(
            InventoryEntry entry, List<Mapping> objects, List<Path> folders, List<Skipped> skipped, boolean exact) {}

    SourceResolver(Catalog catalog, Checkout checkout) {
        this.catalog = catalog;
        this.checkout = checkout;
    }

    RenderedSource folder(Path path, Node source) {
        List<Object> key = List.of(
                path,
                source.get("directory"),
                source.get("kustomize"),
                source.get("helm").truthy());
        return folders.computeIfAbsent(key, k -> {
            try {
                return new StaticRenderer(checkout.boundary()).read(path, source);
            } catch (BadInput unreadable) {
                return new RenderedSource(RenderedSource.SourceType.PLAIN, List.of(), List.of(), unreadable.problems());
            }
        });
    }

    Sources read(Mapping application) {
        List<Node> sources = EntryReader.sources(application.get("spec"));
        EntryReader reader = new EntryReader(catalog);
        InventoryEntry entry =
                reader.read(application, files(sources, null, null)).build();
        List<InstalledComponent> installs = new ArrayList<>(entry.installs());
        List<String> options = new ArrayList<>(entry.syncOptions());
        List<Mapping> objects = new ArrayList<>();
        List<Path> read = new ArrayList<>();
        List<Skipped> skipped = new ArrayList<>();
        boolean exact = true;
        for (Node written : sources) {
            boolean known = reader.component(written, application.at("metadata", "annotations")) != null;
            Path path = known ? null : locate(written, skipped);
            if (path == null) {
                continue;
            }
            Node source = overridden(written, path, entry.name());
            RenderedSource folder = folder(path, source);
            read.add(path);
            objects.addAll(folder.objects());
            folder.skipped().forEach(problem -> skipped.add(Skipped.file(problem)));
            exact &= folder.exact();
            HelmValues given = HelmValues.of(source.get("helm"), files(sources, source, path));
            for (ChartDependency chart : folder.charts()) {
                InstalledComponent install =
                        install(chart, given, source.at("helm", "skipCrds").truthy(), skipped);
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
                .revision(String.join(",", revisions))
                .build();
        return new Sources(whole, objects, read, skipped, exact);
    }

    /** Argo CD merges these files of a folder into the source that names it. */
    private Node overridden(Node source, Path folder, String application) {
        Node merged = source;
        for (String name : List.of(".argocd-source.yaml", ".argocd-source-" + application + ".yaml")) {
            Path file = checkout.resolve(folder, name);
            Mapping overrides = file != null && Files.isRegularFile(file) ? new ManifestReader().mapping(file) : null;
            merged = overrides == null ? merged : merged.asMapping().mergePatch(overrides);
        }
        return merged;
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

    private @Nullable Path locate(Node source, List<Skipped> skipped) {
        String url = source.get("repoURL").text();
        String name = source.get("path").text();
        Position at = source.get("path").position().or(source.position());
        if (source.get("chart").truthy()) {
            Node chart = source.get("chart");
            skipped.add(new Skipped(Skipped.Kind.CHART, chart.text(), chart.position(), url));
            return null;
        } else if (name.isEmpty() && source.get("ref").truthy()) {
            return null;
        } else if (source.get("plugin").isSet()) {
            if (!source.at("plugin", "name").text().equals(SwellMetadata.SWELL)) {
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

    /** With no folder, only {@code $ref} files can be seen: any other is inside a chart from elsewhere. */
    private Function<String, @Nullable Mapping> files(List<Node> sources, @Nullable Node owner, @Nullable Path folder) {
        boolean optional = (owner == null ? sources : List.of(owner))
                .stream().anyMatch(source -> source.at("helm", "ignoreMissingValueFiles")
                        .truthy());
        return name -> {
            Path file = folder == null || name.startsWith("$") ? null : checkout.resolve(folder, name);
            boolean own = file != null;
            for (Node source : sources) {
                String prefix = "$" + source.get("ref").text() + "/";
                if (name.startsWith(prefix)
                        && checkout.mayBe(source.get("repoURL").text())) {
                    file = checkout.resolve(checkout.root(), name.substring(prefix.length()));
                    own = checkout.is(source.get("repoURL").text());
                }
            }
            if (file == null || !Files.isRegularFile(file)) {
                return optional && own && name.substring(1).matches("[^:*$]*") ? Mapping.EMPTY : null;
            }
            return valueFiles.computeIfAbsent(file, new ManifestReader()::mapping);
        };
    }
}
