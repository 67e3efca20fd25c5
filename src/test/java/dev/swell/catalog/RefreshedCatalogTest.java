package dev.swell.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.cluster.plan.Plan;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Yaml;
import java.util.List;
import org.junit.jupiter.api.Test;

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
}
