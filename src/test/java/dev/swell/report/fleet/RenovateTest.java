package dev.swell.report.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Fleet;
import dev.swell.Specs;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import dev.swell.testing.Text;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What needs no Renovate. {@code RenovateLab} runs the real one. */
class RenovateTest {
    private Fleet fleet;

    @BeforeEach
    void twoStages(@TempDir Path root) {
        fleet = Fleet.in(root);
        fleet.layer("base", Fleet.GITOPS + "components: {reloader: 2.2.16}");
        fleet.layer("dev", "extends: [base.yaml]\nstage: dev\ncomponents: {cert-manager: v1.20.3}");
        fleet.layer(
                "prod", "extends: [base.yaml]\nstage: {name: prod, after: dev}\ncomponents: {cert-manager: v1.20.3}");
        fleet.cluster("dev-a", "", "dev", "");
        fleet.cluster("prod-a", "", "prod", "");
    }

    private static List<Node> rules(Specs.Result result) {
        assertThat(result.code()).as(result.err()).isZero();
        return Json.read(result.out(), "stdout").get("packageRules").items();
    }

    private static Node manager(Specs.Result result) {
        assertThat(result.code()).as(result.err()).isZero();
        return Json.read(result.out(), "stdout").get("customManagers").items().get(0);
    }

    private static String chart(String name) {
        return "chart: {repoURL: 'https://charts.example', name: " + name + "}";
    }

    private static List<String> enabled(Specs.Result result) {
        return rules(result).stream()
                .filter(rule -> rule.get("enabled").truthy())
                .map(rule -> rule.get("matchFileNames").texts() + " "
                        + rule.get("matchDepNames").texts())
                .toList();
    }

    @Test
    void twoSourcesOfOneChartKeepToTheFirstStageAndDriftApart() {
        String body =
                "components: {reloader: {sources: [{%1$s, version: %2$s, releaseName: a}, {%1$s, version: 1.0.0, releaseName: b}]}}";
        fleet.cluster("dev-a", "", "dev", body.formatted(chart("extras"), "2.0.0"));
        fleet.cluster("prod-a", "", "prod", body.formatted(chart("extras"), "1.0.0"));
        assertThat(enabled(fleet.run("renovate")))
                .filteredOn(rule -> rule.contains("extras"))
                .containsExactly("[clusters/dev-a/swell.yaml] [reloader/extras]");
        assertThat(fleet.json("report").get("rows").items())
                .filteredOn(row -> row.get("cluster").text().equals("prod-a")
                        && row.get("component").text().startsWith("reloader/"))
                .map(row -> row.get("component").text() + " "
                        + row.at("drift", "status").text())
                .containsExactlyInAnyOrder("reloader/a behind", "reloader/b none");
    }

    @Test
    void aPinThatReachesALaterStageIsLeftAloneWithAWarning() {
        Specs.Result result = fleet.run("renovate");
        assertThat(enabled(result)).containsExactly("[layers/dev.yaml] [cert-manager]");
        assertThat(result.err())
                .startsWith("layers/base.yaml:5: warning: reloader is left alone: this version also reaches prod;")
                .hasLineCount(1);
    }

    @Test
    void aClusterOutsideThePathStillHoldsItsLayerBack() {
        assertThat(enabled(Specs.run("renovate", fleet.root().resolve("clusters/dev-a"))))
                .containsExactly("[layers/dev.yaml] [cert-manager]");
    }

    @Test
    void aPinLeadsWhereverNoStageComesBeforeIt() {
        fleet.cluster("prod-a", "", "prod", "components: {reloader: 2.2.15, metrics-server: 3.13.1}");
        assertThat(enabled(fleet.run("renovate")))
                .containsExactly(
                        "[clusters/prod-a/swell.yaml] [metrics-server]",
                        "[layers/base.yaml] [reloader]",
                        "[layers/dev.yaml] [cert-manager]");
    }

    @Test
    void theConfigurationOutlastsAnUpdate() {
        String before = fleet.run("renovate").out();
        fleet.replace("layers/dev.yaml", "v1.20.3", "v1.21.1");
        assertThat(fleet.run("renovate").out()).isEqualTo(before);
    }

    @Test
    void noPinTakesADigest() {
        Node everyPin = rules(fleet.run("renovate")).get(0);
        assertThat(everyPin.get("matchDepNames").isPresent()).isFalse();
        assertThat(everyPin.get("pinDigests").text()).isEqualTo("false");
    }

    @Test
    void theQueryHoldsNothingThatRenovateTakesForATemplate() {
        assertThat(manager(fleet.run("renovate")).get("matchStrings").texts())
                .singleElement()
                .asString()
                .doesNotContain("{{", "}}");
    }

    @Test
    void differentChartsThatShareAnAnchorAreLeftAlone() {
        fleet.cluster(
                "dev-a",
                "",
                "dev",
                "components:\n  shop: {%s, version: &v 6.0.0}\n  blog: {%s, version: *v}\n  wiki: {%s, version: 6.0.0}"
                        .formatted(chart("shop"), chart("blog"), chart("wiki")));
        Specs.Result result = fleet.run("renovate");
        assertThat(enabled(result))
                .containsExactly("[clusters/dev-a/swell.yaml] [wiki]", "[layers/dev.yaml] [cert-manager]");
        assertThat(result.err())
                .contains("shop is left alone: a pin that must not move with it shares its anchor")
                .contains("blog is left alone: a pin that must not move with it shares its anchor");
    }

    @Test
    void anAnchorTakesNoVersionPastTheStageAhead() {
        fleet.cluster("dev-a", "", "dev", "components: {shop: {" + chart("web") + ", version: 6.0.0}}");
        fleet.cluster(
                "prod-a", "", "prod", "components: {shop: &web {" + chart("web") + ", version: 6.0.0}, blog: *web}");
        Specs.Result result = fleet.run("renovate");
        assertThat(enabled(result))
                .containsExactly("[clusters/dev-a/swell.yaml] [shop]", "[layers/dev.yaml] [cert-manager]");
        assertThat(result.err()).contains("blog is left alone: a pin that must not move with it");
    }

    @Test
    void oneChartOrTiedVersionsMayShareAnAnchor() {
        fleet.cluster(
                "dev-a",
                "",
                "dev",
                "components: {a: &web {" + chart("web")
                        + ", version: 6.0.0}, b: *web, karpenter: &v 1.8.0, karpenter-crd: *v}");
        assertThat(enabled(fleet.run("renovate")))
                .contains("[clusters/dev-a/swell.yaml] [a, b, karpenter, karpenter-crd]");
    }

    @Test
    void aSourcesVersionFromAVariableIsNamed() {
        fleet.layer(
                "dev",
                """
                extends: [base.yaml]
                stage: dev
                inputs: {v: 1.0.0, more: [{%2$s, version: 1.0.0}]}
                components:
                  shop: {%1$s, version: 6.0.0, sources: [{%2$s, version: '${v}'}]}
                  blog: {%1$s, version: 6.0.0, sources: '${more}'}
                """
                        .formatted(chart("web"), chart("boards")));
        Specs.Result result = fleet.run("renovate");
        assertThat(enabled(result)).contains("[layers/dev.yaml] [blog, shop]");
        assertThat(result.err())
                .contains("shop/boards is left alone: its version comes from a variable")
                .contains("blog/boards is left alone: its version comes from a variable");
    }

    @Test
    void aSpecThatNoGlobMatchesIsNamed() {
        Path spec =
                fleet.file("edge-swell.yaml", Specs.HEAD + (Specs.GITOPS + "components: {reloader: 2.2.16}").indent(2));
        assertThat(manager(Specs.run("renovate", spec))
                        .get("managerFilePatterns")
                        .texts())
                .containsExactly("**/swell.yaml", "**/*.swell.yaml", "edge-swell.yaml");
    }

    @Test
    void aVersionFromAVariableIsNamed() {
        fleet.layer("dev", "stage: dev\ninputs: {v: v1.20.3}\ncomponents: {cert-manager: '${v}'}");
        assertThat(fleet.run("renovate").err())
                .contains("layers/dev.yaml:6: warning: cert-manager is left alone: its version comes from a variable");
    }

    @Test
    void aVariableThatOnlySwitchesAComponentOnHidesNoPin() {
        fleet.layer("switches", "components: {cert-manager: '${labels.certs}'}");
        fleet.cluster("dev-a", "certs: true", "dev switches", "");
        assertThat(enabled(fleet.run("renovate"))).containsExactly("[layers/dev.yaml] [cert-manager]");
    }

    @Test
    void aStageAheadThatDoesNotExistIsAnError() {
        fleet.replace("layers/prod.yaml", "after: dev", "after: dve");
        Specs.Result result = fleet.run("renovate");
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("layers/prod.yaml:5", "'dve'");
    }

    @Test
    void theBlueprintsPinsHaveTheirRepositories() {
        fleet.file(
                "clusters/aws/swell.yaml",
                Text.read(Path.of("examples/aws-management/swell.yaml")).replace("clusters/acme", "clusters/aws")
                        + "  components: {provider-terraform: v0.18.0}\n");
        fleet.cluster("dev-a", "", "dev", "components: {gateway-api: v1.4.0, karpenter: 1.8.0, karpenter-crd: 1.8.0}");
        List<Node> rules = rules(fleet.run("renovate"));
        assertThat(rules.stream()
                        .map(rule -> rule.get("overrideDatasource").text() + " "
                                + rule.get("overridePackageName").text()))
                .contains(
                        "docker xpkg.upbound.io/upbound/provider-terraform",
                        "docker public.ecr.aws/karpenter/karpenter",
                        "git-tags https://github.com/kubernetes-sigs/gateway-api");
        assertThat(rules.stream().map(rule -> rule.get("groupName").text())).contains("karpenter and karpenter-crd");
    }

    @Test
    void aSpecThatTheSettingsExcludeNeitherHasPinsNorHoldsALayerBack() {
        Specs.Result before = fleet.run("renovate");
        fleet.file(".swellrc.yaml", "exclude: [clusters/sample]");
        fleet.cluster("sample", "", "dev", "stage: {name: late, after: dev}\ncomponents: {keda: 2.16.0}");
        assertThat(fleet.run("renovate")).isEqualTo(before);
    }
}
