package dev.swell.source.manifests;

import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import java.util.List;

/**
 * A chart from elsewhere that a folder installs.
 *
 * @param valuesKey the key under which an umbrella chart holds this one's values; empty under Kustomize
 * @param values the folder's values for this chart, already taken from under that key
 * @param valuesKnown false if some of its values could not be read
 * @param skipsCrds whether the chart's {@code crds} folder is left out
 * @param syncOptions those that Kustomize puts on some of its objects
 */
public record ChartDependency(
        String repoUrl,
        String name,
        Node version,
        String valuesKey,
        Mapping values,
        boolean valuesKnown,
        Switch enabled,
        boolean skipsCrds,
        List<String> syncOptions) {

    /** The condition and tags of an umbrella chart's dependency, with the umbrella's own values. */
    public record Switch(Node dependency, Mapping defaults) {
        static final Switch ON = new Switch(Node.ABSENT, Mapping.EMPTY);

        public boolean conditional() {
            return dependency.get("condition").truthy()
                    || dependency.get("tags").truthy();
        }

        /** As Helm decides: the first condition that is set, else any tag that is on, else on. */
        public boolean with(Mapping given) {
            Mapping values = defaults.mergeKeepingNulls(given);
            for (String path : dependency.get("condition").text().split(",", -1)) {
                if (values.at(path.strip().split("\\.", -1)) instanceof Scalar flag
                        && flag.kind() == Scalar.Kind.BOOLEAN) {
                    return flag.truthy();
                }
            }
            List<Node> tags = dependency.get("tags").texts().stream()
                    .map(tag -> values.at("tags", tag))
                    .filter(Node::isSet)
                    .toList();
            return tags.isEmpty() || tags.stream().anyMatch(Node::truthy);
        }
    }

    /** What an umbrella chart's values give the dependency under a key: its own, and the global ones. */
    public static Mapping under(String key, Mapping umbrella) {
        return umbrella.get(key).asMapping().mergeKeepingNulls(Mapping.of("global", umbrella.get("global")));
    }

    ChartDependency withSyncOptions(List<String> options) {
        return new ChartDependency(repoUrl, name, version, valuesKey, values, valuesKnown, enabled, skipsCrds, options);
    }
}
