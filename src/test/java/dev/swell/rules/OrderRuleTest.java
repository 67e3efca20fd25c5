package dev.swell.rules;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A spec | findings | a text that they hold. */
class OrderRuleTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            components: {op: true, things: true} | |
            components: {op: {wave: 10}, things: {wave: 5}} | error[order] things | things (wave 5) must sync after op (wave 10), which serves Thing
            components: {op: {wave: 10}, user: {wave: 10}} | error[order] user | remove wave: 10, or set it above 10
            components: {op: true, things: {wave: 0, dependsOn: [op]}} | error[order] things |
            components: {op: true, strict: {wave: 20}, user: {wave: 10}} | warning[order] user | should sync after strict
            components: {op: true, things: {wave: 0, allow: {order: it is there}}} | warning[order] things | (allowed: it is there)
            allow: {order: all are}, components: {op: true, things: {wave: 0}} | warning[order] things | all are
            """)
    void judges(String spec, String findings, String mention) {
        Toys.expect(Toys.plan(spec).findings(), findings, mention);
    }
}
