package dev.swell.change.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.io.input.Limits;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.source.manifests.SecretValues;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TreeDiffTest {
    private static List<String> diff(String before, String after) {
        Node old = Yaml.read(before, "old", Limits.MANIFESTS).get(0);
        Node next = Yaml.read(after, "new", Limits.MANIFESTS).get(0);
        return TreeDiff.of("", old, next, SecretValues.in(List.of(old, next))).stream()
                .map(field -> field.path() + ": " + field.from() + " > " + field.to())
                .toList();
    }

    @Test
    void namedItemsAreComparedByName() {
        assertThat(diff(
                        "env: [{name: A, value: x}, {name: B, value: y}]",
                        "env: [{name: B, value: z}, {name: A, value: x}]"))
                .containsExactly("env[B].value: y > z");
    }

    @Test
    void aChangeOfTypeShows() {
        assertThat(diff("port: 80", "port: '80'")).containsExactly("port: 80 > \"80\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "auth: {password: %s}",
                "env: [{name: DB_PASSWORD, value: %s}]",
                "{kind: Secret, data: {config: %s}}",
                "args: [--token, %s]",
                "args: ['--client-secret=%s']",
                "url: 'postgres://app:%s@db/app'",
                "url: 'https://hooks.example/?token=%s'",
                "config: \"user = app\\npassword = %s\"",
                "{apiKey: %s, copy: 'sent %<s along'}"
            })
    void aPasswordNeverShows(String tree) {
        assertThat(String.join("\n", diff(tree.formatted("hunter-one"), tree.formatted("hunter-two"))))
                .doesNotContain("hunter");
        assertThat(diff("{}", tree.formatted("hunter-two"))).isNotEmpty().noneMatch(line -> line.contains("hunter"));
    }
}
