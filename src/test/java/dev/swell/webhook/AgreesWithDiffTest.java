package dev.swell.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.argocd.Application;
import dev.swell.argocd.PluginParameters;
import dev.swell.argocd.SyncWave;
import dev.swell.catalog.Catalog;
import dev.swell.io.input.BadInput;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.rules.Finding;
import dev.swell.rules.inventory.ClusterFacts;
import dev.swell.version.Version;
import dev.swell.webhook.admission.AdmissionRequest;
import dev.swell.webhook.admission.AdmissionVerdict;
import dev.swell.webhook.admission.RequestInventory;
import dev.swell.webhook.cache.AdmissionPolicy;
import dev.swell.webhook.cache.ApplicationCache;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import net.jqwik.api.statistics.Statistics;

/**
 * Random commits to specs of the built-in catalog. {@code swell diff} judges each; then what {@code swell generate}
 * prints is synced as Argo CD would, and every write goes to the webhook's verdict as an AdmissionReview.
 */
class AgreesWithDiffTest {
    private static final List<String> CHARTS = List.of(
            "cert-manager",
            "crossplane",
            "external-secrets-operator",
            "kube-prometheus-stack",
            "ingress-nginx",
            "external-dns",
            "reloader",
            "argocd",
            "kyverno",
            "istio-base",
            "istiod",
            "cilium");
    private static final List<String> OWN = List.of("one", "two", "three");

    private Path folder;

    @BeforeProperty
    void folder() throws IOException {
        folder = Files.createTempDirectory("swell-property");
    }

    @AfterProperty
    void remove() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }

    @Property(seed = "4", tries = 60, shrinking = ShrinkingMode.OFF)
    void whatDiffPassesIsAdmittedAndWhatItRefusesIsStopped(@ForAll Random random) {
        Mapping old = Yaml.parse(random.nextBoolean() ? Specs.AWS : "kubernetes: '1.32'")
                .asMapping();
        for (int i = 0; i < 6; i++) {
            Mapping changed = changed(old, random);
            old = renders(changed) ? changed : old;
        }
        // Only a version that jumps can pass the render and fail at admission, and chance alone seldom makes one.
        String chart = pick(CHARTS.subList(0, 3), random);
        Mapping pinned = old.with(List.of("components", chart), version(chart, random));
        boolean jumps = random.nextInt(3) == 0 && renders(pinned);
        old = jumps ? pinned : old;
        Mapping next = jumps ? old.with(List.of("components", chart), version(chart, random)) : old;
        for (int i = jumps ? 0 : 1 + random.nextInt(3); i > 0; i--) {
            next = changed(next, random);
        }
        Specs.Result diff = Specs.run("diff", write("old", old), write("new", next));
        Specs.Result rendered = Specs.run("generate", folder.resolve("new"));
        String outcome = "stopped at render";
        List<String> denials = List.of();
        if (rendered.code() == 0) {
            Cluster cluster = new Cluster(random);
            assertThat(cluster.sync(
                            "root", Specs.run("generate", folder.resolve("old")).objects()))
                    .as("installing %s", old)
                    .isEmpty();
            denials = cluster.sync("root", rendered.objects());
            outcome = denials.isEmpty() ? "admitted" : "stopped at admission";
        }
        assertThat(outcome.equals("admitted"))
                .as("%s%nto%n%s%nis %s %s, and diff says:%n%s", old, next, outcome, denials, diff)
                .isEqualTo(diff.code() == 0);
        Statistics.collect(outcome);
        Statistics.coverage(seen -> Stream.of("admitted", "stopped at render", "stopped at admission")
                .forEach(each -> seen.check(each).count(count -> count >= 3)));
    }

    private static boolean renders(Mapping spec) {
        try {
            return !Specs.plan(Yaml.write(spec)).refused();
        } catch (BadInput unreadable) {
            return false;
        }
    }

    private Path write(String name, Mapping spec) {
        return Specs.write(folder.resolve(name), Yaml.write(spec)).getParent();
    }

    private static Mapping changed(Mapping spec, Random random) {
        List<String> present = List.copyOf(spec.get("components").entries().keySet());
        String name = pick(present.isEmpty() || random.nextBoolean() ? CHARTS : present, random);
        Mapping choice = spec.at("components", name).asMapping();
        List<String> at = List.of("components", name);
        return switch (random.nextInt(12)) {
            case 0 -> spec.with("kubernetes", "1." + (30 + random.nextInt(5)));
            case 1 -> spec.with(at, false);
            case 2 -> spec.with(at, choice.with("wave", 5 * random.nextInt(20)));
            case 3 -> spec.with(at, choice.with("applicationName", name + "-" + random.nextInt(3)));
            case 4, 5 ->
                spec.with(
                        List.of("components", pick(OWN, random)),
                        Yaml.parse("{chart: {repoURL: 'https://c.example', name: x}, version: 1.%d.0, dependsOn: [%s]}"
                                .formatted(random.nextInt(3), random.nextInt(4) == 0 ? "" : name)));
            case 6 -> withoutAnyNeedOf(spec, name);
            default -> OWN.contains(name) ? spec : spec.with(at, choice.with("version", version(name, random)));
        };
    }

    /** One commit drops a component and its dependants' need of it. */
    private static Mapping withoutAnyNeedOf(Mapping spec, String name) {
        Mapping result = spec.with(List.of("components", name), false);
        for (String own : OWN) {
            if (result.at("components", own, "dependsOn").texts().contains(name)) {
                result = result.with(List.of("components", own, "dependsOn"), Node.ABSENT);
            }
        }
        return result;
    }

    private static String version(String name, Random random) {
        List<Version> all = Catalog.builtIn().component(name).facts().latest();
        return pick(all.subList(Math.max(0, all.size() - 8), all.size()), random)
                .text();
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** The API server's Applications, and Argo CD syncing a parent's children into it. */
    private static final class Cluster {
        private final ApplicationCache cache =
                new ApplicationCache(Catalog.builtIn(), AdmissionPolicy.STANDARD, () -> ClusterFacts.UNKNOWN);
        private final Map<String, Sample> live = new HashMap<>(Map.of("root", Sample.of("argocd", "root")));
        private final Map<String, Map<String, Sample>> children = new HashMap<>();
        private final Random random;

        Cluster(Random random) {
            this.random = random;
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
            List<Sample> pending = new ArrayList<>(
                    waves.values().stream().flatMap(List::stream).toList());
            for (List<Sample> wave : waves.values()) {
                while (!wave.isEmpty()) {
                    Collections.shuffle(wave, random);
                    List<String> denials = new ArrayList<>();
                    int waiting = wave.size();
                    for (Sample child : List.copyOf(wave)) {
                        cache.put(live.get(parent).outOfSync(pending.stream()).object());
                        List<String> denied = apply(child.name(), wanted.get(child.name()));
                        denials.addAll(denied);
                        if (denied.isEmpty()) {
                            wave.remove(child);
                            pending.remove(child);
                        }
                    }
                    if (wave.size() == waiting) {
                        return denials;
                    }
                }
            }
            cache.put(live.get(parent).object());
            children.put(parent, wanted);
            return List.of();
        }

        /** What is pruned swaps its waves, first with last. */
        private static Map<Integer, List<Sample>> waves(Map<String, Sample> had, Map<String, Sample> wanted) {
            Map<Integer, List<Sample>> waves = new TreeMap<>();
            List<Sample> pruned = had.values().stream()
                    .filter(child -> !wanted.containsKey(child.name()))
                    .toList();
            List<Integer> numbers = pruned.stream()
                    .map(child -> SyncWave.inSpec(child.object()))
                    .distinct()
                    .sorted()
                    .toList();
            for (Sample child : pruned) {
                int wave = numbers.get(numbers.size() - 1 - numbers.indexOf(SyncWave.inSpec(child.object())));
                waves.computeIfAbsent(wave, w -> new ArrayList<>()).add(child);
            }
            wanted.values().stream()
                    .filter(child -> !child.equals(had.get(child.name())))
                    .forEach(child -> waves.computeIfAbsent(SyncWave.inSpec(child.object()), w -> new ArrayList<>())
                            .add(child));
            return waves;
        }

        private List<String> apply(String name, Sample wanted) {
            Sample before = live.get(name);
            Node status = before == null ? Node.ABSENT : before.object().get("status");
            Sample after = wanted == null ? null : new Sample(wanted.object().with("status", status));
            byte[] body = Sample.review(before, after, false).getBytes(StandardCharsets.UTF_8);
            AdmissionRequest review = AdmissionRequest.read(body);
            List<Finding> findings = review.matters() ? new RequestInventory(cache, review).findings() : List.of();
            if (Finding.refuses(findings)) {
                return List.of(new AdmissionVerdict(false, findings, List.of()).message());
            }
            live.put(name, Objects.requireNonNullElse(after, before));
            if (after == null) {
                live.put(name, before.with("{metadata: {deletionTimestamp: now}}"));
            }
            String nested = after == null
                    ? ""
                    : Application.of(after.object()).source().pluginParameters().get(PluginParameters.MANIFESTS);
            List<String> denials = sync(
                    name, nested.isEmpty() ? List.of() : Json.read(nested, name).items());
            if (denials.isEmpty() && after == null) {
                cache.remove(live.remove(name).id());
            } else if (denials.isEmpty()) {
                live.put(name, after.synced());
                cache.put(live.get(name).object());
            }
            return denials;
        }
    }
}
