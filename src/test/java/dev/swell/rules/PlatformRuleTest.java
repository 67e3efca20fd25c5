package dev.swell.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.Specs;
import dev.swell.cluster.plan.Plan;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformRuleTest {
    private static String summary(Plan plan) {
        return Specs.summary(plan.findings().stream()
                .filter(finding -> finding.rule() == RuleId.PLATFORM)
                .toList());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            kubernetes: v1.35.1-gke.1396002 | karpenter | warning[platform] karpenter
            kubernetes: v1.35.0-eks-4f4795d | karpenter | ''
            kubernetes: v1.35.0+k3s1        | karpenter | ''
            platform: aks                   | karpenter | warning[platform] karpenter
            platform: eks                   | metallb   | warning[platform] metallb
            platform: bare-metal            | metallb   | ''
            platform: gke                   | reloader  | ''
            """)
    void aComponentIsReportedWhereItDoesNotWork(String place, String component, String expected) {
        assertThat(summary(Specs.plan(place + "\ncomponents: {" + component + ": true}")))
                .isEqualTo(expected);
    }

    @Test
    void anUnknownPlatformIsAMistake() {
        assertThatThrownBy(() -> Specs.plan("platform: amazon")).hasMessageContaining("bare-metal");
    }

    @Test
    void theNetworkPluginComesFirstFromEditionTwo() {
        String components = "components: {cilium: true, cert-manager: true, gateway-api: true}";
        Plan first = Specs.plan(components);
        assertThat(first.parts()).isNotEmpty().allMatch(part -> part.wave() == 0);
        assertThat(summary(first)).isEqualTo("warning[platform] cilium");

        Plan second = Specs.plan("edition: 2\n" + components);
        assertThat(Specs.part(second, "cilium").wave()).isZero();
        assertThat(Specs.part(second, "gateway-api").wave()).isZero();
        assertThat(Specs.part(second, "cert-manager").wave()).isEqualTo(5);
        assertThat(summary(second)).isEmpty();
    }

    @Test
    void whatTheNetworkPluginNeedsStaysBeforeItWithAWarning() {
        Plan plan = Specs.plan("edition: 2\ncomponents: {cilium: {dependsOn: [cert-manager]}, cert-manager: true}");
        assertThat(plan.refused()).isFalse();
        assertThat(summary(plan)).isEqualTo("warning[platform] cilium");
    }
}
