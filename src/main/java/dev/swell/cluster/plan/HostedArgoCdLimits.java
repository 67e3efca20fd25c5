package dev.swell.cluster.plan;

import dev.swell.argocd.Destination;
import dev.swell.catalog.Citation;
import dev.swell.cluster.spec.Hub;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.rules.inventory.InventoryEntry;
import java.util.ArrayList;
import java.util.List;

/** What a component asks for that a hosted Argo CD does not do, by its vendor's documentation. */
final class HostedArgoCdLimits {
    private static final Citation EKS =
            new Citation(List.of("https://docs.aws.amazon.com/eks/latest/userguide/argocd-comparison.html"), 1);
    private static final Citation AKUITY =
            new Citation(List.of("https://docs.akuity.io/argo-cd/settings/features/declarative-management"), 1);
    private static final String AKUITY_NAMESPACE = "argocd";

    private HostedArgoCdLimits() {}

    static List<Finding> check(ResolvedSpec cluster, UnorderedComponent draft, InventoryEntry entry) {
        String hosted = cluster.spec().hub().hosted();
        ResolvedComponent member = draft.resolved();
        if (hosted.isEmpty() || member.external()) {
            return List.of();
        }
        boolean akuity = hosted.equals(Hub.AKUITY);
        Destination destination = new Destination(draft.application().at("spec", "destination"));
        boolean connection = member.name().equals(cluster.blueprint().connection());
        String register =
                "register the cluster with the service yourself, and set " + member.name() + ": {external: true}";
        List<Finding> findings = new ArrayList<>();
        // A plain row has no Application, and so counts as in-cluster, where its root puts it.
        if (akuity && destination.cluster().equals(Destination.IN_CLUSTER) && !member.holdsApplications()) {
            findings.add(finding(entry, "destination", entry.label() + " would be installed in Akuity's control plane")
                    .because("in-cluster takes only Applications, ApplicationSets and AppProjects there", AKUITY)
                    .fix(connection ? register : "name a connected cluster in spec.argocd.hub or spec.destination")
                    .errorIf(true));
        } else if (connection) {
            findings.add(
                    finding(entry, "connection", entry.label() + " registers the target as for an Argo CD of your own")
                            .because(
                                    akuity
                                            ? "Akuity reaches only clusters that are connected to it"
                                            : "the EKS capability knows a cluster by its ARN",
                                    akuity ? AKUITY : EKS)
                            .fix(register));
        }
        if (!akuity && !destination.server().isEmpty() && !destination.server().startsWith("arn:")) {
            findings.add(finding(entry, "destination", entry.label() + " syncs to " + destination.server())
                    .because("the EKS capability knows a cluster by its ARN, and not by a URL", EKS)
                    .fix("give the cluster's ARN as the server, or the name under which it is registered")
                    .errorIf(true));
        }
        if (akuity && !cluster.spec().argocdNamespace().equals(AKUITY_NAMESPACE)) {
            findings.add(finding(
                            entry,
                            "namespace",
                            entry.label() + " has its Application in "
                                    + cluster.spec().argocdNamespace())
                    .because("Akuity's control plane takes only the namespace " + AKUITY_NAMESPACE, AKUITY)
                    .fix("remove spec.argocd.namespace")
                    .errorIf(true));
        }
        return findings.stream().map(finding -> finding.waivedBy(entry)).toList();
    }

    private static Finding finding(InventoryEntry entry, String subject, String text) {
        return Finding.of(RuleId.PLATFORM, entry, subject, text);
    }
}
