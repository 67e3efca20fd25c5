package dev.swell.cluster.spec;

import dev.swell.argocd.Application;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a spec says about one component. A text that is not given is empty.
 *
 * @param component the catalog component, if it is not the one that the name gives
 * @param written the entry as it was written, for positions
 */
public record ComponentSpec(
        String name,
        boolean wanted,
        boolean external,
        String component,
        String version,
        String chartRepoUrl,
        String chartName,
        String path,
        String revision,
        String namespace,
        String releaseName,
        String applicationName,
        @Nullable Boolean protect,
        Mapping values,
        Mapping patch,
        List<Scalar> dependsOn,
        @Nullable Integer wave,
        Mapping allow,
        List<FurtherSource> sources,
        Node written,
        Position position) {

    /** For a blueprint's row that the spec does not mention. */
    public static ComponentSpec unmentioned(String name, Position position) {
        return new ComponentSpec(
                name,
                true,
                false,
                "",
                "",
                "",
                "",
                "",
                "",
                "",
                "",
                "",
                null,
                Mapping.EMPTY,
                Mapping.EMPTY,
                List.of(),
                null,
                Mapping.EMPTY,
                List.of(),
                Node.ABSENT,
                position);
    }

    /** Where a field is written, or else the entry. */
    public Position position(String field) {
        return written.get(field).isSet() ? written.asMapping().keyPosition(field) : position;
    }

    /** What one of its further charts goes by: the chart's name, or the release's if another source has that chart too. */
    public String nameOf(FurtherSource source) {
        String chart = source.fields().chartName();
        long holding = sources.stream()
                .filter(other -> other.fields().chartName().equals(chart))
                .count();
        return holding > 1 ? source.fields().releaseName() : chart;
    }

    /** Where the revision is written that its Application gets. */
    public Position revisionPosition(Position unpatched) {
        Node revision = new Application(patch).source().targetRevision();
        return revision.isSet() ? revision.position().or(unpatched) : unpatched;
    }

    /** Whether its patch decides the revision, so that {@code version} does not. */
    public boolean patchesRevision() {
        Application patched = new Application(patch);
        return patched.source().targetRevision().isSet()
                || patch.at("spec", "sources").isSet();
    }
}
