package dev.swell.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.change.diff.PlanDiff;
import dev.swell.cluster.plan.Plan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the examples in docs/rules.md. */
class DocumentedExamplesTest {
    private static final Pattern EXAMPLE = Pattern.compile(
            "^## ([a-z-]+)\n(?:(?!\n## ).)*?```yaml\n([^`]*)# (error|warning): ([^\n]*)\n```",
            Pattern.DOTALL | Pattern.MULTILINE);

    private static String page() throws IOException {
        return Files.readString(Path.of("docs/rules.md"));
    }

    static Stream<Arguments> examples() throws IOException {
        return EXAMPLE.matcher(page()).results().map(m -> Arguments.of(m.group(1), m.group(2), m.group(3), m.group(4)));
    }

    /** An example is a spec's body, and then files, each of whose folders is a component. */
    private static Plan plan(String example, Path folder) {
        String[] parts = example.split("(?m)^# (?=\\w+/\\w+\\.yaml$)");
        String body = parts[0].contains("kubernetes:") ? parts[0] : "kubernetes: '1.35'\n" + parts[0];
        Set<String> components = new TreeSet<>();
        for (int i = 1; i < parts.length; i++) {
            String[] file = parts[i].split("\n", 2);
            Specs.file(folder.resolve(file[0]), file[1].replace("...300 kB...", "x".repeat(300_000)));
            components.add("%s: {path: %<s}".formatted(file[0].substring(0, file[0].indexOf('/'))));
        }
        return components.isEmpty()
                ? Specs.plan(body)
                : Specs.plan(Specs.write(folder, body + "components: {" + String.join(", ", components) + "}\n"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("examples")
    void anExampleGivesWhatThePageSays(String rule, String yaml, String severity, String text, @TempDir Path folder) {
        List<Plan> plans = Arrays.stream(yaml.split("---\n"))
                .map(example -> plan(example, folder.resolve(Integer.toString(example.hashCode()))))
                .toList();
        List<Finding> findings = plans.size() == 1
                ? plans.get(0).findings()
                : PlanDiff.of(plans.get(0), plans.get(1)).findings();
        assertThat(findings)
                .anyMatch(f -> f.rule().id().equals(rule)
                        && f.severity().equals(severity)
                        && f.text().contains(text));
    }

    /** The others are in QuotedFindingsTest, RenderCheckLab and LockLab. */
    @Test
    void everyRuleThatASpecCanShowHasAnExample() throws IOException {
        Set<String> shown = examples().map(example -> (String) example.get()[0]).collect(Collectors.toSet());
        assertThat(RuleId.ids().stream().filter(id -> !shown.contains(id)))
                .containsExactlyInAnyOrder(
                        "in-use",
                        "not-ready",
                        "waves-ignored",
                        "rollout",
                        "render",
                        "unused-value",
                        "stale-lock",
                        "empty-key");
    }

    @Test
    void everyRuleHasASection() throws IOException {
        assertThat(page())
                .contains(RuleId.ids().stream().map(id -> "\n## " + id + "\n").toList());
    }
}
