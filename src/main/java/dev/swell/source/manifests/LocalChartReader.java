package dev.swell.source.manifests;

import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Helm chart in the repository: its dependencies, its CRDs, and those of its templates that are plain YAML. */
record LocalChartReader(RepositoryRoot repository, ManifestReader manifests) {
    private static final String LOCAL = "file://";

    RenderedSource read(Path folder, boolean skipCrds) {
        Path patterns = folder.resolve(".helmignore");
        HelmIgnore ignore =
                HelmIgnore.of(Files.isRegularFile(patterns) ? manifests.text(repository.check(patterns)) : null);
        Path defaults = folder.resolve("values.yaml");
        Mapping values = Files.exists(defaults) ? manifests.values(repository.check(defaults)) : Mapping.EMPTY;
        List<ChartDependency> charts = new ArrayList<>();
        for (String name : List.of("Chart.yaml", "requirements.yaml")) {
            Mapping manifest = optional(folder.resolve(name));
            for (Node dependency : Node.of(manifest).get("dependencies").items()) {
                String chart = dependency.get("name").text();
                String key = dependency.get("alias").textOr(chart);
                Mapping own = Node.of(values).asMapping();
                charts.add(new ChartDependency(
                        dependency.get("repository").text(),
                        chart,
                        version(folder, dependency),
                        key,
                        ChartDependency.under(key, own),
                        values != null,
                        new ChartDependency.Switch(dependency, own),
                        false,
                        List.of()));
            }
        }
        List<Mapping> objects = new ArrayList<>();
        for (Path file : skipCrds ? List.<Path>of() : files(folder, "crds", ignore)) {
            objects.addAll(manifests.objects(file));
        }
        for (Path file : files(folder, "templates", ignore)) {
            // A template whose name starts with an underscore only defines others.
            String text = String.valueOf(file.getFileName()).startsWith("_") ? null : manifests.text(file);
            if (text != null && text.contains("{{")) {
                manifests.skipTemplate(Position.of(file.toString()));
            } else if (text != null) {
                objects.addAll(manifests.objects(text, file.toString()));
            }
        }
        return new RenderedSource(RenderedSource.SourceType.CHART, objects, charts, manifests.skipped())
                .naming(localDependencies(folder, charts));
    }

    private List<Path> localDependencies(Path folder, List<ChartDependency> charts) {
        Problems reportedByHelm = new Problems();
        return charts.stream()
                .map(ChartDependency::repoUrl)
                .filter(url -> url.startsWith(LOCAL))
                .flatMap(url -> Stream.ofNullable(reportedByHelm.attempt(
                        () -> repository.resolve(folder, url.substring(LOCAL.length()), Position.NONE))))
                .toList();
    }

    /** Argo CD runs {@code helm dependency build}, which takes a range's version from the lock file. */
    private Node version(Path folder, Node dependency) {
        Node written = dependency.get("version");
        if (written.text().matches("v?[0-9]+\\.[0-9]+\\.[0-9]+([-+]\\S+)?")) {
            return written;
        }
        return Node.of(optional(folder.resolve("Chart.lock"))).get("dependencies").items().stream()
                .filter(locked -> locked.get("name").equals(dependency.get("name")))
                .map(locked -> locked.get("version"))
                .findFirst()
                .orElse(written);
    }

    private @Nullable Mapping optional(Path file) {
        return Files.exists(file) ? manifests.mapping(repository.check(file)) : Mapping.EMPTY;
    }

    private List<Path> files(Path chart, String name, HelmIgnore ignore) {
        Path folder = chart.resolve(name);
        return Files.isDirectory(folder)
                ? repository.files(repository.check(folder), ".yaml", ".yml", ".json").stream()
                        .filter(file -> !ignore.ignores(chart.normalize().relativize(file)))
                        .toList()
                : List.of();
    }
}
