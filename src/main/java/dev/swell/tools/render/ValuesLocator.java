package dev.swell.tools.render;

import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.Unknown;
import dev.swell.io.files.Glob;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.files.TextFile;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.source.manifests.CheckoutValueFiles;
import dev.swell.source.manifests.RenderRequest;
import dev.swell.tools.fetch.ChartFiles;
import dev.swell.tools.fetch.Fetcher;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the file that an entry of {@code valueFiles} or {@code fileParameters} names, wherever Argo CD would look.
 *
 * @param fetched the source's folder and its repository, if that is not the checkout
 * @param chart gives the chart, if it comes from a repository of charts
 */
record ValuesLocator(
        Fetcher fetcher, RenderRequest request, @Nullable SourceFolder fetched, @Nullable Supplier<ChartFiles> chart) {
    List<HelmArguments.ValuesLayer> read(Node written, String entry) {
        Position at = written.position();
        if (Unknown.in(entry)) {
            throw RenderStopped.inDoubt(at, "the name of the values file '" + entry + "' cannot be worked out");
        } else if (entry.matches("(?i)https?://.*")) {
            return List.of(elsewhere(new String(fetcher.file(entry, at), StandardCharsets.UTF_8), at));
        } else if (entry.contains("://")) {
            throw RenderStopped.inDoubt(at, "a Helm plugin reads the values file '" + entry + "', and Swell runs none");
        }
        List<Path> seen = fetched == null ? request.valueFiles().resolve(written.text()) : null;
        if (seen != null) {
            return seen.stream().map(ValuesLocator::inCheckout).toList();
        }
        for (ApplicationSource source : request.application().sources()) {
            String prefix = "$" + source.ref() + "/";
            if (written.text().startsWith(prefix)) {
                String url = source.repoUrl().text();
                RepositoryRoot lender = request.ownRepository().test(url)
                        ? request.repository()
                        : fetcher.repository(url, source.targetRevision().text(), at);
                return inFolder(
                        new SourceFolder(lender.root(), lender),
                        new StandIns(request).expand(written.text().substring(prefix.length())),
                        written);
            }
        }
        Path own = request.folder();
        if (chart != null) {
            ChartFiles files = chart.get();
            Glob glob = Glob.bySegment(entry.replaceFirst("^(\\.?/)+", ""));
            return found(
                    files.files().keySet().stream()
                            .filter(glob::matches)
                            .map(name -> elsewhere(files.text(name), at))
                            .toList(),
                    written);
        }
        return inFolder(
                fetched != null ? fetched : new SourceFolder(Objects.requireNonNull(own), request.repository()),
                entry,
                written);
    }

    private static HelmArguments.ValuesLayer inCheckout(Path file) {
        return HelmArguments.ValuesLayer.of(TextFile.read(file, Limits.MANIFESTS), file.toString());
    }

    private List<HelmArguments.ValuesLayer> inFolder(SourceFolder folder, String entry, Node written) {
        RepositoryRoot repository = folder.repository();
        // Refuses a name that leaves the repository.
        repository.resolve(
                entry.startsWith("/") ? repository.root() : folder.path(),
                entry.replaceFirst("^/+", ""),
                written.position());
        List<Path> files = new CheckoutValueFiles(
                        repository,
                        repository.root(),
                        folder.path(),
                        Mapping.of("valueFiles", List.of(entry)),
                        ref -> null)
                .resolve(entry);
        return found(
                Objects.requireNonNullElse(files, List.<Path>of()).stream()
                        .map(file -> repository.equals(request.repository())
                                ? inCheckout(file)
                                : elsewhere(TextFile.read(file, Limits.MANIFESTS), written.position()))
                        .toList(),
                written);
    }

    private List<HelmArguments.ValuesLayer> found(List<HelmArguments.ValuesLayer> layers, Node written) {
        if (layers.isEmpty()
                && !request.source().helm().get("ignoreMissingValueFiles").truthy()) {
            throw RenderStopped.failing(written.position(), "the values file '" + written.text() + "' does not exist");
        }
        return layers;
    }

    /** A file that is not in the checkout has no line to point at, so its entry stands for all of it. */
    private static HelmArguments.ValuesLayer elsewhere(String text, Position entry) {
        return new HelmArguments.ValuesLayer(text, reader -> WrittenPlaces.all(
                        HelmArguments.ValuesLayer.of(text, "").tree(), Node.ABSENT, entry)
                .asMapping());
    }
}
