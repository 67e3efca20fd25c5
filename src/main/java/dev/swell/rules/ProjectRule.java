package dev.swell.rules;

import dev.swell.argocd.AppProject;
import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.Destination;
import dev.swell.argocd.Placeholders;
import dev.swell.argocd.SyncOptions;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.objects.AppliedObject;
import dev.swell.rules.objects.ObjectKey;
import dev.swell.rules.objects.ResourceScope;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** An Application's AppProject does not permit its repository, its destination, its objects or its own namespace. */
final class ProjectRule implements Rule.OfInventory {
    private static final String SOURCE = "pkg/apis/application/v1alpha1/app_project_types.go";
    private static final String INVALID = "Argo CD marks the Application invalid and does not sync it";
    private static final String NO_SYNC = "Argo CD fails the whole sync";
    private static final Pattern CLUSTER_WIDE = Pattern.compile("Cluster.+|.+Clusterwide.+|.+Class");

    /** An AppProject that an entry of the inventory applies. */
    private record AppliedProject(AppProject project, AppliedObject object) {}

    @Override
    public List<Finding> check(JudgedInventory judged) {
        Map<String, List<AppliedProject>> applied = new HashMap<>();
        for (AppliedObject object : judged.objects().all()) {
            if (AppProject.is(object.node())) {
                applied.computeIfAbsent(object.key().name(), name -> new ArrayList<>())
                        .add(new AppliedProject(new AppProject(object.node()), object));
            }
        }
        List<Finding> findings = new ArrayList<>();
        for (InventoryEntry entry : judged.entries()) {
            String name = entry.manifests().application().project();
            if (applied.containsKey(name)
                    || !judged.surroundings().projects(name).isEmpty()) {
                // A file that nothing applies may be years behind the live project.
                boolean byHand =
                        !applied.containsKey(name) && !judged.surroundings().appliesProject(name);
                for (Fault fault : faults(judged, entry, applied.getOrDefault(name, List.of()))) {
                    Finding finding = fault.doubtedIf(
                                    judged.settings().globalProjects(), "a global project may permit it")
                            .doubtedIf(
                                    byHand,
                                    "this holds if the live project is as in that file, which no Application applies")
                            .shownIn(SOURCE)
                            .of(RuleId.PROJECT, entry);
                    findings.add(byHand ? finding.withCommonFault(fault.fix()) : finding);
                }
            }
        }
        return findings;
    }

    /** A project that the app tree applies to the Application's own Argo CD counts first, and else any in the repository. */
    private static List<Fault> faults(JudgedInventory judged, InventoryEntry entry, List<AppliedProject> applied) {
        InventoryEntry parent = judged.parent(entry);
        String hub = parent == null ? Destination.IN_CLUSTER : parent.destination();
        List<AppliedProject> near = applied.stream()
                .filter(one -> one.object().key().cluster().equals(hub))
                .toList();
        String namespace = entry.namespace().substring(entry.namespace().lastIndexOf('/') + 1);
        if (!near.isEmpty()) {
            AppliedProject chosen = near.stream()
                    .filter(one -> one.object().key().namespace().equals(namespace))
                    .findFirst()
                    .orElse(near.get(0));
            boolean exact = chosen.object().owner().manifests().exact();
            return faults(judged, entry, chosen.project(), chosen.object().key().namespace(), namespace).stream()
                    .map(fault -> fault.doubtedIf(
                            !exact, "a pinned revision, or a Kustomize step that was not run, may change the project"))
                    .toList();
        }
        String name = entry.manifests().application().project();
        List<AppProject> candidates = applied.isEmpty() ? judged.surroundings().projects(name) : List.of();
        List<Fault> common = List.of();
        for (AppProject project : candidates) {
            common = faults(
                    judged,
                    entry,
                    project,
                    project.node().at("metadata", "namespace").text(),
                    namespace);
            if (common.isEmpty()) {
                return common;
            }
        }
        // Every Argo CD has a default project of its own, which this one need not replace.
        boolean doubt = candidates.size() > 1
                || judged.surroundings().appliesProjectOnlyElsewhere(name, hub)
                || name.equals("default");
        return common.stream()
                .map(fault -> fault.doubtedIf(
                        doubt, "this holds if its Argo CD has the project as this repository defines it"))
                .toList();
    }

    private static List<Fault> faults(
            JudgedInventory judged,
            InventoryEntry entry,
            AppProject project,
            String argoCdNamespace,
            String namespace) {
        Application application = entry.manifests().application();
        String forbids = ", which the project " + project.name() + " does not permit";
        String in = " of the AppProject"
                + (project.node().position().known() ? " at " + project.node().position() : "");
        List<Fault> faults = new ArrayList<>();
        for (ApplicationSource source : application.sources()) {
            String url = source.repoUrl().text();
            if (!url.isEmpty() && project.forbidsRepository(url) && !Placeholders.in(url)) {
                faults.add(Fault.error(
                                source.repoUrl().position(),
                                "reads " + url + forbids,
                                INVALID,
                                "permit it in sourceRepos" + in)
                        .doubtedIf(
                                judged.settings().scopedCredentials(),
                                "a repository's Secret that names the project may permit it"));
            }
        }
        Destination destination = application.destination();
        String cluster = destination.name() + destination.server();
        Set<String> namespaces = new HashSet<>(Set.of(destination.namespace()));
        boolean judgeable = !cluster.isEmpty() && !Placeholders.in(cluster + destination.namespace());
        if (judgeable && project.forbidsDestination(destination, destination.namespace())) {
            faults.add(Fault.error(
                            destination.node().position(),
                            "syncs to the namespace '" + destination.namespace() + "' on " + cluster + forbids,
                            INVALID,
                            "permit it in destinations" + in)
                    .doubtedIf(
                            judged.settings().scopedCredentials(),
                            "a cluster's Secret that names the project may permit it"));
            judgeable = false;
        }
        Set<String> kinds = new HashSet<>();
        for (AppliedObject object : judged.objects().of(entry)) {
            List<Fault> found = new ArrayList<>();
            kind(object, project, forbids, in)
                    .filter(fault -> kinds.add(object.api().id()))
                    .ifPresent(found::add);
            String target = object.key().namespace();
            if (judgeable
                    && !target.isEmpty()
                    && !seemsClusterWide(object)
                    && namespaces.add(target)
                    && project.forbidsDestination(destination, target)
                    && !Placeholders.in(target)) {
                found.add(Fault.error(
                                object.position(),
                                "puts " + object + " in the namespace '" + target + "'" + forbids,
                                NO_SYNC,
                                "permit it in destinations" + in)
                        .doubtedIf(object.scope() == ResourceScope.UNKNOWN, "this holds if the kind is namespaced")
                        .doubtedIf(
                                judged.settings().scopedCredentials(),
                                "a cluster's Secret that names the project may permit it"));
            }
            found.forEach(fault -> faults.add(fault.doubtedIf(
                    !entry.manifests().exact(),
                    "a pinned revision, or a Kustomize step that was not run, may change this")));
        }
        if (new SyncOptions(entry.syncOptions()).isOn("CreateNamespace")
                && !kinds.contains("v1/Namespace")
                && project.forbidsKind("", "Namespace", destination.namespace(), false)
                && !MissingNamespaceRule.isGiven(destination.namespace(), entry)) {
            faults.add(Fault.warning(
                    destination.node().position(),
                    "creates its Namespace" + forbids,
                    "the sync fails unless the namespace exists already",
                    "permit the kind in clusterResourceWhitelist" + in));
        }
        if (!argoCdNamespace.isEmpty()
                && !namespace.equals(argoCdNamespace)
                && project.forbidsApplicationsIn(namespace)
                && !Placeholders.in(namespace + argoCdNamespace)) {
            faults.add(Fault.error(
                            application.metadata().get("namespace").position(),
                            "is in the namespace " + namespace + forbids,
                            "Argo CD does not sync it",
                            "permit it in sourceNamespaces" + in)
                    .doubtedIf(
                            !application.metadata().get("namespace").isSet() && judged.parent(entry) == null,
                            "it names no namespace, so this depends on where it is applied"));
        }
        return faults;
    }

    /** With no CRD in sight, the kind's name is the only hint of its scope. */
    private static boolean seemsClusterWide(AppliedObject object) {
        return object.scope() == ResourceScope.UNKNOWN
                ? CLUSTER_WIDE.matcher(object.key().kind()).matches()
                : object.scope() == ResourceScope.CLUSTER;
    }

    private static Optional<Fault> kind(AppliedObject object, AppProject project, String forbids, String in) {
        ObjectKey key = object.key();
        boolean asNamespaced = project.forbidsKind(key.group(), key.kind(), key.name(), true);
        boolean asClusterWide = project.forbidsKind(key.group(), key.kind(), key.name(), false);
        boolean unknown = object.scope() == ResourceScope.UNKNOWN;
        boolean clusterWide = seemsClusterWide(object);
        if (!(clusterWide ? asClusterWide : asNamespaced)) {
            return Optional.empty();
        }
        String lists = clusterWide
                ? "clusterResourceWhitelist and clusterResourceBlacklist"
                : "namespaceResourceWhitelist and namespaceResourceBlacklist";
        return Optional.of(Fault.error(
                        object.position(),
                        "applies the " + key.kind() + " " + key.name() + forbids,
                        NO_SYNC,
                        "permit the kind by " + lists + in)
                .doubtedIf(
                        unknown && asNamespaced != asClusterWide,
                        "this holds if the kind is " + (clusterWide ? "cluster-scoped" : "namespaced")));
    }
}
