package dev.swell.source.appset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Repo;
import dev.swell.rules.inventory.InventoryEntry;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
                    clusters: {};                                        {{ .name }}-a;                   ‹cluster›-a
                    clusters: {selector: {matchLabels: {env: prod}}};    {{ .metadata.labels.env }};      prod
                    pullRequest: {github: {owner: a, repo: b}};          pr-{{ .number }};                pr-‹number›
                    list: {elements: [{id: a}]};                         {{ .id }}-{{ uuidv4 }};          a-‹?›
                    """)
    void whatCannotBeKnownIsMarkedAndTheRestIsJudged(String generator, String name, String expected) {
        set(true, generator, name, Repo.secretsOperator("2.9.0"));
        assertThat(repo.summary()).isEqualTo("error[values] " + expected);
    }

    @Test
    void anUnknownSyncOptionOrValueProvesNothing() {
        set(true, "clusters: {}", "a", Repo.secretsOperator("2.9.0"));
        repo.file(
                "apps/set.yaml",
                repo.text("apps/set.yaml")
                        .replace(
                                "project: default",
                                "project: default, syncPolicy: {syncOptions: ['{{ .metadata.labels.option }}']}"));
        assertThat(repo.summary()).isEmpty();
        assertThat(repo.read().coverage().line()).contains("1 ApplicationSet with unknown clusters");
    }

    @Test
    void twoSetsAreNotTakenToShareAClusterThatIsUnknown() {
        set(false, "clusters: {}", "{{name}}", Repo.CERT_MANAGER);
        repo.file("apps/other.yaml", repo.text("apps/set.yaml").replace("name: set", "name: other"))
                .app("root", null, Repo.path("apps"))
                .app("apps/issuers", -1, Repo.path("parts/issuers"));
        assertThat(repo.summary()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"issuers, certs, error[order] issuers", "certs, issuers, ''"})
    void theStepsOfARollingSyncAreAnOrder(String first, String second, String expected) {
        repo.file(
                        "parts/certs/Chart.yaml",
                        "dependencies: [{name: cert-manager, version: v1.19.3, repository: 'https://charts.jetstack.io'}]")
                .file("parts/certs/values.yaml", "cert-manager: {crds: {enabled: true}}");
        set(false, "list: {elements: [{id: issuers}, {id: certs}]}", "{{id}}", Repo.path("parts/{{id}}"));
        String step = "{matchExpressions: [{key: id, operator: In, values: [%s]}]}";
        repo.file(
                "apps/set.yaml",
                repo.text("apps/set.yaml").replace("{name: '{{id}}'}", "{name: '{{id}}', labels: {id: '{{id}}'}}")
                        + "  strategy: {type: RollingSync, rollingSync: {steps: [" + step.formatted(first) + ", "
                        + step.formatted(second) + "]}}\n");
        assertThat(repo.summary()).isEqualTo(expected);
    }

    @Test
    void theLimitOfAMatrixIsNamed() {
        String list = IntStream.range(0, 230)
                .mapToObj(i -> "{%1$s: x" + i + "}")
                .collect(Collectors.joining(", ", "{list: {elements: [", "]}}"));
        set(
                false,
                "matrix: {generators: [" + list.formatted("a") + ", " + list.formatted("b") + "]}",
                "{{a}}{{b}}",
                Repo.path("parts/issuers"));
        assertThat(repo.read().coverage().line()).contains("past the limit of 50,000 Applications");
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
