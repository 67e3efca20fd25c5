package dev.swell.catalog.charts;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.catalog.ComponentSource;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.version.Range;
import dev.swell.version.Version;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A Helm repository's {@code index.yaml}.
 *
 * @param url where it was downloaded from; empty for a file
 */
public record ChartIndex(Mapping charts, String url) {
    /** The indexes of large repositories run to tens of MiB. */
    public static final Limits LIMITS = Limits.MANIFESTS;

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
     * The stable releases of a chart, oldest first.
     *
     * @param wanted says which of them
     * @param remarks takes what was left out
     */
    public List<ListedRelease> releases(String chart, Predicate<Version> wanted, Consumer<String> remarks) {
        Map<Version, ListedRelease> found = new TreeMap<>();
        for (Node entry : charts.get(chart).items()) {
            Version version = Version.exact(entry.get("version").text());
            String kubeVersion = entry.get("kubeVersion").text();
            if (version == null) {
                remarks.accept("left out " + entry.get("version").describe() + ", which is not a version");
            } else if (version.pre().isEmpty()
                    && wanted.test(version)
                    && !entry.get("removed").truthy()) {
                if (!kubeVersion.isEmpty() && Range.tryParse(kubeVersion) == null) {
                    remarks.accept("left out " + version + ", whose kubeVersion "
                            + entry.get("kubeVersion").describe() + " is not a range");
                } else {
                    Version app = Version.tryParse(entry.get("appVersion").text());
                    found.putIfAbsent(
                            version,
                            new ListedRelease(
                                    version,
                                    app,
                                    kubeVersion,
                                    entry.get("deprecated").truthy()));
                }
            }
        }
        return List.copyOf(found.values());
    }
}
