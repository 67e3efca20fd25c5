package dev.swell.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.catalog.Catalog;
import dev.swell.io.input.BadInput;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.version.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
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
            RetryingParent cluster = new RetryingParent(new InMemoryCluster(Catalog.builtIn()), random);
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
        // The two sides share their rules, so one verdict is also worked out here from upstream's documentation.
        if (jumps && chart.equals("crossplane") && rendered.code() == 0) {
            int lines = crossplaneLine(next) - crossplaneLine(old);
            assertThat(String.join("\n", denials).contains("in one step"))
                    .as("%s%nto%n%s", old, next)
                    .isEqualTo(lines > 1);
            Statistics.label("crossplane").collect(lines > 1);
        }
        Statistics.label("crossplane").coverage(seen -> seen.check(true).count(count -> count >= 1));
        Statistics.collect(outcome);
        Statistics.coverage(seen -> Stream.of("admitted", "stopped at render", "stopped at admission")
                .forEach(each -> seen.check(each).count(count -> count >= 3)));
    }

    /** Crossplane goes one minor at a time, and 2.0 follows 1.20. */
    private static int crossplaneLine(Mapping spec) {
        String[] parts = spec.at("components", "crossplane").text().split("\\.");
        return Integer.parseInt(parts[1]) + (parts[0].equals("2") ? 21 : 0);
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
}
