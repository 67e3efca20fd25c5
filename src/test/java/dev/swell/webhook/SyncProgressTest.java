package dev.swell.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.argocd.SwellMetadata;
import dev.swell.catalog.Catalog;
import dev.swell.change.diff.CommitDiff;
import dev.swell.change.diff.RepositoryDiff;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.repository.RepositoryReader;
import dev.swell.repository.ScannedRepository;
import dev.swell.webhook.ModelChart.Revision;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Random commits to a hand-written app of apps. {@code diff} refuses those that {@link ModelChart} forbids, the webhook
 * admits in the end those that {@code diff} passes, and a commit that never synced can be reverted in an outage.
 */
class SyncProgressTest {
    @TempDir
    Path folder;

    private final Random random = new Random(10);
    private final Map<String, Integer> outcomes = new TreeMap<>();
    private List<ModelChart> charts;
    private int copies;

    /** @param needs the chart of the child that it depends on, or -1 */
    private record Child(int chart, int generation, Revision revision, int wave, int needs) {}

    @Test
    void whatDiffPassesIsAdmittedInTheEndAndCanBeRevertedUntilItSyncs() {
        for (int i = Integer.getInteger("swell.sequences", 30); i > 0; i--) {
            charts = IntStream.range(0, 3)
                    .mapToObj(n -> ModelChart.random("chart" + n, random))
                    .toList();
            history(ModelChart.catalog(charts));
        }
        assertThat(outcomes).containsOnlyKeys("forbidden", "refused", "synced", "reverted");
    }

    private void history(Catalog catalog) {
        InMemoryCluster cluster = new InMemoryCluster(catalog);
        RetryingParent argo = new RetryingParent(cluster, random);
        Map<Integer, Child> state = new TreeMap<>();
        state.put(0, new Child(0, 0, Revision.pinned(10), 0, -1));
        assertThat(argo.sync("root", objects(state))).isEmpty();
        ScannedRepository old = read(catalog, state);
        for (int commit = 0; commit < 8; commit++) {
            Map<Integer, Child> next = new TreeMap<>(state);
            for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
                edit(next);
            }
            ScannedRepository now = read(catalog, next);
            CommitDiff diff = RepositoryDiff.of(catalog, old, now, null, Set.of());
            String told = charts + "\n" + state + "\n" + next + "\n" + diff.all();
            String outcome = "refused";
            if (isForbidden(state, next)) {
                assertThat(diff.admitted()).as(told).isFalse();
                outcome = "forbidden";
            } else if (diff.admitted()
                    && random.nextInt(3) == 0
                    && namesOf(next).containsAll(namesOf(state))) {
                argo.syncFailingChildren("root", objects(next));
                assertThat(argo.syncFailingChildren("root", objects(state)))
                        .as(told)
                        .isEmpty();
                argo.recover();
                outcome = "reverted";
            } else if (diff.admitted()) {
                assertThat(argo.sync("root", objects(next))).as(told).isEmpty();
                state = next;
                old = now;
                outcome = "synced";
            }
            outcomes.merge(outcome, 1, Integer::sum);
        }
    }

    private boolean isForbidden(Map<Integer, Child> old, Map<Integer, Child> next) {
        return next.values().stream().anyMatch(child -> {
            Child was = old.get(child.chart);
            return was != null && !charts.get(child.chart).allows(was.revision.resolved(), child.revision.resolved());
        });
    }

    private void edit(Map<Integer, Child> state) {
        int chart = random.nextInt(charts.size());
        Child was = state.get(chart);
        if (was != null && state.size() > 1 && random.nextInt(8) == 0) {
            state.remove(chart);
            state.replaceAll(
                    (key, c) -> c.needs == chart ? new Child(c.chart, c.generation, c.revision, c.wave, -1) : c);
            return;
        }
        Child from = was != null ? was : new Child(chart, ++copies, Revision.pinned(0), 0, -1);
        Revision revision = Revision.near(from.revision.resolved(), random);
        int needs = random.nextInt(charts.size());
        state.put(
                chart,
                new Child(
                        chart,
                        random.nextInt(4) == 0 ? ++copies : from.generation,
                        revision.wide() || revision.resolved() < 0 ? from.revision : revision,
                        random.nextInt(3) == 0 ? random.nextInt(3) : from.wave,
                        random.nextBoolean() && needs != chart && state.containsKey(needs) ? needs : from.needs));
    }

    private static String name(Child child) {
        return "app" + child.chart + "-" + child.generation;
    }

    private static List<String> namesOf(Map<Integer, Child> state) {
        return state.values().stream().map(SyncProgressTest::name).toList();
    }

    private List<Node> objects(Map<Integer, Child> state) {
        List<Node> objects = new ArrayList<>();
        for (Child child : state.values()) {
            Sample sample = Sample.of("argocd", name(child))
                    .to("{name: prod}")
                    .chart(charts.get(child.chart).name(), child.revision.text())
                    .release("release" + child.chart)
                    .marked(SwellMetadata.SYNC_WAVE, Integer.toString(child.wave))
                    .with("{metadata: {finalizers: [" + SwellMetadata.FINALIZER + "]}}");
            objects.add((child.needs < 0 ? sample : sample.needs(name(state.get(child.needs)))).object());
        }
        return objects;
    }

    private ScannedRepository read(Catalog catalog, Map<Integer, Child> state) {
        Path copy = folder.resolve("commit" + ++copies);
        Sample root = Sample.of("argocd", "root")
                .to("{name: in-cluster, namespace: argocd}")
                .with("{spec: {source: {path: apps, targetRevision: HEAD}}}");
        Specs.file(copy.resolve("root.yaml"), Yaml.write(root.object()));
        Specs.file(
                copy.resolve("apps/all.yaml"),
                objects(state).stream().map(Yaml::write).collect(Collectors.joining("---\n")));
        return new RepositoryReader(catalog).read(copy);
    }
}
