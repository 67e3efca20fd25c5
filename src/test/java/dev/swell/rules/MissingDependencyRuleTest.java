package dev.swell.rules;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A spec | findings | a text that they hold. */
class MissingDependencyRuleTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            components: {user: true} | error[missing-dependency] user | add 'op: true'
            components: {user: {values: {op: false}}} | |
            components: {user: true, op: {external: true}} | |
            components: {rival: {dependsOn: [op]}} | error[missing-dependency] rival | put op in spec.components
            components: {things: {dependsOn: [op]}} | error[missing-dependency] things |
            components: {user: {values: {op: false, token: true}}} | warning[missing-dependency] user | Secret user/token
            blueprint: hub, components: {things: false} | warning[missing-dependency] user | was not found
            """)
    void judges(String spec, String findings, String mention) {
        Toys.expect(Toys.plan(spec).findings(), findings, mention);
    }
}
