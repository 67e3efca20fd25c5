package dev.swell.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.change.diff.PlanDiff;
import dev.swell.cluster.plan.Plan;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MissingClassRuleTest {
    @TempDir
    Path folder;

    private Plan plan(String name, String components, String object) {
        Specs.file(folder.resolve(name + "/shop/all.yaml"), object);
        return Specs.plan(Specs.write(folder.resolve(name), "components: {shop: {path: shop}, " + components + "}"));
    }

    private static String summary(List<Finding> findings) {
        return Specs.summary(findings.stream()
                .filter(finding -> finding.rule() == RuleId.MISSING_CLASS)
                .toList());
    }

    private static String object(String api, String kind, String spec) {
        return "{apiVersion: %s, kind: %s, metadata: {name: web}, spec: %s}".formatted(api, kind, spec);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            ingress-nginx | networking.k8s.io/v1         | Ingress               | {ingressClassName: nginx}
            traefik       | cert-manager.io/v1           | Issuer                | {acme: {solvers: [{http01: {ingress: {class: traefik}}}]}}
            longhorn      | v1                           | PersistentVolumeClaim | {storageClassName: longhorn}
            longhorn      | apps/v1                      | StatefulSet           | {volumeClaimTemplates: [{spec: {storageClassName: longhorn}}]}
            envoy-gateway | gateway.networking.k8s.io/v1 | GatewayClass          | {controllerName: gateway.envoyproxy.io/gatewayclass-controller}
            """)
    void aClassThatGoesIsRefusedAndOneThatNeverWasWarns(String maker, String api, String kind, String spec) {
        Plan with = plan("with", maker + ": true", object(api, kind, spec));
        Plan without = plan("without", "reloader: true", object(api, kind, spec));

        assertThat(summary(with.findings())).isEmpty();
        assertThat(summary(without.findings())).isEqualTo("warning[missing-class] shop");
        assertThat(summary(PlanDiff.of(with, without).findings())).isEqualTo("error[missing-class] shop");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            nginx  | ingress-nginx: {external: true}                                                | ''
            nginx  | ingress-nginx: {values: {controller: {ingressClassResource: {name: inner}}}}   | warning[missing-class] shop
            inner  | ingress-nginx: {values: {controller: {ingressClassResource: {name: inner}}}}   | ''
            gce    | reloader: true                                                                 | ''
            nginx  | edge: {chart: {repoURL: 'https://f5.example', name: nginx-ingress}, version: 1.0.0} | ''
            """)
    void aStateWarnsOnlyOfAClassThatIsKnownToBeAbsent(String named, String components, String expected) {
        String ingress = object("networking.k8s.io/v1", "Ingress", "{ingressClassName: " + named + "}");
        assertThat(summary(plan("one", components, ingress).findings())).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            {ingress: {enabled: true, ingressClassName: nginx}}  | warning[missing-class] vault
            {ingress: {enabled: false, ingressClassName: nginx}} | ''
            {dataStorage: {storageClass: longhorn}}              | warning[missing-class] vault
            """)
    void helmValuesAreRead(String values, String expected) {
        Plan plan = Specs.plan("components: {vault: {values: {server: " + values + "}}}");
        assertThat(summary(plan.findings())).isEqualTo(expected);
    }
}
