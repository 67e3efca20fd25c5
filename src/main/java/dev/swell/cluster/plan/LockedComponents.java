package dev.swell.cluster.plan;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.catalog.Api;
import dev.swell.catalog.charts.LockFile;
import dev.swell.catalog.charts.LockKey;
import dev.swell.catalog.charts.LockedFacts;
import dev.swell.catalog.charts.LockedRender;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.ManifestSummary;
import dev.swell.source.manifests.RenderReport;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Gives the components of one spec what the lock says of their charts, as the annotations that the webhook reads. */
final class LockedComponents {
    private final ResolvedSpec cluster;
    private final @Nullable LockFile lock;
    private final Map<String, Preferences> preferences = new HashMap<>();
    private final Map<String, String> stale = new HashMap<>();
    private final Map<String, List<LockedRender>> current = new HashMap<>();

    /**
     * What orders a component if it can, and is too uncertain to refuse anything.
     *
     * @param earlierUses the APIs that it needed at other versions or with other values
     */
    record Preferences(Set<Api> earlierUses, Set<Api> optionalUses, Set<String> secrets) {
        Preferences() {
            this(new TreeSet<>(), new TreeSet<>(), new TreeSet<>());
        }
    }

    LockedComponents(ResolvedSpec cluster, @Nullable LockFile lock) {
        this.cluster = cluster;
        this.lock = lock;
    }

    /** By component. */
    Map<String, Preferences> preferences() {
        return preferences;
    }

    UnorderedComponent apply(UnorderedComponent draft) {
        if (lock == null) {
            return draft;
        }
        boolean nested = draft.inner().truthy();
        Application application = new Application(nested ? draft.inner() : draft.application());
        ComponentSources sources = new ComponentSources(cluster);
        ManifestSummary locked = ManifestSummary.NONE;
        for (ComponentSources.PlacedSource placed : sources.of(application, draft.folder())) {
            LockKey key = sources.lockKey(placed, lock.file().resolveSibling(""));
            locked = key == null ? locked : locked.plus(facts(draft.resolved().name(), key, lock, placed.source()));
        }
        if (locked.equals(ManifestSummary.NONE)) {
            return draft;
        }
        ManifestSummary all = nested ? locked : draft.contents().plus(locked);
        Mapping marked = application
                .node()
                .with(
                        List.of("metadata", "annotations"),
                        application
                                .annotations()
                                .asMapping()
                                .mergePatch(all.annotations())
                                .sorted());
        return new UnorderedComponent(
                draft.resolved(),
                nested ? draft.application() : marked,
                nested ? marked : draft.inner(),
                draft.objects(),
                nested ? draft.contents() : all,
                draft.charts(),
                draft.folder(),
                draft.source());
    }

    private ManifestSummary facts(String component, LockKey key, LockFile file, ApplicationSource source) {
        LockedRender exact = file.get(key);
        List<LockedRender> renders = exact != null ? List.of(exact) : file.nearest(key);
        if (exact == null) {
            stale.put(
                    component,
                    renders.isEmpty()
                            ? key.source() + " is not in " + LockFile.NAME
                            : renders.get(0).key().sameVersion(key)
                                    ? LockFile.NAME + " has " + key.source() + " with other "
                                            + (key.repoUrl().isEmpty() ? "files or values" : "values")
                                    : LockFile.NAME + " has "
                                            + renders.get(0).key().source()
                                            + (renders.get(0).key().version().equals(key.version())
                                                    ? " from another repository"
                                                    : ", not " + key.version()));
        } else {
            current.computeIfAbsent(component, name -> new ArrayList<>()).add(exact);
        }
        // A range or a branch may have moved since.
        boolean pinned = key.repoUrl().isEmpty() || Version.exact(key.version()) != null || source.isPinned();
        boolean certain = exact != null && pinned;
        Preferences preferred = preferences.computeIfAbsent(component, name -> new Preferences());
        ManifestSummary summary = ManifestSummary.NONE;
        for (LockedRender render : renders) {
            LockedFacts facts = render.facts();
            preferred.earlierUses().addAll(certain ? Set.of() : facts.uses());
            preferred.optionalUses().addAll(facts.usesIfServed());
            preferred.secrets().addAll(facts.usesSecrets());
            boolean sameChart = certain
                    || (pinned && !key.repoUrl().isEmpty() && render.key().sameVersion(key));
            summary = summary.plus(new ManifestSummary(
                    certain
                            ? facts.uses().stream()
                                    .map(api -> new ManifestSummary.Use(api, 0, Position.NONE))
                                    .toList()
                            : List.of(),
                    List.copyOf(facts.provides()),
                    List.copyOf(facts.makesSecrets()),
                    sameChart && !source.helm().get("kubeVersion").truthy() ? render.kubeVersion() : ""));
        }
        return summary;
    }

    /** A warning, if the lock is behind a component. Nothing can lock one whose render is waived. */
    List<Finding> check(UnorderedComponent draft, InventoryEntry entry) {
        String name = draft.resolved().name();
        String fault = stale.get(name);
        RenderReport.OpenedChart opened = draft.source().report().chart();
        for (LockedRender render : current.getOrDefault(name, List.of())) {
            if (Version.exact(render.key().version()) != null && render.differsFrom(opened.digest())) {
                fault = "the chart " + render.key().source() + " has changed since it was locked";
            }
        }
        return fault == null || entry.waivers().containsKey(RuleId.RENDER.id())
                ? List.of()
                : List.of(Finding.of(RuleId.STALE_LOCK, entry, "", entry.label() + ": " + fault)
                        .fix("run swell lock, and commit " + LockFile.NAME));
    }
}
