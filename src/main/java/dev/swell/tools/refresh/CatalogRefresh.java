package dev.swell.tools.refresh;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.CatalogFile;
import dev.swell.catalog.Component;
import dev.swell.catalog.ComponentSource;
import dev.swell.catalog.charts.ChartIndex;
import dev.swell.catalog.charts.ListedRelease;
import dev.swell.io.files.TextFile;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.progress.ProgressMeter;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Yaml;
import dev.swell.tools.IndexDownload;
import dev.swell.tools.fetch.ChartFiles;
import dev.swell.tools.fetch.ChartReference;
import dev.swell.tools.fetch.OncePerKey;
import dev.swell.tools.render.RenderTools;
import dev.swell.version.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects a catalog file of what the catalog's charts have published since. */
public final class CatalogRefresh {
    private final Catalog catalog;
    private final RenderTools tools;
    private final boolean render;
    private final @Nullable Version since;
    private final Duration timeout;
    private final Map<String, Mapping> specs = new TreeMap<>();
    private final List<String> remarks = new ArrayList<>();
    private final OncePerKey<String, ChartIndex> indexes = new OncePerKey<>();

    /**
     * @param render whether new releases are rendered, for their APIs and breaks
     * @param since the release to start at, whatever the catalog has
     */
    public CatalogRefresh(
            Catalog catalog, RenderTools tools, boolean render, @Nullable Version since, Duration timeout) {
        this.catalog = catalog;
        this.tools = tools;
        this.render = render;
        this.since = since;
        this.timeout = timeout;
    }

    /** @param source an index as a file or a URL, an OCI address, or a component's name */
    public void from(String source) {
        Component named = catalog.component(source);
        if (source.startsWith("oci://")) {
            fromRegistry(source.replaceFirst("/+$", ""));
        } else if (source.contains("://")) {
            fromIndex(IndexDownload.from(source, timeout));
        } else if (named != null && !Files.isRegularFile(Path.of(source))) {
            if (!(named.content() instanceof ComponentSource.Chart chart)) {
                throw new BadInput(Position.NONE, named.name() + " is not a chart, so no index lists its releases");
            }
            fromHome(named, chart);
        } else {
            fromIndex(ChartIndex.parse(TextFile.read(Path.of(source), ChartIndex.LIMITS), source, ""));
        }
    }

    /**
     * Every chart, from its own repository. One that cannot be read keeps what an earlier run found.
     *
     * @return whether all could be read
     */
    public boolean fromEveryRepository(List<CatalogFile> earlier) {
        boolean whole = true;
        try (ProgressMeter meter = ProgressMeter.start(
                "refreshing components", catalog.components().size())) {
            for (Component component : catalog.components()) {
                whole &= meter.count(() -> refresh(component, earlier));
            }
        }
        return whole;
    }

    private boolean refresh(Component component, List<CatalogFile> earlier) {
        try {
            if (component.content() instanceof ComponentSource.Chart chart) {
                fromHome(component, chart);
            }
            return true;
        } catch (BadInput unreadable) {
            remarks.add(component.name() + ": not refreshed: "
                    + unreadable.problems().get(0));
            earlier.stream()
                    .filter(file -> file.name().equals(component.name()))
                    .forEach(file -> specs.put(file.name(), file.spec()));
            return false;
        }
    }

    public String text() {
        List<Mapping> documents = new ArrayList<>();
        specs.forEach((name, spec) -> documents.add(Mapping.of(
                "apiVersion",
                CatalogFile.API_VERSION,
                "kind",
                "Component",
                "metadata",
                Mapping.of("name", name),
                "spec",
                spec)));
        return "# Releases that the catalog lacks, from swell catalog refresh.\n" + Yaml.writeAll(documents);
    }

    /** What was found and what was left out, for the user to read. */
    public List<String> remarks() {
        return remarks;
    }

    private void fromHome(Component component, ComponentSource.Chart chart) {
        ChartReference home = ChartReference.of(chart.repoUrl(), chart.name(), "");
        ChartIndex index = home.repository().startsWith("oci://")
                ? registryIndex(component, home)
                : indexes.get(home.repository(), () -> IndexDownload.from(home.repository(), timeout));
        if (!index.charts().get(chart.name()).isPresent()) {
            throw new BadInput(Position.of(index.url()), "lists no chart " + chart.name());
        }
        add(component, index, home, true);
    }

    private void fromIndex(ChartIndex index) {
        List<Component> listed = index.components(catalog);
        boolean recognised = index.isRecognised(catalog);
        if (since != null && listed.size() > 1) {
            throw new BadInput(
                    Position.NONE,
                    "--since is for one chart, and the index has "
                            + listed.stream().map(Component::name).collect(Collectors.joining(", "))
                            + "; give the component's name in place of the index");
        }
        for (Component component : listed) {
            ComponentSource.Chart chart = (ComponentSource.Chart) component.content();
            add(
                    component,
                    index,
                    ChartReference.of(index.url().isEmpty() ? chart.repoUrl() : index.repository(), chart.name(), ""),
                    recognised);
        }
        if (listed.isEmpty()) {
            remarks.add("the index has no chart that the catalog knows");
        }
    }

    /** A registry cannot list its charts, so the address is one that the catalog has, or it ends in a chart's name. */
    private void fromRegistry(String address) {
        String repository = address.substring(0, address.lastIndexOf('/'));
        Map<Component, ChartReference> own = new LinkedHashMap<>();
        Map<Component, ChartReference> namesakes = new LinkedHashMap<>();
        for (Component component : catalog.components()) {
            if (component.content() instanceof ComponentSource.Chart chart) {
                if (component.equals(catalog.at(address, chart.name())) && !address.endsWith("/" + chart.name())) {
                    own.put(component, ChartReference.of(address, chart.name(), ""));
                } else if (address.equals(repository + "/" + chart.name())) {
                    (component.equals(catalog.at(repository, chart.name())) ? own : namesakes)
                            .put(component, ChartReference.of(repository, chart.name(), ""));
                }
            }
        }
        if (own.isEmpty() && namesakes.isEmpty()) {
            throw new BadInput(
                    Position.NONE, "the catalog has no chart at that OCI address; end it with the chart's name");
        }
        (own.isEmpty() ? namesakes : own)
                .forEach((component, chart) -> add(component, registryIndex(component, chart), chart, !own.isEmpty()));
    }

    /** The Chart.yaml of each new release, as an index has them. */
    private ChartIndex registryIndex(Component component, ChartReference chart) {
        String address = chart.repository() + "/" + chart.name();
        // Some registries have each version both with and without its v.
        boolean prefixed = component.version().startsWith("v");
        ReleaseWindow window = window(component);
        Set<Version> versions = RegistryTags.of(address, timeout).stream()
                .sorted(Comparator.comparing(tag -> tag.startsWith("v") != prefixed))
                .flatMap(tag -> Stream.ofNullable(Version.exact(tag)))
                .filter(version -> version.pre().isEmpty() && window.has(version))
                .collect(Collectors.toCollection(TreeSet::new));
        List<Mapping> entries = new ArrayList<>();
        ChartOpener opener = new ChartOpener(tools, component, chart, remarksOn(component));
        opener.fetch(window.limited(List.copyOf(versions)))
                .forEach((version, files) ->
                        entries.add(files.yaml(ChartFiles.METADATA).with("version", version.text())));
        return new ChartIndex(Mapping.of(chart.name(), entries), address);
    }

    private void add(Component component, ChartIndex index, ChartReference chart, boolean recognised) {
        Consumer<String> remark = remarksOn(component);
        ReleaseWindow window = window(component);
        List<ListedRelease> listed = index.releases(chart.name(), window::has, remark);
        List<ListedRelease> fresh = listed.stream()
                .filter(release -> !component.facts().knows(release.version()))
                .toList();
        Mapping spec = Mapping.builder()
                .putUnlessEmpty("releases", new ReleaseRows(component.facts(), index.url()).of(fresh))
                .build();
        if (render) {
            List<Version> opened =
                    window.toOpen(listed.stream().map(ListedRelease::version).toList());
            spec = spec.mergePatch(new ChartOpener(tools, component, chart, remark).learn(opened));
        }
        if (!spec.truthy()) {
            remark.accept("nothing new");
            return;
        }
        specs.put(component.name(), spec);
        ListedRelease newest = fresh.isEmpty() ? null : fresh.get(fresh.size() - 1);
        remark.accept(
                (newest == null ? "new facts of known releases" : fresh.size() + " new, up to " + newest.version())
                        + (newest != null && newest.deprecated() ? ", which is marked as deprecated" : "")
                        + (recognised
                                ? ""
                                : " (matched by name; make sure that this is the chart of "
                                        + ((ComponentSource.Chart) component.content()).repoUrl() + ")"));
    }

    private ReleaseWindow window(Component component) {
        return new ReleaseWindow(component.facts(), since, remarksOn(component));
    }

    private Consumer<String> remarksOn(Component component) {
        return remark -> remarks.add(component.name() + ": " + remark);
    }
}
