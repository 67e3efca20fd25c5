package dev.swell.tools.render;

import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.files.Sha256;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Node;
import dev.swell.tools.fetch.ChartFiles;
import dev.swell.tools.fetch.ChartReference;
import dev.swell.tools.fetch.Fetcher;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Gives a chart in a folder its dependencies, as {@code helm dependency build} does, without writing to the checkout. */
record ChartAssembler(Fetcher fetcher, RepositoryRoot repository) {
    ChartFiles assemble(Path folder) {
        ChartFiles chart = ChartFiles.read(folder, repository);
        Set<String> vendored = chart.subcharts().stream()
                .map(subchart -> subchart.yaml(ChartFiles.METADATA).get("name").text())
                .collect(Collectors.toSet());
        List<Node> dependencies = chart.dependencies();
        // Argo CD builds them only after Helm has found one missing.
        if (dependencies.stream()
                .allMatch(dependency -> vendored.contains(dependency.get("name").text()))) {
            return chart;
        }
        SortedMap<String, byte[]> files = new TreeMap<>(chart.files());
        files.keySet().removeIf(name -> name.matches("charts/[^/]*\\.tgz"));
        for (Node dependency : dependencies) {
            if (!dependency.get("repository").text().isEmpty()) {
                ChartFiles fetched = fetch(chart, folder, dependency);
                String place = "charts/" + new Sha256().add(fetched.digest()).hex() + ".tgz";
                files.put(place, fetched.archive().get());
            }
        }
        return ChartFiles.of(files);
    }

    private ChartFiles fetch(ChartFiles chart, Path folder, Node dependency) {
        Position written = dependency.get("version").position().or(dependency.position());
        Position at = new Position(folder.resolve(written.file()).toString(), written.line(), written.column());
        String url = dependency.get("repository").text();
        ChartReference wanted = ChartReference.of(
                url, dependency.get("name").text(), dependency.get("version").text());
        String version = locked(chart, wanted, at);
        if (!url.startsWith("file://")) {
            return fetcher.chart(new ChartReference(wanted.repository(), wanted.name(), version), at);
        }
        Path local = repository.resolve(folder, url.substring("file://".length()), at);
        if (!Files.isDirectory(local)) {
            throw RenderStopped.failing(at, "there is no folder " + url + " for the dependency " + wanted.name());
        }
        ChartFiles found = ChartFiles.read(local, repository);
        String has = found.yaml(ChartFiles.METADATA).get("version").text();
        if (!new ChartReference(url, wanted.name(), version).admits(has)) {
            throw RenderStopped.failing(
                    at, "the dependency " + wanted.name() + " is at " + has + " in " + url + ", not at " + version);
        }
        return found;
    }

    private static String locked(ChartFiles chart, ChartReference wanted, Position at) {
        String lock = chart.files().containsKey("requirements.yaml") ? "requirements.lock" : "Chart.lock";
        if (!chart.yaml(lock).truthy()) {
            return wanted.version();
        }
        return chart.yaml(lock).get("dependencies").items().stream()
                .filter(locked -> locked.get("name").text().equals(wanted.name()))
                .map(locked -> locked.get("version").text())
                .filter(wanted::admits)
                .findFirst()
                .orElseThrow(() -> RenderStopped.failing(
                        at,
                        lock + " does not have " + wanted.name() + " " + wanted.version()
                                + ", so helm dependency build refuses; run helm dependency update"));
    }
}
