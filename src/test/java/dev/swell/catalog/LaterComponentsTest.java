package dev.swell.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.render.ClusterObjects;
import dev.swell.io.yaml.Yaml;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A spec that was written before a component came into the catalog renders as it did. */
class LaterComponentsTest {
    private static final Catalog FIRST = Catalog.builtIn().firstEdition(false);

    static Stream<Component> laterCharts() {
        return Catalog.builtIn().components().stream()
                .filter(component -> component.content() instanceof ComponentSource.Chart
                        && FIRST.component(component.name()) == null);
    }

    @ParameterizedTest
    @MethodSource("laterCharts")
    void itsOwnChartOfThatNameAndAddressGetsNoneOfTheFacts(Component later) {
        ComponentSource.Chart chart = (ComponentSource.Chart) later.content();
        String fields = "chart: {repoURL: '%s', name: %s}, version: %s"
                .formatted(chart.repoUrl(), chart.name(), later.version());
        String others = "cert-manager: true, istio-base: true, istiod: true, ";
        assertUnchanged(Catalog.builtIn(), FIRST, "components: {" + others + later.name() + ": {" + fields + "}}");
        String own = later.name() + ": {" + fields + "}";
        assertUnchanged(
                Specs.catalog(Catalog.builtIn(), own),
                Specs.catalog(FIRST, own),
                "components: {" + others + later.name() + ": true}");
    }

    private static void assertUnchanged(Catalog now, Catalog before, String spec) {
        Plan plan = Specs.plan(now, spec);
        assertThat(plan.renders()).isTrue();
        assertThat(ClusterObjects.of(plan)).isEqualTo(ClusterObjects.of(Specs.plan(before, spec)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "vault: 0.29.1",
                "traefik: 37.4.0",
                "cilium: 1.18.0",
                "istio-base: 1.28.4, istiod: 1.28.4",
                "aws-load-balancer-controller: 1.8.0"
            })
    void aLaterAdvisoryWarnsAndIsNotRendered(String components) {
        Plan plan = Specs.plan("components: {" + components + "}");
        assertThat(plan.findings()).anyMatch(finding -> !finding.advisories().isEmpty());
        assertThat(Yaml.writeAll(ClusterObjects.of(plan))).doesNotContain("is affected by");
    }
}
