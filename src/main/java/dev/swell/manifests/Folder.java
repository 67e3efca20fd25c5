package dev.swell.manifests;

import dev.swell.yaml.Mapping;
import dev.swell.yaml.Problem;
import java.util.List;

/**
 * What Argo CD would find in a folder, as far as that can be told without running Helm or Kustomize.
 *
 * @param skipped what could not be understood; where there is any, the folder may hold more than its objects
 */
public record Folder(Kind kind, List<Mapping> objects, List<Chart> charts, List<Problem> skipped) {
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
