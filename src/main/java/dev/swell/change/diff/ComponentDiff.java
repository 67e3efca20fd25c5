package dev.swell.change.diff;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.SwellMetadata;
import dev.swell.catalog.Catalog;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.PlannedComponent;
import dev.swell.cluster.render.ClusterObjects;
import dev.swell.cluster.spec.GitLocation;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Manifests;
import dev.swell.source.manifests.SecretValues;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a commit does to one component, for a reviewer.
 *
 * @param wave null for what Swell does not install: Kubernetes itself, and external components
 * @param fromWave the wave that it leaves, if it moves
 * @param from its version before; empty if it had none
 * @param needsConfirmation whether Argo CD prunes something here only once a person confirms
 * @param fields paths in its Application, with {@code values} for a chart's
 * @param payload its objects that are added, removed or changed
 * @param files those that differ in its folder
 * @param revisions those of its sources that move, apart from the one that {@code from} and {@code to} give
 */
public record ComponentDiff(
        String component,
        ComponentAction action,
        @Nullable Integer wave,
        @Nullable Integer fromWave,
        String from,
        String to,
        boolean needsConfirmation,
        List<String> fields,
        List<String> payload,
        List<String> files,
        List<FieldDiff> revisions,
        ContentDiff content) {
    public ComponentDiff(
            String component,
            ComponentAction action,
            @Nullable Integer wave,
            @Nullable Integer fromWave,
            String from,
            String to,
            boolean needsConfirmation,
            List<String> fields,
            List<String> payload,
            List<String> files) {
        this(
                component,
                action,
                wave,
                fromWave,
                from,
                to,
                needsConfirmation,
                fields,
                payload,
                files,
                List.of(),
                ContentDiff.NONE);
    }

    ComponentDiff with(ContentDiff other) {
        return new ComponentDiff(
                component,
                action,
                wave,
                fromWave,
                from,
                to,
                needsConfirmation,
                fields,
                payload,
                files,
                revisions,
                other);
    }

    private static final String OWN_REVISION = "spec.source.targetRevision";

    /** These annotations are reported once for the cluster, or in fields of their own. */
    private static final List<String> REPORTED_ELSEWHERE = List.of(
            SwellMetadata.KUBERNETES,
            SwellMetadata.EDITION,
            SwellMetadata.PLATFORM,
            SwellMetadata.FURTHER_SOURCES,
            SwellMetadata.SYNC_WAVE,
            SwellMetadata.VERSION);

    /** What becomes of it. */
    public enum ComponentAction {
        ADDED,
        CHANGED,
        REMOVED
    }

    /** Kubernetes and external components first, then by wave. The AppProject is named only if nothing else changes. */
    static List<ComponentDiff> of(@Nullable Plan old, @Nullable Plan next, PlanDiff diff) {
        List<ComponentDiff> changes = new ArrayList<>();
        if (old != null && next != null) {
            outside(Catalog.KUBERNETES, kubernetes(old), kubernetes(next), changes);
            outside("spec.edition", edition(old), edition(next), changes);
            outside("spec.platform", old.cluster().platform(), next.cluster().platform(), changes);
            root(old.cluster().gitops(), next.cluster().gitops(), changes);
            Map<String, String> before = externals(old);
            externals(next).forEach((name, to) -> outside(name, before.getOrDefault(name, to), to, changes));
        }
        Map<String, Manifests> was = diff.changes().isEmpty() ? Map.of() : manifests(old);
        Map<String, Manifests> now = diff.changes().isEmpty() ? Map.of() : manifests(next);
        diff.changes().stream()
                .map(change -> of(change)
                        .with(ContentDiff.of(
                                was.getOrDefault(change.component(), Manifests.NONE),
                                now.getOrDefault(change.component(), Manifests.NONE))))
                .filter(ComponentDiff::isChange)
                .forEach(changes::add);
        if (changes.isEmpty()
                && old != null
                && next != null
                && old.cluster().name().equals(next.cluster().name())) {
            List<String> fields = paths(ClusterObjects.project(old), ClusterObjects.project(next));
            if (!fields.isEmpty()) {
                changes.add(new ComponentDiff(
                        "AppProject",
                        ComponentAction.CHANGED,
                        Plan.PROJECT_WAVE,
                        null,
                        "",
                        "",
                        false,
                        fields,
                        List.of(),
                        List.of()));
            }
        }
        return List.copyOf(changes);
    }

    /** What the root Application follows, which a chart's Application does not show. A spec that only moves is no change. */
    private static void root(GitLocation was, GitLocation now, List<ComponentDiff> changes) {
        if (was.known() && now.known()) {
            outside(
                    "spec.gitops.repoURL",
                    SecretValues.withoutUrlCredentials(was.repoUrl()),
                    SecretValues.withoutUrlCredentials(now.repoUrl()),
                    changes);
            outside("spec.gitops.revision", was.revision(), now.revision(), changes);
        }
    }

    /** By component. A nested one has its chart in a second entry. */
    private static Map<String, Manifests> manifests(@Nullable Plan plan) {
        Map<String, Manifests> manifests = new HashMap<>();
        (plan == null ? List.<InventoryEntry>of() : plan.inventory().all())
                .stream()
                        .filter(entry -> !entry.manifests().sources().isEmpty())
                        .forEach(entry -> manifests.put(entry.label(), entry.manifests()));
        return manifests;
    }

    boolean downgrades() {
        boolean cluster = component.equals(Catalog.KUBERNETES);
        Version before = cluster ? Version.tryKubernetes(from) : Version.exact(from);
        Version after = cluster ? Version.tryKubernetes(to) : Version.exact(to);
        return before != null && after != null && after.isBefore(before);
    }

    boolean isChange() {
        return action != ComponentAction.CHANGED
                || fromWave != null
                || !from.equals(to)
                || !content.isEmpty()
                || Stream.of(fields, payload, files).anyMatch(list -> !list.isEmpty());
    }

    private static String edition(Plan plan) {
        return Integer.toString(plan.cluster().spec().edition());
    }

    private static String kubernetes(Plan plan) {
        Version version = plan.cluster().kubernetes();
        return version == null ? "" : version.text();
    }

    private static Map<String, String> externals(Plan plan) {
        Map<String, String> versions = new TreeMap<>();
        for (InventoryEntry entry : plan.inventory().all()) {
            if (entry.origin() == InventoryEntry.Origin.EXTERNAL
                    && !entry.label().equals(Catalog.KUBERNETES)) {
                entry.installs().forEach(install -> versions.put(entry.label(), install.revision()));
            }
        }
        return versions;
    }

    private static void outside(String name, String from, String to, List<ComponentDiff> changes) {
        if (!from.equals(to)) {
            changes.add(new ComponentDiff(
                    name, ComponentAction.CHANGED, null, null, from, to, false, List.of(), List.of(), List.of()));
        }
    }

    private static ComponentDiff of(PlanDiff.ComponentChange change) {
        PlannedComponent was = change.before();
        PlannedComponent now = change.after();
        if (was == null || now == null) {
            return new ComponentDiff(
                    change.component(),
                    was == null ? ComponentAction.ADDED : ComponentAction.REMOVED,
                    change.wave(),
                    null,
                    was == null ? "" : was.version(),
                    now == null ? "" : now.version(),
                    was != null && was.rendered().stream().anyMatch(ComponentDiff::confirmed),
                    List.of(),
                    List.of(),
                    List.of());
        }
        List<String> fields = paths(apart(was.application()), apart(now.application()));
        Map<String, String> revisions = revisions(now);
        if (!was.version().equals(now.version())) {
            fields.remove(OWN_REVISION);
            revisions.remove(OWN_REVISION);
        }
        if (!was.objects().equals(now.objects())) {
            fields.remove("spec.source.plugin.parameters");
        }
        Set<String> kept = byName(Stream.concat(now.rendered().stream(), now.objects().stream())
                        .toList())
                .keySet();
        return new ComponentDiff(
                change.component(),
                ComponentAction.CHANGED,
                now.wave(),
                was.wave() == now.wave() ? null : Integer.valueOf(was.wave()),
                was.version(),
                now.version(),
                Stream.concat(was.rendered().stream(), was.objects().stream())
                        .anyMatch(object -> confirmed(object) && !kept.contains(name(object))),
                List.copyOf(fields),
                payload(byName(was.objects()), byName(now.objects())),
                change.files(),
                moved(revisions(was), revisions),
                ContentDiff.NONE);
    }

    /** By field. A further source goes by its release, chart or folder, which stay when the list is reordered. */
    private static Map<String, String> revisions(PlannedComponent part) {
        Map<String, String> revisions = new TreeMap<>();
        revisions.put(OWN_REVISION, part.unordered().source().targetRevision().text());
        for (ApplicationSource source : part.unordered().furtherSources()) {
            revisions.merge(
                    "spec.sources[" + source.helm().get("releaseName").textOr(source.chartOrPath())
                            + "].targetRevision",
                    source.targetRevision().text(),
                    (first, later) -> first + ", " + later);
        }
        return revisions;
    }

    private static List<FieldDiff> moved(Map<String, String> before, Map<String, String> after) {
        List<FieldDiff> moved = new ArrayList<>();
        after.forEach((field, to) -> {
            String from = before.getOrDefault(field, "");
            if (!from.isEmpty() && !to.isEmpty() && !from.equals(to)) {
                moved.add(new FieldDiff(field, from, to, false));
            }
        });
        return List.copyOf(moved);
    }

    static boolean confirmed(Mapping object) {
        return SwellMetadata.list(object.at("metadata", "annotations", SwellMetadata.SYNC_OPTIONS))
                .contains("Prune=confirm");
    }

    private static String name(Mapping object) {
        String namespace = object.at("metadata", "namespace").text();
        return object.get("kind").text() + " " + (namespace.isEmpty() ? "" : namespace + "/")
                + object.at("metadata", "name").text();
    }

    static Map<String, Mapping> byName(List<Mapping> objects) {
        Map<String, Mapping> byName = new TreeMap<>();
        objects.forEach(object -> byName.put(name(object), object));
        return byName;
    }

    static List<String> payload(Map<String, Mapping> before, Map<String, Mapping> after) {
        List<String> lines = new ArrayList<>();
        for (String name : union(before.keySet(), after.keySet())) {
            Mapping was = before.get(name);
            Mapping now = after.get(name);
            if (was == null || now == null) {
                lines.add(name + ": " + (was == null ? "added" : "removed"));
            } else {
                paths(was, now).forEach(path -> lines.add(name + ": " + path));
            }
        }
        return List.copyOf(lines);
    }

    /** The fields in which two Applications differ. */
    public static List<String> paths(Mapping before, Mapping after) {
        List<String> paths = new ArrayList<>();
        walk("", before, after, paths);
        REPORTED_ELSEWHERE.forEach(key -> paths.remove(TreeDiff.step("metadata.annotations", key)));
        paths.replaceAll(path -> path.replaceFirst("^spec\\.source\\.helm\\.valuesObject", "values"));
        return paths;
    }

    /** With the component's own source where it is without further ones, so that its version and values keep their names. */
    private static Mapping apart(Mapping object) {
        Application application = new Application(object);
        return application.hasFurtherSources()
                ? application
                        .withSourceList(application.furtherSources())
                        .withSource(application.source())
                        .node()
                : object;
    }

    /** A list counts as one value: its items have no names to report. */
    private static void walk(String path, Node before, Node after, List<String> paths) {
        if (Objects.equals(before, after)) {
            return;
        }
        Set<String> keys = union(before.entries().keySet(), after.entries().keySet());
        if (keys.isEmpty()) {
            paths.add(path);
        }
        keys.forEach(key -> walk(TreeDiff.step(path, key), before.get(key), after.get(key), paths));
    }

    private static Set<String> union(Set<String> some, Set<String> others) {
        Set<String> all = new TreeSet<>(some);
        all.addAll(others);
        return all;
    }
}
