package dev.swell.cluster.plan;

import dev.swell.io.yaml.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The names by which the components of one spec refer to each other's Applications. */
final class ApplicationNames {
    private final ResolvedSpec cluster;
    private final Map<String, Name> names = new HashMap<>();

    private record Name(String namespace, String name) {}

    ApplicationNames(ResolvedSpec cluster, List<UnorderedComponent> drafts) {
        this.cluster = cluster;
        for (UnorderedComponent draft : drafts) {
            String member = draft.resolved().name();
            Node metadata = draft.application().get("metadata");
            String name = metadata.get("name").text();
            names.put(
                    member,
                    new Name(
                            metadata.get("namespace").textOr(cluster.spec().argocdNamespace()),
                            name.isEmpty() ? byDefault(member) : name));
        }
    }

    /** A component that has no Application, or is not in the spec, goes by the name that it would have. */
    String of(String member) {
        Name known = names.get(member);
        return known == null ? byDefault(member) : known.name();
    }

    /** That name as the links of {@code from} hold it: with its namespace, if a patch has parted the two. */
    String linkTo(String member, String from) {
        Name other = names.get(member);
        Name own = names.get(from);
        if (other == null || own == null) {
            return of(member);
        }
        return other.namespace().equals(own.namespace()) ? other.name() : other.namespace() + "/" + other.name();
    }

    private String byDefault(String member) {
        return cluster.name() + "-" + member;
    }
}
