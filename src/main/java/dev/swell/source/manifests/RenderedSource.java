package dev.swell.source.manifests;

import dev.swell.io.yaml.Mapping;
import java.nio.file.Path;
import java.util.List;

/**
 * What a source renders to.
 *
 * @param objects whole, each with the position where it is written
 * @param charts the charts from elsewhere that a folder installs
 * @param skipped the parts that were not read; if there are any, the source may hold more than these objects
 * @param exact false if a step that was not run, such as a Kustomize replacement, may change its Applications
 * @param named the files and folders of the checkout that its kustomizations or its {@code Chart.yaml} name
 */
public record RenderedSource(
        SourceType kind,
        List<Mapping> objects,
        List<ChartDependency> charts,
        List<SkippedInput> skipped,
        boolean exact,
        RenderReport report,
        List<Path> named) {
    /** For a source that is not in the checkout, from a renderer that fetches nothing. */
    public static final RenderedSource NOT_FETCHED =
            new RenderedSource(SourceType.NOT_FETCHED, List.of(), List.of(), List.of());

    public RenderedSource(
            SourceType kind, List<Mapping> objects, List<ChartDependency> charts, List<SkippedInput> skipped) {
        this(kind, objects, charts, skipped, true);
    }

    public RenderedSource(
            SourceType kind,
            List<Mapping> objects,
            List<ChartDependency> charts,
            List<SkippedInput> skipped,
            boolean exact) {
        this(kind, objects, charts, skipped, exact, RenderReport.NONE, List.of());
    }

    public RenderedSource {
        objects = List.copyOf(objects);
        charts = List.copyOf(charts);
        skipped = List.copyOf(skipped);
        named = List.copyOf(named);
    }

    /** Whether the objects are all that the source renders to. */
    public boolean complete() {
        return kind != SourceType.NOT_FETCHED
                && skipped.isEmpty()
                && (report.rendered() || (charts.isEmpty() && report.problem() == null));
    }

    /** Whether running its program, or fetching it, would tell more. */
    public boolean awaitsRender() {
        return kind != SourceType.PLAIN && report.outcome() == RenderReport.RenderOutcome.NOT_RUN && !complete();
    }

    /** What a folder gives the charts that it installs, each under its key or its name. */
    public Mapping dependencyValues() {
        Mapping all = Mapping.EMPTY;
        for (ChartDependency chart : charts) {
            all = all.with(chart.valuesKey().isEmpty() ? chart.name() : chart.valuesKey(), chart.values());
        }
        return all;
    }

    public RenderedSource with(RenderReport other) {
        return new RenderedSource(kind, objects, charts, skipped, exact, other, named);
    }

    RenderedSource naming(List<Path> paths) {
        return new RenderedSource(kind, objects, charts, skipped, exact, report, paths);
    }

    /** The tool that Argo CD renders a source with. */
    public enum SourceType {
        PLAIN,
        KUSTOMIZE,
        CHART,
        NOT_FETCHED
    }
}
