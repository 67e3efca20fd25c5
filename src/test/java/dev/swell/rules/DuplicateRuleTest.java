package dev.swell.rules;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A spec | findings | a text that they hold. */
class DuplicateRuleTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            components: {op: true, again: {component: op}} | error[duplicate] again | both install op
            components: {op: true, mine: {chart: {repoURL: "https://C.example/", name: op}, version: 1.3.0}} | error[duplicate] mine |
            components: {rival: true, again: {component: rival}} | |
            components: {rival: {applicationName: acme-op}, op: true} | error[duplicate] op | two Applications are named acme-op
            """)
    void judges(String spec, String findings, String mention) {
        Toys.expect(Toys.plan(spec).findings(), findings, mention);
    }
}
