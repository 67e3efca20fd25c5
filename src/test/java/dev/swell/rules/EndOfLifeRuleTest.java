package dev.swell.rules;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A spec | findings | a text that they hold. */
class EndOfLifeRuleTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            components: {gone: true} | warning[end-of-life] gone | use op
            components: {op: 1.0.4} | warning[end-of-life] op | swell upgrade --to op=1.1.0
            kubernetes: "1.30", components: {op: 1.1.0} | |
            components: {op: 1.2.0} | warning[end-of-life] op | CVE-1
            """)
    void judges(String spec, String findings, String mention) {
        Toys.expect(Toys.plan(spec).findings(), findings, mention);
    }
}
