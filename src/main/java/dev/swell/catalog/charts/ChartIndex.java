package dev.swell.catalog.charts;

import dev.swell.catalog.Catalog;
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

    /** The components whose charts it lists: by address if it is a repository of the catalog, and else by name. */
    public List<Component> components(Catalog catalog) {
        boolean recognised = isRecognised(catalog);
        return catalog.components().stream()
                .filter(component -> component.content() instanceof ComponentSource.Chart chart
                        && charts.get(chart.name()).isSet()
                        && (!recognised || component.equals(catalog.at(repository(), chart.name()))))
                .toList();
    }

    public boolean isRecognised(Catalog catalog) {
        return charts.entries().keySet().stream().anyMatch(name -> catalog.at(repository(), name) != null);
    }

    /** Empty for a file. */
    public String repository() {
        return url.substring(0, url.lastIndexOf('/') + 1);
    }

    /**
     * The releases of a chart that a component lacks. An index has no supported range and no end of life.
     *
     * @param versions oldest first
     */
    public record NewReleases(List<Version> versions, List<Mapping> rows) {}

    /** @param remarks takes what was left out */
    public NewReleases newReleases(Component component, String chart, List<String> remarks) {
        List<Published> fresh = fresh(component, charts.get(chart), remarks);
        return new NewReleases(fresh.stream().map(Published::version).toList(), rows(component.facts(), fresh));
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
    public static boolean isNews(Version version, Facts facts) {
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
                .put("edition", Catalog.EDITION)
                .put("source", url.isEmpty() ? null : url)
                .build();
    }
}
