package dev.swell.manifests;

import dev.swell.yaml.Mapping;
import dev.swell.yaml.Problem;
import java.util.List;

/**
 * What Argo CD would find in a folder, as far as that can be told without running Helm or Kustomize.
 *
 * @param skipped what could not be understood; where there is any, the folder may hold more than its objects
 * @param exact false if something that was not applied, such as a Kustomize replacement, may change its Applications
 */
public record Folder(Kind kind, List<Mapping> objects, List<Chart> charts, List<Problem> skipped, boolean exact) {
    public Folder(Kind kind, List<Mapping> objects, List<Chart> charts, List<Problem> skipped) {
        this(kind, objects, charts, skipped, true);
    }

    public Folder {
        objects = List.copyOf(objects);
        charts = List.copyOf(charts);
        skipped = List.copyOf(skipped);
    }

    /** The tool that Argo CD renders it with. */
    public enum Kind {
        PLAIN,
        KUSTOMIZE,
        CHART
    }
}
