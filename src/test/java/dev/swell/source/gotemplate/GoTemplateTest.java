package dev.swell.source.gotemplate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.argocd.Unknown;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GoTemplateTest {
    private static List<String> outcomes(String template, GoTemplate.MissingKey missingKey) {
        GoMap parameters = GoValues.map(GoTemplateCases.PARAMETERS)
                .put("cluster", Unknown.of("cluster"))
                .put("labels", GoMap.ofStrings().put("env", "prod").open(""))
                .put("values", GoMap.ofStrings());
        return new GoTemplate(template).outcomes(parameters, missingKey);
    }

    @ParameterizedTest
    @MethodSource("dev.swell.source.gotemplate.GoTemplateCases#all")
    void aTemplateGivesWhatGoGives(GoTemplateCases.TemplateCase row) {
        if (row.fails()) {
            assertThatThrownBy(() -> outcomes(row.template(), GoTemplate.MissingKey.NO_VALUE))
                    .isInstanceOf(TemplateFailure.class)
                    .hasMessageContaining(row.expected());
        } else {
            assertThat(outcomes(row.template(), GoTemplate.MissingKey.NO_VALUE)).containsExactly(row.expected());
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            textBlock =
                    """
            {{ .cluster }}-{{ .labels.env }}-{{ .labels.team }};            ‹cluster›-prod-‹team›
            {{ printf "%s-a" .cluster | quote }} {{ upper .cluster }};      "‹cluster›-a" ‹?›
            {{ .labels.team | default "x" }} {{ .name }};                   ‹?› web
            {{ randAlpha 5 }} {{ nosuch .name | default "x" }};             ‹?› ‹?›
            {{ if .cluster }}a{{ else if .labels.x }}b{{ end }}c;           ac,bc,c
            {{ if .cluster }}{{ fail "x" }}{{ end }}a;                      a
            {{ if and .cluster .nope }}a{{ else }}b{{ end }};               b,a
            {{ range $k, $v := .labels }}{{ $k }}{{ end }};                 env‹?›,env
            {{ range until 9 }}{{ if $.cluster }}a{{ end }}{{ end }};       ‹?›
            {{ range 9999 }}{{ range 9999 }}{{ end }}{{ end }};             ‹?›
            {{ $l := list 1 }}{{ range 60 }}{{ $l = list $l $l }}{{ end }}{{ len (toJson $l) }}; ‹?›
            {{ $d := dict }}{{ set $d "a" $d }};                            map[a:map[]]
            {{ define "a" }}{{ template "a" }}{{ end }}{{ template "a" }};  ‹?›
            {{ regexMatch "(.*a){25}b" (repeat 60 "a") }};                  ‹?›
            """)
    void whatCannotBeKnownIsLeftUnknown(String template, String expected) {
        assertThat(String.join(",", outcomes(template, GoTemplate.MissingKey.NO_VALUE)))
                .isEqualTo(expected);
    }

    @Test
    void theOptionDecidesWhatAMissingKeyGives() {
        assertThat(outcomes("{{ .values.a }}|{{ .a }}", GoTemplate.MissingKey.ZERO))
                .containsExactly("|<no value>");
        assertThat(outcomes("{{ index . \"a\" | default 1 }}", GoTemplate.MissingKey.ERROR))
                .containsExactly("1");
        assertThatThrownBy(() -> outcomes("{{ .nmae | default 1 }}", GoTemplate.MissingKey.ERROR))
                .hasMessageContaining("no key 'nmae'")
                .hasMessageContaining("did you mean 'name'?");
    }
}
