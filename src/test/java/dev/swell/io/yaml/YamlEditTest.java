package dev.swell.io.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.io.input.BadInput;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class YamlEditTest {
    private static String set(String text, String paths) {
        Map<List<String>, String> values = new LinkedHashMap<>();
        for (String path : paths.split(" ")) {
            values.put(List.of(path.split("\\.")), "2.0.1");
        }
        return YamlEdit.set(text, "swell.yaml", values);
    }

    static Stream<Arguments> edits() {
        return Stream.of(
                Arguments.of("a", "# 1.0.0\na:   1.0.0  # was 1.0.0\n", "# 1.0.0\na:   2.0.1  # was 1.0.0\n"),
                Arguments.of("a b", "a: '1.0.0'\nb: \"1.0.0\"", "a: '2.0.1'\nb: \"2.0.1\""),
                Arguments.of("a", "a: true\n", "a: 2.0.1\n"),
                Arguments.of("a", "a: &pin !!str 1.0.0\n", "a: &pin !!str 2.0.1\n"),
                Arguments.of("a", "a: >-\n  1.0.0\nb: x\n", "a: >-\n  2.0.1\nb: x\n"),
                Arguments.of("a", "a: \"1\\x2E0.0\"\n", "a: 2.0.1\n"),
                Arguments.of("a", "a: # none\nb: x\n", "a: 2.0.1 # none\nb: x\n"),
                Arguments.of(
                        "a", "\uFEFF---\n# \uD83C\uDF0A\na: 1\n...\n", "\uFEFF---\n# \uD83C\uDF0A\na: 2.0.1\n...\n"),
                Arguments.of("a b", "a: &v 1.0.0\nb: *v\n", "a: &v 2.0.1\nb: *v\n"),
                Arguments.of(
                        "s.c.a",
                        "s:\n    k: x # why\n\n# end\n",
                        "s:\n    k: x # why\n    c:\n        a: 2.0.1\n\n# end\n"),
                Arguments.of("s.c.a", "s:\r\n  k: x", "s:\r\n  k: x\r\n  c:\r\n    a: 2.0.1"),
                Arguments.of("s.c.a", "s:\n  c: # later\n  k: x\n", "s:\n  c: # later\n    a: 2.0.1\n  k: x\n"),
                Arguments.of("s.c.a", "s:\n  c: ~ # later\n", "s:\n  c: # later\n    a: 2.0.1\n"),
                Arguments.of("s.c.a", "s:\n  c: {}\n", "s:\n  c: {a: 2.0.1}\n"),
                Arguments.of("s.c.a", "s: {k: x, }\n", "s: {k: x, c: {a: 2.0.1}, }\n"),
                Arguments.of("s.c.a", "s: {c: null}\n", "s: {c: {a: 2.0.1}}\n"),
                Arguments.of("s.c.a", "{\"s\": {\"k\": 1}}", "{\"s\": {\"k\": 1, \"c\": {\"a\": \"2.0.1\"}}}"),
                Arguments.of(
                        "c.b c.a.v",
                        "c:\n  a:\n    l:\n    - x\n",
                        "c:\n  a:\n    l:\n    - x\n    v: 2.0.1\n  b: 2.0.1\n"),
                Arguments.of("c.b", "c:\n  a: |+\n    x\n\nd: e\n", "c:\n  a: |+\n    x\n\n  b: 2.0.1\nd: e\n"),
                Arguments.of("c.b", "c:\n  a: |\n    x", "c:\n  b: 2.0.1\n  a: |\n    x"),
                Arguments.of(
                        "s.k.m s.c.v",
                        "s:\r\n  c:\r\n    l:\r\n    - >\r\n      x",
                        "s:\r\n  k:\r\n    m: 2.0.1\r\n  c:\r\n    v: 2.0.1\r\n    l:\r\n    - >\r\n      x"),
                Arguments.of("c.b", "d: &d [x]\nc:\n  a: *d\n", "d: &d [x]\nc:\n  a: *d\n  b: 2.0.1\n"),
                Arguments.of(
                        "b.v", "a: &a {v: 1.0.0}\nb:\n  <<: *a\n", "a: &a {v: 1.0.0}\nb:\n  <<: *a\n  v: 2.0.1\n"));
    }

    @ParameterizedTest
    @MethodSource("edits")
    void changesNothingElse(String paths, String before, String after) {
        assertThat(set(before, paths)).isEqualTo(after);
    }

    @Test
    void refusesToChangeWhatSharesAnAnchor() {
        assertThatThrownBy(() -> set("a: &v 1.0.0\nb: *v\n", "a"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("swell.yaml:1: error: cannot set a to 2.0.1 and nothing else: b would change");
        assertThatThrownBy(() -> set("a: &m {k: x}\nb: *m\n", "b.v"))
                .hasMessageContainingAll("swell.yaml:1: ", "a.v would change");
        assertThatThrownBy(() -> set("a: &m {v: 1}\nb: {<<: *m}\n", "a.v")).hasMessageContaining("b.v would change");
    }
}
