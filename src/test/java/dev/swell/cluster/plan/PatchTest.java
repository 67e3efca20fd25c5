package dev.swell.cluster.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.argocd.SwellMetadata;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatchTest {
    private static Node patched(String patch) {
        return Specs.part(Specs.plan("components: {reloader: {patch: " + patch + "}}"), "reloader")
                .application();
    }

    @Test
    void whatArgoCdTakesAsTextKeepsItsText() {
        Node spec = patched(
                        """
                        {spec: {info: [{name: a, value: ""}],
                          source: {helm: {kubeVersion: 1.31, parameters: [{name: a, value: false}, {name: b, value: 3}]}},
                          syncPolicy: {managedNamespaceMetadata: {labels: {injected: false}}}}}""")
                .get("spec");
        assertThat(spec.get("info").items().get(0)).isEqualTo(Yaml.parse("{name: a, value: ''}"));
        assertThat(spec.at("source", "helm", "kubeVersion")).isEqualTo(Yaml.parse("'1.31'"));
        assertThat(spec.at("source", "helm", "parameters"))
                .isEqualTo(Yaml.parse("[{name: a, value: 'false'}, {name: b, value: '3'}]"));
        assertThat(spec.at("syncPolicy", "managedNamespaceMetadata", "labels"))
                .isEqualTo(Yaml.parse("injected: 'false'"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{spec: {destination: {name: edge}}} | one of a name and a server",
                "{spec: null}                        | one of a name and a server",
                "{spec: {source: podinfo}}           | has 'podinfo' as spec.source",
                "{spec: {ignoreDifferences: {a: b}}} | has a mapping as spec.ignoreDifferences",
                "{metadata: {labels: [a]}}           | has a list as metadata.labels",
                "{metadata: {name: a..b}}            | the invalid name 'a..b'"
            })
    void anApplicationThatCouldNotWorkStillOpensAndWarns(String patch, String message) {
        Plan plan = Specs.plan("components: {reloader: {patch: " + patch + "}}");
        assertThat(plan.renders()).isTrue();
        assertThat(plan.findings())
                .anyMatch(finding -> finding.message().contains(message)
                        && finding.position().line() == 5);
    }

    @Test
    void aDestinationCanBeReplaced() {
        assertThat(patched("{spec: {destination: {name: edge, server: null}}}").at("spec", "destination"))
                .isEqualTo(Yaml.parse("{name: edge, namespace: reloader}"));
    }

    @Test
    void linksFollowAnApplicationIntoAnotherNamespace() {
        Plan plan = Specs.plan(
                """
                components:
                  cert-manager: {dependsOn: [reloader], patch: {metadata: {namespace: apps}}}
                  actions-runner-controller: true
                  reloader: true
                """);
        assertThat(plan.refused()).isFalse();
        assertThat(plan.parts())
                .extracting(part -> part.application()
                        .at("metadata", "annotations", SwellMetadata.DEPENDS_ON)
                        .text())
                .containsExactly("", "argocd/acme-reloader", "apps/acme-cert-manager");
    }
}
