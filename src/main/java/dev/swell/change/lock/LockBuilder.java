package dev.swell.change.lock;

import dev.swell.argocd.Hooks;
import dev.swell.catalog.Api;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.charts.LockFile;
import dev.swell.catalog.charts.LockKey;
import dev.swell.catalog.charts.LockedFacts;
import dev.swell.catalog.charts.LockedRender;
import dev.swell.cluster.plan.ComponentSources;
import dev.swell.cluster.plan.Plan;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.ManifestSummary;
import dev.swell.rules.inventory.ManifestSummaryReader;
import dev.swell.rules.inventory.ReadSource;
import dev.swell.rules.objects.AppliedObjects;
import dev.swell.rules.objects.PodReferences;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;

/** Gathers the facts of rendered specs into a lock. Several threads may add to it. */
public final class LockBuilder {
    private final Path file;
    private final LockFile old;
    private final Map<LockKey, LockedRender> renders = new ConcurrentHashMap<>();
    private final Queue<Finding> findings = new ConcurrentLinkedQueue<>();

    /** @param old gives the facts of a source that could not be rendered now */
    public LockBuilder(LockFile old) {
        this.file = old.file();
        this.old = old;
    }

    /**
     * @param served the spec as it renders where every API of its components is served
     * @param alone the same where none is, which tells what a chart cannot do without
     */
    public void add(Plan served, Plan alone) {
        served.findings().stream()
                .filter(finding -> finding.rule() == RuleId.RENDER)
                .forEach(findings::add);
        ComponentSources sources = new ComponentSources(served.cluster());
        for (InventoryEntry entry : served.inventory().all()) {
            List<ReadSource> without = Objects.requireNonNull(alone.inventory().get(entry.id()))
                    .manifests()
                    .sources();
            for (int i = 0; i < without.size(); i++) {
                ReadSource read = entry.manifests().sources().get(i);
                LockKey key = sources.lockKey(
                        new ComponentSources.PlacedSource(
                                entry.manifests().application(), read.source(), read.folder()),
                        file.resolveSibling(""));
                LockedRender render = key == null
                        ? null
                        : read.report().rendered()
                                ? locked(key, served.cluster().catalog(), entry, read, without.get(i))
                                : old.get(key);
                if (render != null) {
                    renders.merge(
                            render.key(),
                            render,
                            (one, other) -> new LockedRender(
                                    one.key(),
                                    one.digest(),
                                    one.kubeVersion(),
                                    one.facts().or(other.facts())));
                }
            }
        }
    }

    private LockedRender locked(LockKey key, Catalog catalog, InventoryEntry entry, ReadSource read, ReadSource alone) {
        ManifestSummary contents = contents(catalog, entry, read);
        Set<Api> uses = foreignUses(catalog, contents);
        Set<Api> optional = new HashSet<>(uses);
        optional.removeAll(alone.report().rendered() ? foreignUses(catalog, contents(catalog, entry, alone)) : uses);
        uses.removeAll(optional);
        InventoryEntry owner = entry.toBuilder()
                .manifests(entry.manifests().withObjects(read.rendered().objects()))
                .build();
        Set<String> secrets = new AppliedObjects(List.of(owner))
                .all().stream()
                        .flatMap(object -> PodReferences.of(object).keySet().stream())
                        .filter(needed -> needed.kind().equals(PodReferences.SECRET))
                        .map(needed -> needed.namespace() + "/" + needed.name())
                        .filter(name -> isName(name) && !contents.secrets().contains(name))
                        .collect(Collectors.toSet());
        String digest = read.source().chart().truthy() || read.source().isOci()
                ? read.report().chart().digest()
                : "";
        // An unpacked copy says nothing against the digest of the published archive.
        String earlier = old.nearest(key).stream()
                .filter(other -> other.key().sameVersion(key))
                .map(LockedRender::digest)
                .findFirst()
                .orElse("");
        return new LockedRender(
                key,
                digest.startsWith("files:") && earlier.startsWith("sha256:") ? earlier : digest,
                read.report().chart().kubeVersion(),
                new LockedFacts(
                        Set.copyOf(contents.defines()),
                        uses,
                        optional,
                        contents.secrets().stream().filter(LockBuilder::isName).collect(Collectors.toSet()),
                        secrets));
    }

    /** Not one that differs between renders. */
    private static boolean isName(String secret) {
        return secret.matches("[a-z0-9-]*/[a-z0-9.-]+");
    }

    private static ManifestSummary contents(Catalog catalog, InventoryEntry entry, ReadSource read) {
        return new ManifestSummaryReader(catalog)
                .read(
                        read.rendered().objects().stream()
                                .filter(object -> Hooks.of(object).isApplied())
                                .toList(),
                        entry.destinationNamespace());
    }

    /** Charts choose among Kubernetes' own APIs by the cluster's version, so those are no facts of a chart. */
    private static Set<Api> foreignUses(Catalog catalog, ManifestSummary contents) {
        return contents.uses().stream()
                .map(ManifestSummary.Use::api)
                .filter(api -> api.group().contains(".") && !contents.defines().contains(api))
                .filter(api -> catalog.providers(api.group()).stream()
                        .noneMatch(component -> component.name().equals(Catalog.KUBERNETES)))
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** The sources that did not render. */
    public List<Finding> findings() {
        return findings.stream().sorted(Finding.ORDER).toList();
    }

    public LockFile build() {
        return new LockFile(file, renders.values());
    }
}
