package dev.swell.rules;

import dev.swell.change.diff.PlanDiff;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The old spec | the new | findings | a text that they hold. */
class UpgradePathRuleTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            components: {op: 1.3.0} | components: {op: 2.0.0} | |
            components: {op: 1.0.4} | components: {op: 1.3.2} | |
            components: {op: 1.1.0} | components: {op: 1.3.2} | warning[upgrade-path] op | one minor at a time: 1.2, then 1.3
            components: {op: 1.2.0} | components: {op: 2.0.0} | error[upgrade-path] op | it stops at 1.3, then 2.0
            components: {op: 1.2.0} | components: {op: 5.0.0} | error[upgrade-path] op, warning[unknown-version] op |
            components: {op: 1.2.0} | components: {op: {version: 2.0.0, allow: {upgrade-path: rehearsed}}} | warning[upgrade-path] op | rehearsed
            components: {op: 2.0.0} | components: {op: 1.3.2} | |
            components: {op: 2.2.0} | components: {op: 1.3.2} | error[upgrade-path] op | 2.1, 2.0, then 1.3
            components: {op: 1.x} | components: {op: 2.0.0} | warning[upgrade-path] op | though not for every version in 1.x
            components: {op: {external: true, version: 1.2.0}} | components: {op: {external: true, version: 2.0.0}} | error[upgrade-path] op |
            components: {strict: 1.0.0} | components: {strict: 1.7.0} | error[upgrade-path] strict | at most 3 minors at a time: 1.3, 1.6, then 1.7
            components: {strict: 1.5.0} | components: {strict: 1.8.0} | warning[upgrade-path] strict | rename a flag
            components: {strict: 1.6.0} | components: {strict: 1.5.0} | error[upgrade-path] strict | rules out a downgrade
            components: {strict: 1.6.1} | components: {strict: 1.6.0} | warning[upgrade-path] strict |
            components: {rival: 1.1.0} | components: {rival: 1.0.0} | warning[upgrade-path] rival | is a downgrade
            components: {op: true, rival: true} | kubernetes: "1.34", components: {op: true, rival: true} | error[upgrade-path] kubernetes | 1.33, then 1.34
            """)
    void judges(String old, String next, String findings, String mention) {
        Toys.expect(PlanDiff.of(Toys.plan(old), Toys.plan(next)).findings(), findings, mention);
    }
}
