package dev.swell.plan;

import dev.swell.argo.Marks;
import dev.swell.rules.Contents;
import dev.swell.rules.Install;
import dev.swell.yaml.Mapping;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A member made concrete, before it has a wave.
 *
 * @param application empty for an external or a plain member
 * @param inner the Application that a nested member holds, or empty
 * @param objects what its payload renders
 * @param contents what its manifests use and make
 * @param folder the folder that its {@code path} names
 */
record Draft(
        Member member,
        Mapping application,
        Mapping inner,
        List<Mapping> objects,
        Contents contents,
        List<Install> charts,
        @Nullable Path folder) {
    /** The name by which others depend on it. */
    String name(Cluster cluster) {
        String name = application.at("metadata", "name").text();
        return name.isEmpty() ? cluster.name() + "-" + member.name() : name;
    }

    /** That name as another's links hold it: with its namespace, if a patch has parted the two. */
    String nameFor(Draft other, Cluster cluster) {
        String namespace = namespace(cluster);
        return namespace.equals(other.namespace(cluster)) ? name(cluster) : namespace + "/" + name(cluster);
    }

    private String namespace(Cluster cluster) {
        return application.at("metadata", "namespace").textOr(cluster.spec().argocdNamespace());
    }

    /** The wave that the spec insists on, as {@code wave} or in a patch. */
    @Nullable
    Integer explicitWave() {
        return application.at("metadata", "annotations", Marks.SYNC_WAVE).isSet()
                ? Integer.valueOf(Marks.wave(application))
                : member.choice().wave();
    }
}
