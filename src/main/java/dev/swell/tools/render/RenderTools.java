package dev.swell.tools.render;

import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.Unknown;
import dev.swell.catalog.Catalog;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Node;
import dev.swell.source.manifests.RenderReport;
import dev.swell.source.manifests.RenderRequest;
import dev.swell.source.manifests.RenderedSource;
import dev.swell.source.manifests.StaticRenderer;
import dev.swell.source.manifests.ValueFiles;
import dev.swell.tools.ProcessRunner;
import dev.swell.tools.fetch.ChartFiles;
import dev.swell.tools.fetch.ChartReference;
import dev.swell.tools.fetch.FetchOptions;
import dev.swell.tools.fetch.Fetcher;
import dev.swell.tools.fetch.OncePerKey;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What all the renders of one run share: the programs, what was fetched, and what was printed. */
public final class RenderTools {
    private final Fetcher fetcher;
    private final OutputCache outputs;
    private final Catalog catalog;
    private final BuiltInApis builtIn;
    private final OncePerKey<String, ChartText> texts = new OncePerKey<>();

    public RenderTools(Catalog catalog, FetchOptions options, ProcessRunner runner) {
        this.fetcher = new Fetcher(options, runner);
        this.outputs = new OutputCache(options.cache(), runner);
        this.catalog = catalog;
        this.builtIn = new BuiltInApis(catalog);
    }

    Fetcher fetcher() {
        return fetcher;
    }

    OutputCache outputs() {
        return outputs;
    }

    Catalog catalog() {
        return catalog;
    }

    BuiltInApis builtIn() {
        return builtIn;
    }

    ChartText text(ChartFiles chart) {
        return texts.get(chart.digest(), () -> new ChartText(chart));
    }

    /**
     * Chooses a source's program as Argo CD does.
     *
     * @param read the source as far as it can be read with no program
     */
    RenderJob job(RenderRequest request, RenderedSource read) {
        ApplicationSource source = request.source();
        Position at = WrittenPlaces.of(request);
        Path own = request.folder();
        if (source.hasPlugin()
                || Stream.of(
                                source.repoUrl(),
                                source.chart(),
                                source.path(),
                                own == null ? source.targetRevision() : Node.ABSENT)
                        .anyMatch(Unknown::in)) {
            return new ReadOnlyJob(read);
        } else if (own != null) {
            return Files.isDirectory(own)
                    ? inFolder(
                            request,
                            read,
                            new SourceFolder(request.repository().check(own), request.repository()),
                            false)
                    : new ReadOnlyJob(read);
        }
        ChartReference chart = ChartReference.of(source);
        if (chart != null) {
            Supplier<ChartFiles> files = () -> fetcher.chart(chart, at);
            return new HelmJob(
                    this, request, read, files, chart.toString(), new ValuesLocator(fetcher, request, null, files));
        } else if (source.repoUrl().text().isEmpty()
                || request.ownRepository().test(source.repoUrl().text())) {
            return new ReadOnlyJob(read);
        }
        return new FetchedFolderJob(request, () -> {
            RepositoryRoot repository = fetcher.repository(
                    source.repoUrl().text(), source.targetRevision().text(), at);
            Path folder = repository.resolve(
                    repository.root(), source.path().textOr("."), source.path().position());
            if (!Files.isDirectory(folder)) {
                throw RenderStopped.failing(
                        source.path().position().or(at),
                        "there is no folder '" + source.path().text() + "' in "
                                + source.repoUrl().text() + " at "
                                + source.targetRevision().textOr("HEAD"));
            }
            return inFolder(request, read, new SourceFolder(folder, repository), true);
        });
    }

    private RenderJob inFolder(RenderRequest request, RenderedSource read, SourceFolder folder, boolean fetched) {
        RenderedSource.SourceType kind = StaticRenderer.kind(folder.path(), request.source());
        if (kind == RenderedSource.SourceType.CHART) {
            ChartFiles chart = new ChartAssembler(fetcher, folder.repository()).assemble(folder.path());
            return new HelmJob(
                    this,
                    request,
                    read,
                    () -> chart,
                    chart.digest(),
                    new ValuesLocator(fetcher, request, fetched ? folder : null, null));
        } else if (kind == RenderedSource.SourceType.KUSTOMIZE) {
            return new KustomizeJob(this, request, read, folder);
        }
        RenderedSource plain = !fetched
                ? read
                : StaticRenderer.INSTANCE.render(new RenderRequest(
                        request.application(),
                        request.source(),
                        folder.path(),
                        folder.repository(),
                        ValueFiles.UNSEEN));
        WrittenPlaces places = new WrittenPlaces(request, read);
        return new ReadOnlyJob(new RenderedSource(
                plain.kind(),
                fetched
                        ? plain.objects().stream()
                                .map(object -> places.locate(object, ""))
                                .toList()
                        : plain.objects(),
                plain.charts(),
                plain.skipped(),
                plain.exact(),
                RenderReport.of(RenderReport.RenderOutcome.RENDERED, null),
                plain.named()));
    }
}
