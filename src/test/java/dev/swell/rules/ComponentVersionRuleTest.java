package dev.swell.rules;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A spec | findings | a text that they hold. */
class ComponentVersionRuleTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            components: {user: 2.0.0, op: 1.3.0} | |
            kubernetes: "1.30", components: {user: 2.0.0, op: 1.1.0} | error[component-version] user | needs op >=1.3.0, not 1.1.0
            components: {user: 2.0.0, op: 1.x} | warning[component-version] user, warning[missing-api] user, warning[unknown-version] op |
            components: {twin: 1.3.9, op: 1.3.0} | |
            components: {twin: 1.2.0, op: 1.3.0} | error[component-version] twin | needs op 1.2.x
            kubernetes: "1.30", components: {rival: 2.0.0, op: 1.1.0} | error[component-version] rival | they clash
            kubernetes: "1.30", components: {rival: 2.0.0, op: {version: 1.1.0, values: {lenient: true}}} | |
            kubernetes: "1.30", components: {rival: 2.0.0, op: {version: 1.1.0, allow: {component-version: tested}}} | warning[component-version] rival | tested
            """)
    void judges(String spec, String findings, String mention) {
        Toys.expect(Toys.plan(spec).findings(), findings, mention);
    }
}
