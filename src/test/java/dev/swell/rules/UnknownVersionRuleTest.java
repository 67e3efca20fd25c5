package dev.swell.rules;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A spec | findings | a text that they hold. */
class UnknownVersionRuleTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            components: {op: 3.0.0} | warning[unknown-version] op | newer than the catalog, which ends at 2.0.0
            components: {op: 0.9.0} | warning[unknown-version] op | older than the catalog
            components: {op: 1.3.7} | warning[unknown-version] op | a newer patch
            components: {op: "1.3"} | warning[unknown-version] op | is a range
            components: {strict: 1.2.0} | warning[unknown-version] strict | is not in the catalog
            kubernetes: "1.40" | warning[unknown-version] kubernetes |
            kubernetes: null, components: {op: true} | warning[unknown-version] op | set spec.kubernetes
            """)
    void judges(String spec, String findings, String mention) {
        Toys.expect(Toys.plan(spec).findings(), findings, mention);
    }
}
