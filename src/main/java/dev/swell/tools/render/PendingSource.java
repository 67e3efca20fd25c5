package dev.swell.tools.render;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.io.input.BadInput;
import dev.swell.source.appset.ApplicationSetExpander;
import dev.swell.source.manifests.ManifestReader;
import dev.swell.source.manifests.RenderReport;
import dev.swell.source.manifests.RenderRequest;
import dev.swell.source.manifests.RenderedSource;
import dev.swell.tools.fetch.OncePerKey;
import dev.swell.tools.fetch.Unavailable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One source that a reader asked for, and how far its render has come. */
final class PendingSource {

    private final RenderTools tools;
    private final RenderRequest request;
    private final RenderedSource read;
    private final OncePerKey<RenderRequest, RenderJob> job = new OncePerKey<>();
    private RenderedSource result;
    private @Nullable Capabilities renderedFor;
    private @Nullable Boolean holdsApplications;

    /** @param read the source as far as it can be read with no program */
    PendingSource(RenderTools tools, RenderRequest request, RenderedSource read) {
        this.tools = tools;
        this.request = request;
        this.read = read;
        this.result = read;
    }

    RenderRequest request() {
        return request;
    }

    RenderedSource result() {
        return result;
    }

    private RenderJob job() {
        return job.get(request, () -> tools.job(request, read));
    }

    /** @return whether that gave anything new */
    boolean render(Capabilities cluster, boolean probes) {
        if (cluster.equals(renderedFor)) {
            return false;
        }
        RenderedSource before = result;
        result = attempt(() -> job().render(cluster, probes), read::with);
        renderedFor = cluster;
        if (!result.report().rendered() && request.application().equals(Application.NONE)) {
            // Whoever applies this folder may give it what it lacks.
            result = read;
        }
        return result.report().outcome() != before.report().outcome()
                || !result.objects().equals(before.objects());
    }

    private static <T> T attempt(Supplier<T> work, Function<RenderReport, T> otherwise) {
        try {
            return work.get();
        } catch (RenderStopped stopped) {
            return otherwise.apply(stopped.report());
        } catch (Unavailable unavailable) {
            return otherwise.apply(RenderReport.of(RenderReport.RenderOutcome.UNAVAILABLE, unavailable.problem()));
        } catch (BadInput bad) {
            // A fault with no place, such as a missing program, is not this source's.
            if (!bad.problems().get(0).position().known()) {
                throw bad;
            }
            return otherwise.apply(RenderReport.of(
                    RenderReport.RenderOutcome.UNAVAILABLE, bad.problems().get(0)));
        }
    }

    /** Equal in two commits if nothing that the program gets has changed. */
    String digest() {
        return attempt(() -> job().digest(), report -> Objects.requireNonNull(report.problem())
                .message());
    }

    /** Says of each value that has no effect now whether it had one in another version of the chart. */
    void compareValuesWith(PendingSource old) {
        RenderReport report = result.report();
        RenderReport.OpenedChart was = old.result.report().chart();
        Capabilities cluster = old.renderedFor;
        if (cluster != null
                && old.result.report().rendered()
                && was.name().equals(report.chart().name())
                && !was.digest().equals(report.chart().digest())) {
            result = result.with(report.withIdleValues(report.idleValues().stream()
                    .map(value -> value.certain() && old.job().hasEffect(cluster, value.path())
                            ? value.droppedAfter(was.version())
                            : value)
                    .toList()));
        }
    }

    /** Then other sources may be found only through its output. */
    boolean mayHoldApplications() {
        if (holdsApplications == null) {
            Path folder = request.folder();
            Stream<Path> values = request.source().helm().get("valueFiles").texts().stream()
                    .flatMap(entry ->
                            Objects.requireNonNullElse(request.valueFiles().resolve(entry), List.<Path>of()).stream());
            Stream<Path> own = folder == null || !Files.isDirectory(folder)
                    ? Stream.empty()
                    : attempt(
                            () -> request.repository().files(folder, ".yaml", ".yml", ".tpl").stream(),
                            report -> Stream.<Path>empty());
            holdsApplications =
                    ApplicationSource.mayBeIn(request.source().helm().toString())
                            || read.objects().stream()
                                    .anyMatch(object -> Application.is(object) || ApplicationSetExpander.is(object))
                            || Stream.concat(values, own)
                                    .anyMatch(file -> ApplicationSource.mayBeIn(
                                            Objects.toString(new ManifestReader().text(file), "")));
        }
        return holdsApplications;
    }
}
