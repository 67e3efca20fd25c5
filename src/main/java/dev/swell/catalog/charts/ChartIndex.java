package dev.swell.catalog.charts;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.CatalogFile;
import dev.swell.catalog.Component;
import dev.swell.catalog.ComponentSource;
import dev.swell.catalog.Facts;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.version.Range;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A Helm repository's {@code index.yaml}.
 *
 * @param url where it was downloaded from; empty for a file
 */
public record ChartIndex(Mapping charts, String url) {
    /** The indexes of large repositories run to tens of MiB. */
    public static final Limits LIMITS = Limits.MANIFESTS;

    /**
     * What an index adds to a catalog.
     *
     * @param documents a Component for each one that has new releases
     * @param remarks what was found and what was left out, for the user to read
     */
    public record Overlay(List<Mapping> documents, List<String> remarks) {
        public String text() {
            return "# Releases that the catalog lacks, from swell catalog refresh.\n" + Yaml.writeAll(documents);
        }
    }

    private record Published(Version version, @Nullable Version app, String kubeVersion) {
        boolean sharesRowWith(Published other) {
            boolean sameApp =
                    (app == null || other.app == null) ? (app == null && other.app == null) : app.sameLine(other.app);
            return version.sameLine(other.version) && sameApp && kubeVersion.equals(other.kubeVersion);
        }
    }

    public static ChartIndex parse(String text, String name, String url) {
        List<Node> documents = Yaml.read(text, name, LIMITS);
        if (documents.size() != 1 || !(documents.get(0).get("entries") instanceof Mapping charts)) {
            throw new BadInput(Position.of(name), "is not a Helm repository's index: it has no mapping 'entries'");
        }
        return new ChartIndex(charts, url);
    }

    /** Only what an index states is written: it has no supported range and no end of life. */
    public Overlay overlay(Catalog catalog) {
        List<Mapping> documents = new ArrayList<>();
        List<String> remarks = new ArrayList<>();
        String repository = url.substring(0, url.lastIndexOf('/') + 1);
        boolean recognised = charts.entries().keySet().stream().anyMatch(name -> catalog.at(repository, name) != null);
        for (Component component : catalog.components()) {
            if (!(component.content() instanceof ComponentSource.Chart chart)
                    || !charts.get(chart.name()).isSet()
                    || (recognised && !component.equals(catalog.at(repository, chart.name())))) {
                continue;
            }
            List<Published> fresh = fresh(component, charts.get(chart.name()), remarks);
            if (fresh.isEmpty()) {
                remarks.add(component.name() + ": nothing new");
                continue;
            }
            documents.add(Mapping.of(
                    "apiVersion",
                    CatalogFile.API_VERSION,
                    "kind",
                    "Component",
                    "metadata",
                    Mapping.of("name", component.name()),
                    "spec",
                    Mapping.of("releases", rows(component.facts(), fresh))));
            remarks.add(component.name() + ": " + fresh.size() + " new, up to "
                    + fresh.get(fresh.size() - 1).version()
                    + (recognised
                            ? ""
                            : " (matched by name; make sure that this is the chart of " + chart.repoUrl() + ")"));
        }
        if (remarks.isEmpty()) {
            remarks.add("the index has no chart that the catalog knows");
        }
        return new Overlay(List.copyOf(documents), List.copyOf(remarks));
    }

    /** Oldest first. */
    private static List<Published> fresh(Component component, Node entries, List<String> remarks) {
        Facts facts = component.facts();
        Map<Version, Published> fresh = new TreeMap<>();
        for (Node entry : entries.items()) {
            Version version = Version.exact(entry.get("version").text());
            String kubeVersion = entry.get("kubeVersion").text();
            if (version == null) {
                remarks.add(component.name() + ": left out "
                        + entry.get("version").describe() + ", which is not a version");
            } else if (isNews(version, facts) && !entry.get("removed").truthy()) {
                if (!kubeVersion.isEmpty() && Range.tryParse(kubeVersion) == null) {
                    remarks.add(component.name() + ": left out " + version + ", whose kubeVersion "
                            + entry.get("kubeVersion").describe() + " is not a range");
                } else {
                    Version app = Version.tryParse(entry.get("appVersion").text());
                    fresh.putIfAbsent(version, new Published(version, app, kubeVersion));
                }
            }
        }
        return List.copyOf(fresh.values());
    }

    /** Pre-releases and versions from before the catalog's first are not news. */
    private static boolean isNews(Version version, Facts facts) {
        boolean ancient = !facts.releases().isEmpty()
                && facts.releases().stream().allMatch(release -> version.isBefore(release.from()));
        return version.pre().isEmpty() && !facts.knows(version) && !ancient;
    }

    private List<Mapping> rows(Facts facts, List<Published> fresh) {
        List<Mapping> rows = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= fresh.size(); end++) {
            if (end == fresh.size() || !joins(facts, fresh.get(start), fresh.get(end))) {
                rows.add(row(fresh.get(start), fresh.get(end - 1)));
                start = end;
            }
        }
        return rows;
    }

    /** A row that spanned known releases would override them. */
    private static boolean joins(Facts facts, Published first, Published next) {
        return first.sharesRowWith(next)
                && facts.latest().stream()
                        .noneMatch(known -> first.version().isBefore(known) && known.isBefore(next.version()));
    }

    private Mapping row(Published first, Published last) {
        return Mapping.builder()
                .put("from", first.version().text())
                .put("latest", last.version().text())
                .put("app", first.app())
                .put("appLatest", first.equals(last) ? null : last.app())
                .put("kubeVersion", first.kubeVersion().isEmpty() ? null : first.kubeVersion())
                .put("source", url.isEmpty() ? null : url)
                .build();
    }
}
