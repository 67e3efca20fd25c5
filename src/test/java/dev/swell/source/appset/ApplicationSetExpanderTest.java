package dev.swell.source.appset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Repo;
import dev.swell.rules.inventory.InventoryEntry;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApplicationSetExpanderTest {
    Repo repo;

    @BeforeEach
    void start(@TempDir Path folder) {
        repo = new Repo(folder)
                .file("parts/issuers/ca.yaml", Repo.ISSUER)
                .file("parts/old/store.yaml", Repo.OLD_STORE)
                .file("envs/eu/config.json", "{\"env\": {\"name\": \"Prod_EU\"}}");
    }

    private void set(boolean go, String generator, String name, String source) {
        repo.file(
                "apps/set.yaml",
                """
                apiVersion: argoproj.io/v1alpha1
                kind: ApplicationSet
                metadata: {name: set}
                spec:
                  goTemplate: %s
                  generators:
                    - %s
                  template:
                    metadata: {name: '%s'}
                    spec: {project: default, destination: {name: in-cluster}, source: %s}
                """
                        .formatted(go, generator.replace("URL", "repoURL: '" + Repo.URL + "'"), name, source));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            textBlock =
                    """
                    false; list: {elements: [{id: a}, {id: b}]};                                 {{ id }};                          a b
                    false; {list: {elements: [{id: a}, {id: b}]}, selector: {matchLabels: {id: b}}}; {{id}};                         b
                    false; git: {URL, directories: [{path: parts/*}, {path: parts/old, exclude: true}]}; {{path[0]}}-{{path.basename}}; parts-issuers
                    true;  git: {URL, directories: [{path: parts/*}]};                         {{ index .path.segments 1 }};     issuers old
                    true;  git: {URL, files: [{path: '**/config.json'}]};                      {{ .env.name | normalize }};      prod-eu
                    false; git: {URL, files: [{path: envs/*/config.json}], values: {v: '{{path.basename}}'}}; {{values.v}};      eu
                    true;  list: {elements: [{id: a}]};                                         {{ .m | default (lower "B") }};   b
                    true;  matrix: {generators: [{list: {elements: [{d: parts}]}}, {git: {URL, directories: [{path: '{{.d}}/*'}]}}]}; {{.d}}-{{.path.basename}}; parts-issuers parts-old
                    """)
    void generatorsAreExpanded(boolean go, String generator, String name, String expected) {
        set(go, generator, name, Repo.path("parts/issuers"));

        assertThat(repo.read().entries().stream().map(InventoryEntry::name).collect(Collectors.joining(" ")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            textBlock =
                    """
                    clusters: {};               {{ .name }}
                    list: {elements: [{id: a}]}; {{ if .id }}a{{ end }}
                    list: {elements: [{id: a}]}; {{ sha256sum .id | default "x" }}
                    """)
    void whatCannotBeWorkedOutIsCounted(String generator, String name) {
        set(true, generator, name, Repo.path("parts/issuers"));

        assertThat(repo.read().entries()).isEmpty();
        assertThat(repo.read().coverage().line()).contains("1 ApplicationSet not expanded");
    }

    @Test
    void aGeneratedApplicationSyncsInTheWaveOfItsSet() {
        set(false, "list: {elements: [{id: issuers}]}", "{{id}}", Repo.path("parts/{{id}}"));
        repo.app("root", null, Repo.path("apps"));

        assertThat(repo.app("apps/cert-manager", -1, Repo.CERT_MANAGER).summary())
                .isEmpty();
        assertThat(repo.app("apps/cert-manager", 1, Repo.CERT_MANAGER).summary())
                .isEqualTo("error[order] issuers");
    }

    @Test
    void aVersionIsFoundInItsList() {
        set(false, "list: {elements: [{v: 2.9.0}]}", "operator", Repo.secretsOperator("{{v}}"));

        assertThat(repo.read().entries().get(0).installs().get(0).position().line())
                .isEqualTo(7);
        assertThat(repo.summary()).isEqualTo("error[values] operator");
    }
}
