package dev.swell.catalog;

import dev.swell.yaml.Node;
import java.util.List;

/** What a component installs. */
public sealed interface Content {
    /** A Helm chart. */
    record Chart(String repoUrl, String name, List<String> otherRepoUrls, Source source) implements Content {}

    /** A folder of another repository. */
    record Git(String repoUrl, String path, Source source) implements Content {}

    /** A payload: a template for a list of objects. */
    record Manifests(Template template) implements Content {}

    /** The manifests in a folder beside the spec. The path is a template. */
    record Folder(Node path) implements Content {}

    /** A root Application for each spec in a folder beside the spec. The path is a template. */
    record Fleet(Node path) implements Content {}

    /** Nothing: the component only carries facts. */
    record None() implements Content {}

    /** Whether the plugin renders it. */
    default boolean isPayload() {
        return this instanceof Manifests || this instanceof Folder || this instanceof Fleet;
    }
}
