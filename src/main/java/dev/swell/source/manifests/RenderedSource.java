package dev.swell.source.manifests;

import dev.swell.io.input.Problem;
import dev.swell.io.yaml.Mapping;
import java.util.List;

/**
 * What Argo CD would find in a folder, as far as that can be told without running Helm or Kustomize.
 *
 * @param skipped what could not be understood; where there is any, the folder may hold more than its objects
 * @param exact false if something that was not applied, such as a Kustomize replacement, may change its Applications
 */
public record RenderedSource(
        SourceType kind, List<Mapping> objects, List<ChartDependency> charts, List<Problem> skipped, boolean exact) {
    public RenderedSource(SourceType kind, List<Mapping> objects, List<ChartDependency> charts, List<Problem> skipped) {
        this(kind, objects, charts, skipped, true);
    }

    public RenderedSource {
        objects = List.copyOf(objects);
        charts = List.copyOf(charts);
        skipped = List.copyOf(skipped);
    }

    /** The tool that Argo CD renders it with. */
    public enum SourceType {
        PLAIN,
        KUSTOMIZE,
        CHART
    }
}
