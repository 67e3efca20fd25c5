package dev.swell.cluster.plan;

import dev.swell.argocd.Destination;
import dev.swell.cluster.spec.ComponentSpec;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.Mapping;
import java.util.List;
import java.util.stream.Stream;

/** What a restricted root Application fixes for its spec. */
public record TenantRestrictions(String cluster, String project, Mapping destination, String argocdNamespace) {
    /** The spec with the root's name, project and destination. A field that could leave them is a problem. */
    Spec confine(Spec spec, Problems problems) {
        if (spec.destination().truthy()
                && !new Destination(spec.destination()).cluster().equals(new Destination(destination).cluster())) {
            refuse(spec.position("destination"), "another spec.destination", problems);
        }
        boolean otherNamespace = spec.written().at("argocd", "namespace").isSet()
                && !spec.argocdNamespace().equals(argocdNamespace);
        if (otherNamespace || !(spec.project().isEmpty() || spec.project().equals(project))) {
            refuse(spec.position("argocd"), "another spec.argocd", problems);
        }
        if (!spec.catalogs().isEmpty()) {
            refuse(spec.position("catalogs"), "spec.catalogs", problems);
        }
        for (ComponentSpec choice : spec.components()) {
            Stream.of("patch", "applicationName")
                    .filter(field -> choice.written().get(field).isSet())
                    .forEach(field -> refuse(choice.position(field), "'" + field + "' on " + choice.name(), problems));
        }
        return new Spec(
                spec.file(),
                cluster,
                spec.edition(),
                spec.blueprint(),
                spec.kubernetes(),
                spec.gitops(),
                destination,
                argocdNamespace,
                project,
                spec.inputs(),
                spec.components(),
                List.of(),
                spec.allow(),
                spec.written(),
                spec.namePosition(),
                spec.labels(),
                spec.stage(),
                spec.origin());
    }

    void check(ResolvedComponent member, Problems problems) {
        boolean amongApplications = new Destination(destination).cluster().equals(Destination.IN_CLUSTER)
                && member.namespace().equals(argocdNamespace);
        if (member.row().onHub() || member.row().plain() || amongApplications) {
            refuse(member.spec().position(), member.name() + ", which makes objects on the hub,", problems);
        }
    }

    private static void refuse(Position at, String what, Problems problems) {
        problems.add(
                at,
                what
                        + " is not allowed in restricted mode, where the root Application fixes the cluster, project and destination");
    }
}
