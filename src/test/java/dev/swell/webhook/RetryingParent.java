package dev.swell.webhook;

import dev.swell.argocd.Application;
import dev.swell.argocd.PluginParameters;
import dev.swell.argocd.SyncWave;
import dev.swell.io.yaml.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Argo CD syncing a parent's children into a cluster, wave by wave, with retries for as long as they get anywhere. */
final class RetryingParent {
    private final InMemoryCluster cluster;
    private final Random random;

    /** For each parent, the children that it has applied, by name. */
    private final Map<String, Map<String, Sample>> children = new HashMap<>();

    private boolean childrenFail;

    RetryingParent(InMemoryCluster cluster, Random random) {
        this.cluster = cluster;
        this.random = random;
        cluster.given(Sample.of("argocd", "root"));
    }

    /** Gives the denials that no retry gets past. */
    List<String> sync(String parent, List<Node> objects) {
        Map<String, Sample> had = children.computeIfAbsent(parent, name -> new TreeMap<>());
        Map<String, Sample> wanted = new TreeMap<>();
        objects.stream()
                .filter(Application::is)
                .map(object -> new Sample(object.asMapping()).under(parent))
                .forEach(child -> wanted.put(child.name(), child));
        Map<Integer, List<Sample>> waves = waves(had, wanted);
        List<Sample> pending =
                new ArrayList<>(waves.values().stream().flatMap(List::stream).toList());
        Sample self = cluster.stored("argocd/" + parent);
        for (List<Sample> wave : waves.values()) {
            while (!wave.isEmpty()) {
                Collections.shuffle(wave, random);
                List<String> denials = new ArrayList<>();
                int waiting = wave.size();
                for (Sample child : List.copyOf(wave)) {
                    cluster.given(self.outOfSync(pending.stream()));
                    List<String> denied = wanted.containsKey(child.name()) ? apply(child) : prune(child);
                    denials.addAll(denied);
                    if (denied.isEmpty()) {
                        wave.remove(child);
                        pending.remove(child);
                        had.compute(child.name(), (name, old) -> wanted.get(name));
                    }
                }
                if (wave.size() == waiting) {
                    return denials;
                }
            }
        }
        cluster.given(self);
        return List.of();
    }

    /** The same in an outage: each child that is applied fails to sync, and is Degraded. */
    List<String> syncFailingChildren(String parent, List<Node> objects) {
        childrenFail = true;
        return sync(parent, objects);
    }

    /** Ends the outage. */
    void recover() {
        childrenFail = false;
        children.values().forEach(family -> family.values().forEach(this::settle));
    }

    /** Argo CD prunes from the last wave to the first, in the turns of the waves that have something to prune. */
    private static Map<Integer, List<Sample>> waves(Map<String, Sample> had, Map<String, Sample> wanted) {
        TreeMap<Integer, List<Sample>> pruned = new TreeMap<>();
        had.values().stream().filter(child -> !wanted.containsKey(child.name())).forEach(child -> add(pruned, child));
        Map<Integer, List<Sample>> waves = new TreeMap<>();
        List.copyOf(pruned.keySet())
                .forEach(turn -> waves.put(turn, pruned.pollLastEntry().getValue()));
        wanted.values().stream()
                .filter(child -> !child.equals(had.get(child.name())))
                .forEach(child -> add(waves, child));
        return waves;
    }

    private static void add(Map<Integer, List<Sample>> waves, Sample child) {
        waves.computeIfAbsent(SyncWave.inSpec(child.object()), wave -> new ArrayList<>())
                .add(child);
    }

    private List<String> apply(Sample child) {
        GuardedCluster.Answer answer = cluster.applySpec(child);
        if (!answer.admitted()) {
            return List.of(answer.text());
        }
        List<String> denials = sync(
                child.name(),
                new Application(child.object())
                        .source()
                        .pluginParameters()
                        .json(PluginParameters.MANIFESTS)
                        .items());
        if (denials.isEmpty()) {
            settle(child);
        }
        return denials;
    }

    private void settle(Sample child) {
        Sample stored = cluster.stored(child.id());
        // The ranges that the tests write hold one release line, whose last patch is 1.
        String resolved = new Application(child.object())
                .source()
                .targetRevision()
                .text()
                .replaceFirst("^~(.*)\\.0$|^(.*)\\.x$", "$1$2.1")
                .replaceFirst("^=", "");
        cluster.given(childrenFail ? stored.compared("OutOfSync", "Degraded") : stored.syncedAt(resolved));
    }

    private List<String> prune(Sample child) {
        Sample stored = cluster.stored(child.id());
        GuardedCluster.Answer answer = cluster.review(stored, null);
        if (!answer.admitted()) {
            return List.of(answer.text());
        }
        cluster.given(stored.with("{metadata: {deletionTimestamp: now}}"));
        List<String> denials = sync(child.name(), List.of());
        if (denials.isEmpty()) {
            cluster.remove(child);
        }
        return denials;
    }
}
