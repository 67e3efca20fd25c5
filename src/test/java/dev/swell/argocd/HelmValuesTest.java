package dev.swell.argocd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.io.input.Limits;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Yaml;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The right values, as the real helm gave them; {@link HelmValuesLab} asks it again. */
class HelmValuesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
                    values: "b: &b {r: 1}\\nc: {r: 3, <<: *b}"                      | {"b":{"r":1},"c":{"r":1}}
                    values: "a: [1_000_000, 0x1F, -0644, 08, !!binary aGk=]"       | {"a":[1000000,31,-420,8,"hi"]}
                    values: "{on: 1, n: 2, 'y': 3, 1.0: 4}"                        | {"true":1,"false":2,"y":3,"1":4}
                    values: "a: {b: 1}\\n---\\na: {c: 2}"                            | {"a":{"b":1,"c":2}}
                    parameters: [{name: a, value: '{x,2}'}, {name: b, value: '-5'}] | {"a":["x",2],"b":-5}
                    `{values: 'a: [p, q]', parameters: [{name: 'a[0]', value: r}]}` | {"a":["r","q"]}
                    parameters: [{name: 'a[1].b', value: 'true'}]                  | {"a":[null,{"b":true}]}
                    """)
    void valuesAreReadAsHelmReadsThem(String helm, String json) {
        assertThat(Json.write(HelmValues.of(Yaml.parse(helm), entry -> null).values()))
                .isEqualTo(json);
    }

    @Test
    void aSpecKeepsItsOwnMeaning() {
        assertThat(Json.write(Yaml.parse("{b: &b {r: 1}, c: {r: 3, <<: *b}, on: [1_000, 0x1F, 1.0]}")))
                .isEqualTo("{\"b\":{\"r\":1},\"c\":{\"r\":3},\"on\":[\"1_000\",\"0x1F\",\"1.0\"]}");
    }

    @Test
    void jsonMayBeIndentedWithTabsUnderAnyName() {
        assertThat(Yaml.read("{\n\t\"a\": 1\n}", "<stdin>", Limits.MANIFESTS)).containsExactly(Mapping.of("a", 1));
    }
}
