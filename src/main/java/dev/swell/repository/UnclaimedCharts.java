package dev.swell.repository;

import dev.swell.argocd.ApplicationSource;
import dev.swell.io.yaml.Mapping;
import dev.swell.source.manifests.RenderedSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The app-of-apps charts that no Application in the repository names, such as one that is installed by hand. */
record UnclaimedCharts(Checkout checkout, SourceResolver resolver) {
    /**
     * The Applications of each such chart with its own values; none, unless the renderer runs Helm.
     *
     * @param templates the charts' templates that hold Applications
     * @param written the sources of the Applications that are plain files
     */
    Map<Path, List<Mapping>> applications(List<Path> templates, List<ApplicationSource> written) {
        Map<Path, List<Mapping>> found = new TreeMap<>();
        Set<Path> claimed = templates.isEmpty() ? Set.of() : folders(written.stream());
        templates.stream()
                .map(UnclaimedCharts::chartOf)
                .distinct()
                .filter(chart -> !claimed.contains(chart))
                .forEach(chart -> {
                    RenderedSource rendered = resolver.unclaimedFolder(chart);
                    if (rendered.report().rendered()) {
                        found.put(
                                chart,
                                rendered.objects().stream()
                                        .filter(RepositoryScan::declares)
                                        .toList());
                    }
                });
        Set<Path> nested = new HashSet<>();
        found.forEach((chart, objects) -> folders(objects.stream().flatMap(RepositoryScan::sources)).stream()
                .filter(other -> !other.equals(chart))
                .forEach(nested::add));
        found.keySet().removeAll(nested);
        return found;
    }

    private Set<Path> folders(Stream<ApplicationSource> sources) {
        return sources.filter(source -> source.path().truthy())
                .flatMap(source -> Stream.ofNullable(
                        checkout.resolve(checkout.root(), source.path().text())))
                .collect(Collectors.toSet());
    }

    private static Path chartOf(Path template) {
        Path folder = template;
        while (folder.getParent() != null
                && !(folder.endsWith("templates") && Files.exists(folder.resolveSibling("Chart.yaml")))) {
            folder = folder.getParent();
        }
        return folder.resolveSibling("");
    }
}
