package dev.swell.rules;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A spec | findings | a text that they hold. */
class KubernetesVersionRuleTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            kubernetes: "1.29", components: {op: true} | error[kubernetes-version] op | requires >=1.30.2-0
            kubernetes: "1.30", components: {op: true} | |
            kubernetes: v1.30.1-eks-4f4795d, components: {op: true} | error[kubernetes-version] op |
            kubernetes: v1.30.2+k3s1, components: {op: true} | |
            kubernetes: "1.31", components: {op: 1.1.0} | warning[kubernetes-version] op | upstream supports 1.28-1.30
            kubernetes: v1.30.9, components: {op: 1.1.0} | |
            kubernetes: "1.36", components: {op: 2.0.0} | error[kubernetes-version] op | needs Kubernetes <1.36
            """)
    void judges(String spec, String findings, String mention) {
        Toys.expect(Toys.plan(spec).findings(), findings, mention);
    }
}
