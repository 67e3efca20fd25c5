package dev.swell.cluster.spec;

import static dev.swell.cluster.spec.LayersTest.source;
import static dev.swell.cluster.spec.LayersTest.values;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Fleet;
import dev.swell.Specs;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.render.ClusterObjects;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Yaml;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LayerVariablesTest {
    @TempDir
    Path root;

    private Fleet fleet;

    @BeforeEach
    void aRepository() {
        fleet = Fleet.in(root);
    }

    @ParameterizedTest
    @ValueSource(strings = {"false", "null", "{values: {a: 5}}"})
    void anInputThatALayerReadsStaysKnownWhereTheValueIsReplaced(String over) {
        fleet.layer("base", "inputs: {size: 3}\ncomponents: {keda: true, reloader: {values: {a: '${inputs.size}'}}}");
        fleet.cluster("acme", "", "base", "inputs: {sise: 4}\ncomponents: {reloader: " + over + "}");
        assertThat(fleet.run("check").err().lines()).singleElement().asString().contains("unknown input 'sise'");
    }

    @Test
    void variablesAreFilledInLayersAndStayTextInAClustersOwnValues() {
        fleet.layer(
                "base",
                """
                kubernetes: v1.35.2
                inputs: {zone: "${labels.env}-a"}
                components:
                  reloader:
                    values:
                      name: ${cluster.name}
                      minor: v${cluster.kubernetesMinor}
                      team: ${labels.acme.example/team}
                      "${labels.env}": ${zone}
                      size: ${inputs.size}
                      kept: $${datasource}
                      replaced: ${labels.absent}
                """);
        Path cluster = fleet.cluster(
                "acme",
                "env: prod, acme.example/team: 7",
                "base",
                "inputs: {size: 3}\ncomponents: {reloader: {values: {replaced: '${cluster.name}', other: '${HOME}'}}}");
        assertThat(values(cluster))
                .isEqualTo(Yaml.parse("{name: acme, minor: v1.35, team: '7', prod: prod-a, size: 3,"
                        + " kept: '${datasource}', replaced: '${cluster.name}', other: '${HOME}'}"));
        assertThat(Specs.plan(cluster).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.message()).startsWith("${cluster.name} stays text");
            assertThat(finding.position().line()).isEqualTo(7);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "destination: {name: '${cluster.name}'}",
                "stage: '${labels.env}'",
                "components: {reloader: {sources: [{chart: {repoURL: 'https://charts.example', name: a}, version: 1.0.0,"
                        + " values: {a: '${labels.env}'}}]}}"
            })
    void aVariableAnywhereInAClustersOwnFileIsWarnedOf(String own) {
        fleet.layer("base", "kubernetes: '1.35'\ncomponents: {reloader: true}");
        Plan plan = Specs.plan(fleet.cluster("acme", "env: prod", "base", own));
        assertThat(ClusterObjects.of(plan).toString()).doesNotContain("stays text");
        assertThat(plan.findings()).singleElement().satisfies(finding -> assertThat(finding.message())
                .contains("} stays text"));
    }

    @Test
    void aStageThatAnInputsDefaultNamesHoldsVersionsBack() {
        fleet.file(
                "layers/catalog/own.yaml",
                "{apiVersion: swell.dev/v1alpha1, kind: Blueprint, metadata: {name: own},"
                        + " spec: {inputs: {ring: {default: prod}}, components: {reloader: {version: 2.1.0}}}}");
        fleet.layer("base", "catalogs: [catalog]\nblueprint: own\n" + Specs.GITOPS);
        fleet.layer("prod", "extends: [base.yaml]\nstage: {name: '${ring}', after: dev}");
        fleet.cluster("first", "", "base", "stage: dev");
        fleet.cluster("last", "", "prod", "");
        assertThat(fleet.run("generate").out()).contains("name: first", "name: last");
        fleet.commit();
        fleet.cluster("last", "", "prod", "components: {reloader: 2.2.0}");
        assertThat(fleet.run("diff", "HEAD").out()).contains("error", "rollout");
    }

    @Test
    void aVariableReadsTheDefaultOfADeclaredInput() {
        fleet.file(
                "layers/catalog/own.yaml",
                "{apiVersion: swell.dev/v1alpha1, kind: Blueprint, metadata: {name: own},"
                        + " spec: {inputs: {zone: {default: west}}, components: {reloader: {}}}}");
        fleet.layer("base", "catalogs: [catalog]\nblueprint: own\ncomponents: {reloader: {values: {zone: '${zone}'}}}");
        assertThat(values(fleet.cluster("acme", "", "base", ""))).isEqualTo(Mapping.of("zone", "west"));
    }

    @Test
    void upgradePinsAVersionThatCameFromAnInput() {
        fleet.layer("base", "kubernetes: '1.35'\ncomponents: {reloader: '${inputs.wanted}'}");
        fleet.layer("dev", "extends: [base.yaml]\nstage: dev\ninputs: {wanted: 2.1.0}");
        Path cluster = fleet.cluster("acme", "", "dev", "");
        Specs.Result upgrade = fleet.run("upgrade", "--to", "reloader=2.2.0", "--write");
        assertThat(upgrade.code()).as(upgrade.err()).isZero();
        assertThat(source(cluster, "reloader").get("targetRevision").text()).isEqualTo("2.2.0");
    }
}
