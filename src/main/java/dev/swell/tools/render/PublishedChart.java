package dev.swell.tools.render;

import dev.swell.catalog.Catalog;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.source.manifests.ManifestReader;
import dev.swell.tools.fetch.ChartFiles;
import dev.swell.tools.fetch.ChartReference;
import dev.swell.version.Range;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A release of a chart, as it is published and as Helm renders it with given values. */
public final class PublishedChart {
    private PublishedChart() {}

    public static ChartFiles fetch(RenderTools tools, ChartReference chart) {
        return tools.fetcher().chart(chart, Position.NONE);
    }

    /** On the newest Kubernetes of the catalog that the chart admits. Throws what Helm says if it fails. */
    public static List<Mapping> objects(RenderTools tools, ChartFiles files, String release, Mapping values) {
        Range limit = Range.tryParse(
                files.yaml(ChartFiles.METADATA).get("kubeVersion").textOr("*"));
        String kubernetes = Stream.concat(
                        Objects.requireNonNull(tools.catalog().component(Catalog.KUBERNETES)).facts().latest().stream()
                                .sorted(Comparator.reverseOrder()),
                        Stream.ofNullable(limit).flatMap(range -> range.edges().stream()))
                .filter(version -> limit == null || limit.covers(version))
                .findFirst()
                .map(version -> version.major() + "." + version.minor() + "." + version.patch())
                .orElse("");
        HelmArguments arguments = new HelmArguments(
                release,
                // Values that fit one release's schema may be unknown to another's.
                List.of("--include-crds", "--skip-tests", "--skip-schema-validation"),
                List.of(new HelmArguments.ValuesLayer(Json.write(values), reader -> values)),
                List.of());
        ProgramOutput output =
                new HelmTemplate(files, tools.text(files), arguments, kubernetes, List.of()).output(tools.outputs());
        if (!output.ok()) {
            throw new DoesNotRender(output.error());
        }
        return new ManifestReader().objects(output.nodes());
    }

    /** Helm refuses the chart with those values, as when it requires another. */
    public static final class DoesNotRender extends RuntimeException {
        private static final long serialVersionUID = 1;

        DoesNotRender(String words) {
            super(words.lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty())
                    .limit(3)
                    .collect(Collectors.joining(" ")));
        }
    }
}
