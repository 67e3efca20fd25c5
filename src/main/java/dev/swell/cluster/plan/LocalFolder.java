package dev.swell.cluster.plan;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.HelmOptions;
import dev.swell.argocd.HelmValues;
import dev.swell.catalog.Component;
import dev.swell.cluster.spec.ComponentSpec;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.ManifestSummary;
import dev.swell.rules.inventory.ManifestSummaryReader;
import dev.swell.source.manifests.ChartDependency;
import dev.swell.source.manifests.CheckoutValueFiles;
import dev.swell.source.manifests.ManifestReader;
import dev.swell.source.manifests.RenderRequest;
import dev.swell.source.manifests.RenderedSource;
import dev.swell.source.manifests.SkipReason;
import dev.swell.source.manifests.SkippedInput;
import dev.swell.source.manifests.StaticRenderer;
import dev.swell.source.manifests.ValueFiles;
import dev.swell.version.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * What a component's {@code path} holds.
 *
 * @param rendered as the plugin reads it, whatever renderer the planner has
 * @param owns whether it has CRDs, or a protected chart even if that is switched off
 */
record LocalFolder(
        Path path,
        boolean isChart,
        boolean recurses,
        ManifestSummary contents,
        List<InstalledComponent> charts,
        boolean owns,
        RenderedSource rendered) {
    static LocalFolder read(ResolvedSpec cluster, ResolvedComponent member, SharedFolders shared) {
        ComponentSpec choice = member.spec();
        Position at = choice.position("path");
        Path path = cluster.repository().resolve(cluster.spec().folder(), choice.path(), at);
        if (cluster.gitops().known()
                && cluster.gitops().resolve(choice.path()).path().startsWith("..")) {
            throw new BadInput(at, "'" + choice.path() + "' is outside the repository, counting from spec.gitops.path");
        } else if (!Files.isDirectory(path)) {
            if (!choice.revision().isEmpty()) {
                return new LocalFolder(
                        path,
                        choice.values().truthy(),
                        false,
                        ManifestSummary.NONE,
                        List.of(),
                        false,
                        RenderedSource.NOT_FETCHED);
            }
            throw new BadInput(at, "there is no folder '" + choice.path() + "' beside the spec");
        }
        Mapping patch = new Application(choice.patch()).source().node().asMapping();
        Mapping own = Mapping.of(
                "helm", choice.values().truthy() ? HelmOptions.of("", Mapping.EMPTY, choice.values()) : null);
        // The patch keeps its nulls, since one of them may take the directory option away.
        Mapping given = patch.with("helm", own.mergePatch(patch).get("helm"));
        ValueFiles files = valueFiles(cluster.repository(), path, given.get("helm"));
        Supplier<RenderedSource> reading = () -> render(cluster.repository(), path, given, files);
        boolean inLayer = !at.file().equals(cluster.spec().file().toString());
        RenderedSource folder =
                inLayer && !given.truthy() ? shared.get(cluster.repository(), path, reading) : reading.get();
        for (SkippedInput skipped : folder.skipped()) {
            if (skipped.reason() == SkipReason.OUTSIDE_REPOSITORY || skipped.reason() == SkipReason.INACCESSIBLE) {
                throw new BadInput(skipped.position(), skipped.message());
            }
        }
        boolean plain = folder.kind() == RenderedSource.SourceType.PLAIN;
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
        if (choice.values().truthy() && folder.kind() != RenderedSource.SourceType.CHART) {
            String field = choice.written().get("valueFiles").isSet() ? "valueFiles" : "values";
            problems.add(
                    choice.position(field),
                    "the folder " + cluster.repository().relative(path) + " has no Chart.yaml, so it takes no '" + field
                            + "'");
        }
        // Argo CD cannot render a folder with such a file either, and what the file uses would go unordered.
        folder.skipped().stream()
                .filter(skipped ->
                        direct && choice.revision().isEmpty() && skipped.reason() == SkipReason.INVALID_SYNTAX)
                .forEach(skipped -> problems.add(skipped.position(), skipped.message()));
        problems.throwIfAny();
        boolean deep = direct
                && folder.objects().stream()
                        .anyMatch(object -> isBelow(object.position().file(), path));
        ManifestSummary contents =
                new ManifestSummaryReader(cluster.catalog()).read(folder.objects(), member.namespace());
        Node helm = folder.kind() == RenderedSource.SourceType.CHART ? given.get("helm") : Node.ABSENT;
        HelmValues values = HelmValues.of(helm, entry -> files.read(entry, new ManifestReader()::values));
        List<InstalledComponent> charts = new ArrayList<>();
        boolean owns = !contents.defines().isEmpty();
        for (ChartDependency chart : folder.charts()) {
            Component component = cluster.catalog().at(chart.repoUrl(), chart.name());
            owns |= component != null && component.protect();
            if (component != null && (!values.complete() || chart.enabled().with(values.values()))) {
                charts.add(install(component, chart, values));
            }
        }
        return new LocalFolder(
                path,
                folder.kind() == RenderedSource.SourceType.CHART,
                deep,
                contents,
                List.copyOf(charts),
                owns,
                folder);
    }

    /** The folder decides waves and annotations, which must be the same in the plugin, where no program is run. */
    private static RenderedSource render(RepositoryRoot repository, Path path, Mapping given, ValueFiles files) {
        // To Argo CD a directory option means plain files, whatever else the folder holds.
        Mapping source = StaticRenderer.kind(path, new ApplicationSource(given)) == RenderedSource.SourceType.PLAIN
                ? Mapping.of("directory", Mapping.of("recurse", true)).mergePatch(given)
                : given;
        // CRDs that are skipped still protect the component and order others after it, as they do in clusters already.
        source = source.at("helm", "skipCrds").truthy() ? source.with(List.of("helm", "skipCrds"), false) : source;
        return StaticRenderer.INSTANCE.render(
                new RenderRequest(Application.NONE, new ApplicationSource(source), path, repository, files));
    }

    /** An entry that starts with a slash counts from the top of the repository. */
    static ValueFiles valueFiles(RepositoryRoot repository, Path chart, Node helm) {
        return new CheckoutValueFiles(repository, repository.root(), chart, helm, ref -> null);
    }

    private static boolean isBelow(String file, Path folder) {
        return folder.toAbsolutePath()
                        .normalize()
                        .relativize(Path.of(file).toAbsolutePath().normalize())
                        .getNameCount()
                > 1;
    }

    private static InstalledComponent install(Component component, ChartDependency chart, HelmValues given) {
        Node version = chart.version();
        Mapping over = ChartDependency.under(chart.valuesKey(), given.values());
        return new InstalledComponent(
                component,
                version.text(),
                Version.exact(version.text()),
                given.complete() ? chart.values().mergeKeepingNulls(over) : over,
                chart.valuesKnown() && given.complete(),
                Mapping.EMPTY,
                version.position(),
                version.position());
    }
}
