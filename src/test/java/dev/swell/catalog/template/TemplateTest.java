package dev.swell.catalog.template;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateTest {
    private static final Node NAMES = Yaml.parse(
            "{name: 'a: [b]', count: 3, flag: true, tags: {x: '1', z: '2'}, hcl: \"${a} %{b} \\\" \\b\", line: 'a, \"b\"', again: '${name}'}");
    private static final Variables SCOPE = path -> path.get(0).equals("typo") ? null : NAMES.at(path);

    @ParameterizedTest
    @CsvSource(
            delimiterString = "=>",
            quoteCharacter = '`',
            textBlock =
                    """
            {a: '${name}', b: 'x-${count}', c: '${count}'}             => {a: 'a: [b]', b: x-3, c: 3}
            {a: '${unset}', b: ['${unset}', 1]}                        => {b: [1]}
            {a: '$${name} $$${x}', b: '${again}!'}                     => {a: '${name} $${x}', b: '${name}!'}
            {'k-${count}': '${flag|string}'}                           => {k-3: 'true'}
            {a: '${tags|json}', b: '${line|csv}'}                      => {a: '{"x":"1","z":"2"}', b: '"a, ""b""\"'}
            {a: '${hcl|hcl}'}                                          => {a: '"\\u0024{a} \\u0025{b} \\" \\u0008"'}
            {a: {$when: {inputs.flag: false}, b: 1}, c: {$when: {inputs.count: 3}, $value: 2}} => {c: 2}
            [{$each: tags, $value: '${item.key}=${item.value}'}]       => [x=1, z=2]
            [{$each: tags, $when: {item.key: z}, v: '${item.value}'}]  => [{v: '2'}]
            {x: own, $merge: '${tags}'}                                => {x: own, z: '2'}
            {a: {$json: {k: '${name}'}}}                               => {a: '{"k":"a: [b]"}'}
            """)
    void fills(String template, String result) {
        assertThat(Template.fill(Yaml.parse(template), SCOPE)).isEqualTo(Yaml.parse(result));
    }

    @ParameterizedTest
    @CsvSource(
            delimiterString = "=>",
            quoteCharacter = '`',
            textBlock =
                    """
            a: ${typo}                 => not a declared input
            a: x-${tags}               => must be a single value here
            a: x-${unset}              => but is nothing
            a: x-${name                => never closed
            a: ${name|jsn}             => did you mean 'json'
            a: {$each: tags}           => only in an item of a list
            a: {$when: {flag: true}}   => unknown condition 'flag'
            """)
    void refuses(String template, String message) {
        assertThatThrownBy(() -> Template.fill(Yaml.parse(template), SCOPE))
                .hasMessageContaining(":1: error:")
                .hasMessageContaining(message);
    }
}
