package dev.swell.cluster.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.argocd.SwellMetadata;
import dev.swell.catalog.Catalog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WavesTest {
    @TempDir
    Path folder;

    private static String chart(String name, String more) {
        return "  " + name + ": {chart: {repoURL: 'https://c.example', name: " + name + "}, version: 1.0.0, " + more
                + "}\n";
    }

    private static Map<String, Integer> waves(Plan plan) {
        return plan.parts().stream().collect(Collectors.toMap(PlannedComponent::name, PlannedComponent::wave));
    }

    private static String dependsOn(Plan plan, String name) {
        return Specs.part(plan, name)
                .application()
                .at("metadata", "annotations", SwellMetadata.DEPENDS_ON)
                .text();
    }

    @Test
    void diamond() {
        Plan plan = Specs.plan("components:\n" + chart("a", "") + chart("b", "dependsOn: [a]")
                + chart("c", "dependsOn: [a], wave: 12") + chart("d", "dependsOn: [b, c]"));
        assertThat(waves(plan)).isEqualTo(Map.of("a", 0, "b", 5, "c", 12, "d", 15));
        assertThat(dependsOn(plan, "d")).isEqualTo("acme-b,acme-c");
    }

    @Test
    void chainOfTwoThousand() {
        String body = IntStream.range(0, 2000)
                .mapToObj(i -> chart("c" + i, i == 1999 ? "" : "dependsOn: [c" + (i + 1) + "]"))
                .collect(Collectors.joining());
        assertThat(waves(Specs.plan("components:\n" + body)))
                .containsEntry("c1999", 0)
                .containsEntry("c0", 9995);
    }

    @Test
    void aDependantMovesUpOnlyIfItMust() {
        Map<String, Integer> before = waves(Specs.plan(Specs.AWS));
        Map<String, Integer> after = waves(Specs.plan(Specs.AWS + "components: {cert-manager: {wave: 42}}"));
        after.entrySet().removeIf(entry -> entry.getValue().equals(before.get(entry.getKey())));
        assertThat(after).isEqualTo(Map.of("cert-manager", 42, "cert-issuers", 45, "environment", 50));
    }

    @Test
    void companionsMoveTogetherAndDoNotWaitForEachOther() {
        Plan plan = Specs.plan(Specs.AWS + "components: {cert-manager: {wave: 70}}");
        assertThat(waves(plan))
                .containsEntry("actions-runner-controller", 75)
                .containsEntry("actions-runner-controller-components", 75);
        assertThat(dependsOn(plan, "actions-runner-controller-components"))
                .doesNotContain("acme-actions-runner-controller");
        assertThat(plan.refused()).isFalse();
    }

    @Test
    void droppingAComponentDropsItsCompanion() {
        assertThat(waves(Specs.plan(Specs.AWS + "components: {atlantis: false}")))
                .hasSize(20)
                .doesNotContainKeys("atlantis", "atlantis-components");
    }

    @Test
    void anAddedComponentFollowsTheConnectionAndWaitsForWhatIsBehindIt() {
        Plan plan = Specs.plan(Specs.AWS + "components: {metrics-server: true}");
        assertThat(waves(plan)).containsEntry("metrics-server", 25);
        assertThat(dependsOn(plan, "metrics-server")).isEqualTo("acme-infrastructure-bootstrap");
    }

    @Test
    void anExternalComponentIsNeitherRenderedNorWaitedFor() {
        Plan plan = Specs.plan(
                "components: {actions-runner-controller: {dependsOn: [cert-manager]}, cert-manager: {external: true}}");
        assertThat(waves(plan)).isEqualTo(Map.of("actions-runner-controller", 0));
        assertThat(dependsOn(plan, "actions-runner-controller")).isEmpty();
        assertThat(plan.refused()).isFalse();
    }

    @Test
    void theManifestsInAFolderMakeEdgesByThemselves() {
        Specs.file(
                folder.resolve("issuers/deep/a.yaml"),
                "{apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: {name: a}}");
        Specs.file(
                folder.resolve("crds/a.yaml"),
                "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: w}, spec: {group: w.example, names: {kind: W}, versions: [{name: v1, served: true}]}}");
        Specs.file(folder.resolve("widgets/a.yaml"), "{apiVersion: w.example/v1, kind: W, metadata: {name: a}}");
        Plan plan = Specs.plan(
                Specs.write(
                        folder,
                        "components: {cert-manager: {wave: 7}, issuers: {path: issuers}, crds: {path: crds}, widgets: {path: widgets}}"));
        assertThat(waves(plan)).isEqualTo(Map.of("cert-manager", 7, "issuers", 10, "crds", 0, "widgets", 5));
        assertThat(Specs.part(plan, "issuers")
                        .application()
                        .at("spec", "source")
                        .toString())
                .isEqualTo(
                        "{\"repoURL\":\"https://git.example/acme.git\",\"path\":\"acme/issuers\",\"targetRevision\":\"HEAD\",\"directory\":{\"recurse\":true}}");
        assertThat(Specs.part(plan, "crds")
                        .application()
                        .at("metadata", "annotations", SwellMetadata.SYNC_OPTIONS)
                        .text())
                .isEqualTo(SwellMetadata.CONFIRM);
    }

    @Test
    void aPatchCanAddAnEdgeOrSetTheWave() {
        Plan plan = Specs.plan(
                """
                components:
                  kube-prometheus-stack: {patch: {metadata: {annotations: {argocd.argoproj.io/sync-wave: 20}}}}
                  cert-manager: {patch: {spec: {source: {helm: {valuesObject: {prometheus: {servicemonitor: {enabled: true}}}}}}}}
                """);
        assertThat(waves(plan)).isEqualTo(Map.of("kube-prometheus-stack", 20, "cert-manager", 25));
    }

    @Test
    void nothingMayComeBeforeTheProjectThatSwellEmits() {
        String early = "components:\n" + chart("a", "wave: -1");
        assertThat(Specs.summary(Specs.plan(early).findings())).isEqualTo("error[order] a");
        assertThat(Specs.plan(early + "argocd: {project: mine}").findings()).isEmpty();
    }

    @Property(seed = "5", tries = 150)
    void onRandomGraphsEveryEdgeIsRespectedAndAnAdditionRenumbersNothing(@ForAll Random random) {
        List<Integer> names = new ArrayList<>(
                IntStream.range(0, 2 + random.nextInt(14)).boxed().toList());
        Collections.shuffle(names, random);
        Map<String, List<String>> edges = new LinkedHashMap<>();
        StringBuilder rows = new StringBuilder();
        StringBuilder components = new StringBuilder();
        for (int name : names) {
            List<String> needs = edges.keySet().stream()
                    .filter(earlier -> random.nextInt(3) == 0)
                    .toList();
            edges.put("c" + name, needs);
            components.append(
                    "c" + name + ": {chart: {repoURL: 'https://c.example', name: c" + name + "}, version: 1.0.0}\n");
            rows.append("c" + name + ": {dependsOn: " + needs
                    + (random.nextBoolean() ? ", wave: " + random.nextInt(40) : "") + "}, ");
        }
        Catalog catalog = Specs.catalog(Catalog.EMPTY, components + "Blueprint/b: {components: {" + rows + "}}");
        Plan plan = Specs.plan(catalog, "blueprint: b");
        Map<String, Integer> waves = waves(plan);
        assertThat(plan.findings()).isEmpty();
        edges.forEach((name, needs) ->
                needs.forEach(needed -> assertThat(waves.get(needed)).isLessThan(waves.get(name))));
        Plan grown = Specs.plan(catalog, "blueprint: b\ncomponents:\n" + chart("added", "dependsOn: [c0]"));
        assertThat(waves(grown)).containsAllEntriesOf(waves).containsEntry("added", waves.get("c0") / 5 * 5 + 5);
    }
}
