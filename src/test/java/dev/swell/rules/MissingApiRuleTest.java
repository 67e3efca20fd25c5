package dev.swell.rules;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A spec | findings | a text that they hold. */
class MissingApiRuleTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            components: {things: true} | error[missing-api] things | add 'op: true'
            components: {things: true, op: 1.0.4} | error[missing-api] things, warning[end-of-life] op | use op.example/v1beta1
            components: {things: true, op: true}, inputs: {api: op.example/v1beta1} | error[missing-api] things | served by <1.3.0
            components: {things: true, op: 9.0.0}, inputs: {api: op.example/v1beta1} | error[missing-api] things, warning[unknown-version] op |
            components: {things: true, op: true}, inputs: {api: op.example/v2} | error[missing-api] things | use op.example/v1
            components: {things: true, op: 9.0.0}, inputs: {api: op.example/v2} | warning[unknown-version] op |
            components: {things: true, op: {values: {crds: false}}} | error[missing-api] things | does not install with these values
            components: {things: true, op: {values: {idle: true}}} | error[missing-api] things | it is idle
            components: {things: true, op: {external: true, version: 1.0.4}} | error[missing-api] things, warning[end-of-life] op |
            components: {things: true}, inputs: {api: other.example/v1} | warning[missing-api] things | no known component provides it
            components: {things: true}, inputs: {api: policy/v1beta1, kind: PodDisruptionBudget} | error[missing-api] things | use policy/v1
            components: {things: true}, inputs: {api: policy/v1beta1, kind: PodDisruptionBudget}, kubernetes: "1.24" | |
            components: {things: true}, inputs: {api: apps/v1, kind: Deployment} | |
            blueprint: hub, components: {user: false, op: true} | warning[missing-api] things |
            """)
    void judges(String spec, String findings, String mention) {
        Toys.expect(Toys.plan(spec).findings(), findings, mention);
    }
}
