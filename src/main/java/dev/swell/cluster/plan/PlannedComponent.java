package dev.swell.cluster.plan;

import dev.swell.argocd.SwellMetadata;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One component of a plan.
 *
 * @param application empty if its objects are plain ones, which the root renders itself
 * @param objects those plain objects, or its payload
 * @param folder the folder that its {@code path} names
 */
public record PlannedComponent(
        String name, int wave, Mapping application, List<Mapping> objects, @Nullable Path folder) {
    /** Its chart's version, its revision in another repository, or its payload's version; empty if it has none. */
    public String version() {
        Node source = application.at("spec", "source");
        return folder == null && !source.get("plugin").isSet()
                ? source.get("targetRevision").text()
                : application
                        .at("metadata", "annotations", SwellMetadata.VERSION)
                        .text();
    }

    /** What the root renders for it. */
    public List<Mapping> rendered() {
        return application.truthy() ? List.of(application) : objects;
    }
}
