package dev.swell.io.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.Texts;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.constructor.SafeConstructor;

class YamlTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            a: 1.30                              | {"a":"1.30"}
            a: 012345678901                      | {"a":"012345678901"}
            a: 1e3                               | {"a":"1e3"}
            a: 12345678901234567890              | {"a":"12345678901234567890"}
            a: 2026-01-01                        | {"a":"2026-01-01"}
            a: [3, -4, 0.25, '3', no, 'no', ~]   | {"a":[3,-4,0.25,"3",false,"no",null]}
            a: [!!int 0644, !!float 1.0, !!str 3] | {"a":[420,1.0,"3"]}
            {on: 1, 1.10: 2, null: 3}            | {"on":1,"1.10":2,"null":3}
            {a: &x 1.30, b: *x}                  | {"a":"1.30","b":"1.30"}
            {a: &x {p: 1, q: 2}, b: {q: 3, <<: *x}} | {"a":{"p":1,"q":2},"b":{"q":3,"p":1}}
            {<<: [{p: 1}, {p: 2, q: 2}], q: 3}   | {"p":1,"q":3}
            {'<<': 1}                            | {"<<":1}
            """)
    void reads(String yaml, String json) {
        assertThat(Json.write(Yaml.parse(yaml))).isEqualTo(json);
    }

    static Stream<Arguments> faults() {
        String laughs = "a: &a [x, x, x, x, x, x, x, x, x, x]\n"
                + IntStream.range(1, 9)
                        .mapToObj(i -> "%1$c: &%1$c [%2$s]\n"
                                .formatted(
                                        'a' + i, String.join(",", Collections.nCopies(10, "*" + (char) ('a' + i - 1)))))
                        .collect(Collectors.joining());
        return Stream.of(
                Arguments.of("a: 1\nb: 2\na: 3", "f:3: error: duplicate key 'a', first set on line 1"),
                Arguments.of("a:\n\tb: 1", "f:2: error: invalid YAML: a tab"),
                Arguments.of("a: 1\nb: [1,\n", "that starts on line"),
                Arguments.of("a: 1\nb: *nope", "f:2: error: the alias *nope"),
                Arguments.of("a: &a [*a]", "the alias *a"),
                Arguments.of("a: 1\nb: \u0001", "f:2: error: invalid YAML: the character U+0001"),
                Arguments.of("a:\u00a0b\nc: d", "f:2: error: invalid YAML: there is a no-break space"),
                Arguments.of("a: 1\n<<<<<<< HEAD\nb: 2\n=======\n", "holds a merge conflict"),
                Arguments.of("a: 1\nb: {name: ${cluster.name}}", "f:2: error: invalid YAML: inside [ ] or { }"),
                Arguments.of("a: [\uD83C\uDF0A/${labels.env}.yaml]", "a value with ${...} in it needs quotes"),
                Arguments.of("a: [b{c}]", "expected ',' or ']'"),
                Arguments.of("a: !env HOME", "the tag !env is not supported"),
                Arguments.of("{[a]: 1}", "a key must be a single value"),
                Arguments.of("<<: 3", "<< merges a mapping"),
                Arguments.of("[".repeat(101) + "]".repeat(101), "depth limit of 100"),
                Arguments.of(
                        "a: &a " + "[".repeat(60) + "]".repeat(60) + "\nb: " + "[".repeat(60) + "*a" + "]".repeat(60),
                        "f:2: error: is nested past"),
                Arguments.of(laughs, "limit of 100,000 nodes after aliases"),
                Arguments.of(
                        "a: &a " + "x".repeat(200_000) + "\nb: [" + "*a,".repeat(600) + "]", "limit of 100,000 nodes"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faults")
    void refuses(String yaml, String message) {
        assertThatThrownBy(() -> Yaml.read(yaml, "f", Limits.SPEC))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void manifestsAreReadAsArgoCdReadsThem() {
        assertThat(Yaml.read("{a: 1, a: 1.30, mode: 0644}", "f", Limits.MANIFESTS)
                        .get(0)
                        .toString())
                .isEqualTo("{\"a\":1.30,\"mode\":420}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkAndLineEndsMakeNoDifference(String charset) throws IOException {
        String text = "# café\n---\na: |\n  é\n  b\nc: \"ü\" # note\n...\n";
        Path file = Files.write(folder.resolve("f"), ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(charset));
        assertThat(Yaml.read(file, Limits.SPEC)).containsExactly(Mapping.of("a", "é\nb\n", "c", "ü"));
    }

    @Test
    void anotherEncodingIsNamedWithItsLine() throws IOException {
        Path file = Files.writeString(folder.resolve("f"), "a: 1\nb: café\n", StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> Yaml.read(file, Limits.SPEC)).hasMessageContaining("f:2: error: is not valid UTF-8");
    }

    @Test
    void aFileOverTheSizeLimitIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("f"), "#".repeat((4 << 20) + 1));
        assertThatThrownBy(() -> Yaml.read(file, Limits.SPEC)).hasMessageContaining("size limit of 4 MiB");
    }

    @Test
    void wordsThatOnlyGoReadsAsBooleansAreQuoted() {
        assertThat(Yaml.write(Mapping.of("y", "n"))).isEqualTo("\"y\": \"n\"\n");
    }

    @Provide
    Arbitrary<Object> trees() {
        Arbitrary<Object> leaf = Arbitraries.oneOf(Texts.awkward(), Arbitraries.integers(), Arbitraries.of(true, false))
                .map(v -> v);
        return Arbitraries.recursive(
                () -> leaf,
                inner -> Arbitraries.oneOf(
                                inner.list().ofMaxSize(3),
                                Arbitraries.maps(Texts.awkward(), inner).ofMaxSize(3),
                                leaf)
                        .map(v -> v),
                3);
    }

    @Property(seed = "11", tries = 500)
    void whatIsWrittenReadsBackTheSame(@ForAll("trees") Object tree) {
        String yaml = Yaml.write(Mapping.of("root", tree));
        Object read = new org.yaml.snakeyaml.Yaml(new SafeConstructor(new LoaderOptions())).load(yaml);
        assertThat(read).isEqualTo(Map.of("root", tree));
        assertThat(Yaml.parse(yaml).get("root")).isEqualTo(Node.of(tree));
        assertThat(Json.read(Json.write(Node.of(tree)), "json")).isEqualTo(Node.of(tree));
    }

    @Test
    void aBuilderCannotChangeTheMappingThatItBuilt() {
        Mapping.Builder builder = Mapping.builder().put("a", 1);
        Mapping built = builder.build();
        assertThatThrownBy(() -> builder.put("a", 2)).isInstanceOf(IllegalStateException.class);
        assertThat(built).isEqualTo(Mapping.of("a", 1));
    }
}
