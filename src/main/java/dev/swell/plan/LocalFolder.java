package dev.swell.plan;

import dev.swell.argo.ContentsReader;
import dev.swell.argo.HelmValues;
import dev.swell.catalog.Component;
import dev.swell.manifests.Chart;
import dev.swell.manifests.Documents;
import dev.swell.manifests.Folder;
import dev.swell.manifests.FolderReader;
import dev.swell.rules.Contents;
import dev.swell.rules.Install;
import dev.swell.spec.Choice;
import dev.swell.version.Version;
import dev.swell.yaml.BadInput;
import dev.swell.yaml.Boundary;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
import dev.swell.yaml.Position;
import dev.swell.yaml.Problems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a component's {@code path} holds.
 *
 * @param owns whether it has CRDs, or a protected chart even if that is switched off
 */
record LocalFolder(
        Path path, boolean isChart, boolean recurses, Contents contents, List<Install> charts, boolean owns) {
    static LocalFolder read(Cluster cluster, Member member) {
        Choice choice = member.choice();
        Position at = choice.position("path");
        Path path = cluster.repository().resolve(cluster.spec().folder(), choice.path(), at);
        if (cluster.gitops().known()
                && cluster.gitops().resolve(choice.path()).path().startsWith("..")) {
            throw new BadInput(at, "'" + choice.path() + "' is outside the repository, counting from spec.gitops.path");
        } else if (!Files.isDirectory(path)) {
            if (!choice.revision().isEmpty()) {
                return new LocalFolder(path, choice.values().truthy(), false, Contents.NONE, List.of(), false);
            }
            throw new BadInput(at, "there is no folder '" + choice.path() + "' beside the spec");
        }
        Mapping patch = choice.patch().at("spec", "source").asMapping();
        Mapping own = Mapping.of("helm", choice.values().truthy() ? Helm.of("", Mapping.EMPTY, choice.values()) : null);
        // The patch keeps its nulls, since one of them may take the directory option away.
        Mapping given = patch.with("helm", own.patched(patch).get("helm"));
        // To Argo CD a directory option means plain files, whatever else the folder holds.
        Node source = FolderReader.kind(path, given) == Folder.Kind.PLAIN
                ? Mapping.of("directory", Mapping.of("recurse", true)).patched(given)
                : given;
        Folder folder = new FolderReader(cluster.repository()).read(path, source);
        boolean plain = folder.kind() == Folder.Kind.PLAIN;
        // A plugin reads the files in its own way, and Argo CD refuses a directory option beside one.
        boolean direct = plain && !given.get("plugin").isSet();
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
                .filter(skipped -> direct
                        && choice.revision().isEmpty()
                        && skipped.message().startsWith("invalid YAML"))
                .forEach(skipped -> problems.add(skipped.position(), skipped.message()));
        problems.throwIfAny();
        boolean deep = direct
                && folder.objects().stream()
                        .anyMatch(object -> isBelow(object.position().file(), path));
        Contents contents = new ContentsReader(cluster.catalog()).read(folder.objects(), member.namespace());
        Node helm = folder.kind() == Folder.Kind.CHART ? given.get("helm") : Node.ABSENT;
        HelmValues values = HelmValues.of(helm, name -> valueFile(cluster.repository(), path, name, helm));
        List<Install> charts = new ArrayList<>();
        boolean owns = !contents.defines().isEmpty();
        for (Chart chart : folder.charts()) {
            Component component = cluster.catalog().at(chart.repoUrl(), chart.name());
            owns |= component != null && component.protect();
            if (component != null && (!values.complete() || chart.enabled().with(values.values()))) {
                charts.add(install(component, chart, values));
            }
        }
        return new LocalFolder(path, folder.kind() == Folder.Kind.CHART, deep, contents, List.copyOf(charts), owns);
    }

    /** An entry of {@code valueFiles}, or null if it cannot be seen. One that starts with a slash counts from the root. */
    private static @Nullable Mapping valueFile(Boundary repository, Path chart, String name, Node helm) {
        if (!name.matches("[^:*$]+")) {
            return null;
        }
        try {
            Path file = name.startsWith("/")
                    ? repository.resolve(repository.root(), name.substring(1), Position.NONE)
                    : repository.resolve(chart, name, Position.NONE);
            if (!Files.exists(file) && helm.get("ignoreMissingValueFiles").truthy()) {
                return Mapping.EMPTY;
            }
            return new Documents().mapping(file);
        } catch (BadInput outside) {
            return null;
        }
    }

    private static boolean isBelow(String file, Path folder) {
        return folder.toAbsolutePath()
                        .normalize()
                        .relativize(Path.of(file).toAbsolutePath().normalize())
                        .getNameCount()
                > 1;
    }

    private static Install install(Component component, Chart chart, HelmValues given) {
        Node version = chart.version();
        Mapping over = Chart.under(chart.valuesKey(), given.values());
        return new Install(
                component,
                version.text(),
                Version.exact(version.text()),
                given.complete() ? chart.values().overlaid(over) : over,
                chart.valuesKnown() && given.complete(),
                Mapping.EMPTY,
                version.position(),
                version.position());
    }
}
