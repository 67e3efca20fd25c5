package dev.swell.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.render.ClusterObjects;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.version.Version;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class EditionsTest {
    private static final String RACK =
            "edition: 2\nkubernetes: 1.35\nblueprint: bare-metal\ninputs: {domain: a.example, loadBalancerAddresses: [192.0.2.0/28], ";

    static Stream<String> blueprints() {
        return Stream.concat(
                Stream.of(""), Catalog.builtIn().blueprints().stream().map(Blueprint::name));
    }

    private static String objects(Plan plan, String row) {
        return Json.write(Node.of(Specs.part(plan, row).objects()));
    }

    @ParameterizedTest
    @MethodSource("blueprints")
    void whatInitWritesHasNoWarning(String blueprint, @TempDir Path folder) {
        Specs.run("init", folder.resolve("shop"), "--blueprint=" + blueprint);
        Specs.Result result = Specs.run("check", folder.resolve("shop"), "--strict");
        assertThat(result.code()).as(result.out() + result.err()).isZero();
    }

    @Test
    void noDefaultVersionIsPastItsEndOfLife() {
        Catalog catalog = Catalog.builtIn();
        Stream<List<String>> pinned = catalog.blueprints().stream()
                .flatMap(blueprint -> blueprint.rows().stream())
                .map(row -> List.of(row.component(), row.version()));
        Stream<List<String>> own = catalog.components().stream().map(one -> List.of(one.name(), one.version()));

        assertThat(Stream.concat(pinned, own).filter(pin -> !pin.get(1).isEmpty()))
                .hasSizeGreaterThan(50)
                .allSatisfy(pin -> {
                    Facts facts = catalog.component(pin.get(0)).facts();
                    Release release = facts.release(Version.parse(pin.get(1)));
                    assertThat(release == null
                                    || release.eol() == null
                                    || !release.eol().isBefore(facts.asOf()))
                            .as("%s", pin)
                            .isTrue();
                });
    }

    @Test
    void editionOneIsWarnedOfEachUnsafeDefaultAndRendersNoneOfIt() {
        Plan plan = Specs.plan(Specs.AWS);
        List<Finding> unsafe = plan.findings().stream()
                .filter(finding -> finding.rule() == RuleId.VALUES)
                .toList();

        assertThat(unsafe)
                .map(Finding::component)
                .containsExactlyInAnyOrder(
                        "actions-runner-controller-components",
                        "cluster-secret-store",
                        "crossplane-components",
                        "infrastructure",
                        "infrastructure");
        assertThat(ClusterObjects.of(plan).toString()).doesNotContain("Swell warning: values");
    }

    @Test
    void editionTwoIsSafeByDefault() {
        Plan plan = Specs.plan("edition: 2\n" + Specs.AWS);

        assertThat(plan.findings()).noneMatch(finding -> finding.rule() == RuleId.VALUES);
        assertThat(objects(plan, "infrastructure"))
                .contains("\"network_policy\":true", "\"pin_addons\":true", "\"bound_fleet\":true");
        assertThat(objects(plan, "crossplane-components")).contains("\"network_policy\":true", "\"pin_addons\":true");
        assertThat(objects(plan, "actions-runner-controller-components"))
                .contains("\"dockerEnabled\":false", "NetworkPolicy");
        assertThat(objects(plan, "cluster-secret-store")).contains("[\"argocd\",\"atlantis\",\"github-runner\"]");
        assertThat(plan.parts()).noneMatch(part -> part.name().equals("ingress-nginx"));
    }

    @ParameterizedTest
    @CsvSource({
        "'atlantis: false'",
        "'argocd: false, registry: false'",
        "'shared-gateway: false'",
        "'shared-gateway: false, envoy-gateway: false, envoy-gateway-crds: false, ingress-nginx: true'",
        "'cert-manager: v1.14.4'",
        "'gateway-api: true'"
    })
    void anAddOnOfEditionTwoCanBeChanged(String components) {
        Plan plan = Specs.plan("edition: 2\n" + Specs.AWS + "components: {" + components + "}");
        assertThat(plan.findings()).noneMatch(finding -> finding.error() || finding.rule() == RuleId.MISSING_CLASS);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            storageReplicas: 1                              | private-ca             | true  | isCA
            email: a@a.example                              | letsencrypt-production | false | gatewayHTTPRoute
            email: a@a.example, dns01: {cloudflare: {a: b}} | letsencrypt-production | true  | cloudflare
            """)
    void onBareMetalAWildcardIsAskedOnlyOfAnIssuerThatCanSignIt(
            String inputs, String issuer, boolean wildcard, String solver) {
        Plan plan = Specs.plan(RACK + inputs + "}");

        assertThat(plan.findings()).isEmpty();
        assertThat(objects(plan, "shared-gateway")).contains("\"name\":\"" + issuer);
        assertThat(objects(plan, "shared-gateway").contains("*.a.example")).isEqualTo(wildcard);
        assertThat(objects(plan, issuer.equals("private-ca") ? issuer : "cert-issuers"))
                .contains(solver)
                .doesNotContain("nginx");
    }

    @Test
    void theCatalogShowsClassesAndPlatforms() {
        assertThat(Specs.run("catalog", "aws-load-balancer-controller").out()).contains("IngressClass alb", "only AWS");
    }

    @Test
    void anOwnChartThatTheCatalogLaterLearntRendersAsBefore() {
        String own =
                "components: {metallb: {chart: {repoURL: 'https://metallb.github.io/metallb', name: metallb}, version: 0.16.1}}";

        assertThat(Specs.part(Specs.plan(own), "metallb").application().toString())
                .doesNotContain("metallb-system", "Prune=confirm", "swell.dev/edition");
        assertThat(Specs.part(Specs.plan("edition: 2\n" + own), "metallb")
                        .application()
                        .toString())
                .contains("metallb-system");
    }
}
