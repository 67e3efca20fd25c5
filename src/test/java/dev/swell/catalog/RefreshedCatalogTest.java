package dev.swell.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.cluster.render.ClusterObjects;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a refresh adds to the built-in catalog. */
class RefreshedCatalogTest {
    @Test
    void aNewReleaseIsJudgedButStopsNoOlderSpecInThePlugin() {
        Mapping rows = Yaml.parse("releases: [{from: 99.0.0, kubeVersion: '>=1.99.0', edition: 2}]")
                .asMapping();
        Catalog refreshed = Catalog.builtIn()
                .firstEdition(false)
                .refreshedBy(List.of(
                        new CatalogFile(false, "keda", rows, Position.NONE),
                        new CatalogFile(false, "loki", rows, Position.NONE)));
        assertThat(refreshed.component("loki")).isNull();
        Plan plan = Specs.plan(refreshed, "kubernetes: '1.35'\ncomponents: {keda: 99.0.0}");
        assertThat(plan.refused()).isTrue();
        assertThat(plan.renders()).isTrue();
    }

    @Test
    void aComponentsOwnFileHoldsItsNewKindsBackToo() {
        assertThat(Catalog.builtIn().providers("csi.ceph.io")).isEmpty();
        assertThat(Catalog.builtIn().component("rook-ceph").facts().notes())
                .anyMatch(note -> note.text().contains("csi.ceph.io/v1"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aNewKindChangesNoSpecThatUsesItAlready(int edition, @TempDir Path folder) {
        Specs.file(folder.resolve("own/a.yaml"), "{apiVersion: keda.sh/v9, kind: Novelty, metadata: {name: a}}");
        Path spec = Specs.write(folder, "edition: " + edition + "\ncomponents: {keda: true, own: {path: own}}");
        Mapping facts = Yaml.parse("provides: [{api: keda.sh/v9, kinds: [Novelty, ScaledObject], edition: 3}]")
                .asMapping();
        Catalog before = edition == 1 ? Catalog.builtIn().firstEdition(false) : Catalog.builtIn();
        Catalog after = ComingEdition.refreshed(before, List.of(new CatalogFile(false, "keda", facts, Position.NONE)));
        Function<Catalog, Object> objects =
                catalog -> ClusterObjects.of(new Planner(catalog, SpecEnvironment.local(folder)).plan(spec));
        assertThat(objects.apply(after)).isEqualTo(objects.apply(before));
        Facts keda = after.component("keda").facts();
        assertThat(keda.notes()).anyMatch(note -> note.text().contains("Novelty (keda.sh/v9)"));
        assertThat(keda.provides()).anyMatch(fact -> fact.covers(Api.of("keda.sh/v9", "ScaledObject")));
    }
}
