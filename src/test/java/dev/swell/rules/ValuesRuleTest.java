package dev.swell.rules;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A spec | findings | a text that they hold. */
class ValuesRuleTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            components: {op: {values: {old: true}}} | error[values] op | op 1.3.0 has no value old
            components: {op: {values: {old: no}}} | |
            components: {op: {values: {odd: 0}}} | warning[values] op |
            components: {op: {version: 1.3.0-rc.1, values: {old: true}}} | error[values] op |
            components: {op: {version: "*", values: {old: true}}} | warning[unknown-version] op, warning[values] op |
            components: {op: {patch: {spec: {source: {helm: {parameters: [{name: old, value: "true"}]}}}}}} | error[values] op |
            """)
    void judges(String spec, String findings, String mention) {
        Toys.expect(Toys.plan(spec).findings(), findings, mention);
    }
}
