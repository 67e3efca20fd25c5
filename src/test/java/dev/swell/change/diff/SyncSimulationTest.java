package dev.swell.change.diff;

import dev.swell.rules.Toys;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The old spec | the new | findings | a text that they hold. */
class SyncSimulationTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            components: {op: true, things: true} | components: {op: {wave: 50}, things: true} | |
            components: {op: {wave: 50}, things: true} | components: {op: true, things: true} | |
            components: {op: {dependsOn: [rival]}, rival: true} | components: {op: true, rival: {dependsOn: [op]}} | |
            components: {op: true, things: true, user: true} | components: {} | |
            components: {op: true, user: true} | components: {user: {values: {op: false}, wave: 5}} | |
            components: {op: true, user: true} | components: {user: true, op: {external: true}} | |
            components: {op: true, user: true} | components: {user: true} | error[missing-dependency] user |
            components: {op: 1.3.0, twin: 1.3.0} | components: {op: 2.0.0, twin: 2.0.0} | |
            components: {op: true} | components: {op: {applicationName: renamed}} | |
            components: {op: 1.2.0, rival: 1.0.0} | components: {op: 1.3.0, rival: 2.0.0} | |
            components: {op: {version: 1.2.0, wave: 5}, rival: 1.0.0} | components: {op: {wave: 5}, rival: 2.0.0} | error[component-version] rival | rival 2.0.0 does not work with op 1.2.0
            """)
    void judges(String old, String next, String findings, String mention) {
        Toys.expect(PlanDiff.of(Toys.plan(old), Toys.plan(next)).findings(), findings, mention);
    }
}
