package dev.swell.rules;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A spec | findings | a text that they hold. */
class CycleRuleTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            components: {op: {dependsOn: [things]}, things: true} | error[cycle] op | op -> things -> op
            components: {op: {dependsOn: [op]}} | error[cycle] op | op -> op
            components: {op: {dependsOn: [things]}, things: true, rival: {dependsOn: [strict]}, strict: {dependsOn: [rival]}} | error[cycle] op, error[cycle] rival |
            components: {op: true, user: true, strict: {dependsOn: [user]}} | warning[order] user | should sync after strict
            """)
    void judges(String spec, String findings, String mention) {
        Toys.expect(Toys.plan(spec).findings(), findings, mention);
    }
}
