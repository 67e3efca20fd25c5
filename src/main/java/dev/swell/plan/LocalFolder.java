package dev.swell.plan;

import dev.swell.argo.ContentsReader;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.manifests.Chart;
import dev.swell.manifests.Folder;
import dev.swell.manifests.FolderReader;
import dev.swell.rules.Contents;
import dev.swell.rules.Install;
import dev.swell.spec.Choice;
import dev.swell.version.Version;
import dev.swell.yaml.BadInput;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
import dev.swell.yaml.Position;
import dev.swell.yaml.Problems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a component's {@code path} holds. */
record LocalFolder(Path path, boolean isChart, boolean recurses, Contents contents, List<Install> charts) {
    static LocalFolder read(Cluster cluster, Member member) {
        Choice choice = member.choice();
        Position at = choice.position("path");
        Path path = cluster.repository().resolve(cluster.spec().folder(), choice.path(), at);
        if (cluster.gitops().known()
                && cluster.gitops().resolve(choice.path()).path().startsWith("..")) {
            throw new BadInput(at, "'" + choice.path() + "' is outside the repository, counting from spec.gitops.path");
        } else if (!Files.isDirectory(path)) {
            if (!choice.revision().isEmpty()) {
                return new LocalFolder(path, choice.values().truthy(), false, Contents.NONE, List.of());
            }
            throw new BadInput(at, "there is no folder '" + choice.path() + "' beside the spec");
        }
        Mapping given = choice.patch().at("spec", "source").asMapping();
        // To Argo CD a directory option means plain files, whatever else the folder holds.
        Node source = FolderReader.kind(path, given) == Folder.Kind.PLAIN
                ? Mapping.of("directory", Mapping.of("recurse", true)).patched(given)
                : given;
        Folder folder = new FolderReader(cluster.repository()).read(path, source);
        boolean plain = folder.kind() == Folder.Kind.PLAIN;
        Problems problems = new Problems();
        if (plain
                && cluster.spec()
                        .file()
                        .toAbsolutePath()
                        .normalize()
                        .startsWith(path.toAbsolutePath().normalize())) {
            problems.add(at, "'" + choice.path() + "' holds the spec itself; give the manifests a folder of their own");
        }
        if (choice.values().truthy() && folder.kind() != Folder.Kind.CHART) {
            problems.add(
                    choice.position("values"), "'" + choice.path() + "' has no Chart.yaml, so it takes no 'values'");
        }
        // Argo CD cannot render a folder with such a file either, and what the file uses would go unordered.
        folder.skipped().stream()
                .filter(skipped -> plain
                        && choice.revision().isEmpty()
                        && skipped.message().startsWith("invalid YAML"))
                .forEach(skipped -> problems.add(skipped.position(), skipped.message()));
        problems.throwIfAny();
        boolean deep = plain
                && folder.objects().stream()
                        .anyMatch(object -> isBelow(object.position().file(), path));
        return new LocalFolder(
                path,
                folder.kind() == Folder.Kind.CHART,
                deep,
                new ContentsReader(cluster.catalog()).read(folder.objects(), member.namespace()),
                folder.charts().stream()
                        .flatMap(chart -> Stream.ofNullable(install(cluster.catalog(), chart, choice.values())))
                        .toList());
    }

    private static boolean isBelow(String file, Path folder) {
        return folder.toAbsolutePath()
                        .normalize()
                        .relativize(Path.of(file).toAbsolutePath().normalize())
                        .getNameCount()
                > 1;
    }

    private static @Nullable Install install(Catalog catalog, Chart chart, Mapping values) {
        Component component = catalog.at(chart.repoUrl(), chart.name());
        if (component == null) {
            return null;
        }
        Node version = chart.version();
        Mapping merged = chart.values().overlaid(values.get(chart.valuesKey()).asMapping());
        return new Install(
                component,
                version.text(),
                Version.exact(version.text()),
                merged,
                chart.valuesKnown(),
                Mapping.EMPTY,
                version.position(),
                version.position());
    }
}
