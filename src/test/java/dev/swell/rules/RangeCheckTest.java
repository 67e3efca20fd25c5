package dev.swell.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.change.diff.PlanDiff;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.render.RenderResult;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RangeCheckTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            op: 1.3.x                                              |                                |
            op: {version: 1.3.x, values: {old: true}}              | error[values] op               | every version in 1.3.x
            op: {version: '>=1.2.0', values: {old: true}}          | warning[values] op             | holds for 2.0.0, though not
            op: {version: 1.1.x, values: {old: true}}              | warning[kubernetes-version] op | is not supported
            op: 1.0.x                                              | warning[end-of-life] op        | end of life
            op: 1.1.x, user: 2.0.0                                 | error[component-version] user  | not 1.1.x
            op: 1.3.0, twin: 1.2.x                                 | error[component-version] twin  | every version in 1.2.x
            op: 1.3.x, twin: 1.2.x                                 | error[component-version] twin  | every version in 1.3.x
            op: 1.3.x, twin: 1.3.x                                 |                                |
            op: '>=1.1.0', user: 2.0.0                             | warning[component-version] user | though not for every
            """)
    void aRangeIsJudgedByTheVersionsInIt(String components, String summary, String mention) {
        List<Finding> findings =
                judged(Toys.plan("components: {" + components + "}").findings());
        List<Finding> errors = findings.stream().filter(Finding::error).toList();
        Toys.expect(errors.isEmpty() ? findings : errors, summary, mention);
    }

    @Test
    void aRangeIsRefusedIfEachVersionHasAFaultOfItsOwn() {
        Plan plan = Toys.plan("kubernetes: '1.29', components: {op: '1.2.0 || 1.3.0', user: {version: 2.0.0}}");
        assertThat(judged(plan.findings())).as("faults of two Applications").noneMatch(Finding::error);

        assertThat(Specs.summary(upgrade("1.5.0", "1.0.0 || 1.9.0"))).isEqualTo("error[upgrade-path] strict");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            1.5.0   | 1.9.x | error[upgrade-path] strict, warning[upgrade-path] strict
            1.5.x   | 1.9.0 | error[upgrade-path] strict, warning[upgrade-path] strict
            1.7.x   | 1.5.x | error[upgrade-path] strict
            1.5.x   | 1.6.x |
            ^1.5.0  | 1.7.0 | warning[upgrade-path] strict
            """)
    void eitherEndOfAnUpgradeMayBeARange(String from, String to, String summary) {
        assertThat(Specs.summary(upgrade(from, to))).isEqualTo(summary == null ? "" : summary);
    }

    @Test
    void aSpecOfEditionOneRendersAsBeforeRangesWereJudged() {
        Plan plan = Toys.plan("components: {op: {version: 1.3.x, values: {old: true}}}");
        assertThat(plan.refused()).isTrue();
        assertThat(RenderResult.of(plan.underItsEdition(), "").objects().toString())
                .contains("nothing that depends on its version was judged")
                .doesNotContain("no value old");
    }

    private static List<Finding> upgrade(String from, String to) {
        String spec = "components: {strict: '%s'}";
        return judged(PlanDiff.of(Toys.plan(spec.formatted(from)), Toys.plan(spec.formatted(to)))
                .findings());
    }

    private static List<Finding> judged(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.rule() != RuleId.UNKNOWN_VERSION)
                .toList();
    }
}
