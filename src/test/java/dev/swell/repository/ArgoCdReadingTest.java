package dev.swell.repository;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.Repo;
import dev.swell.catalog.Catalog;
import dev.swell.io.yaml.Yaml;
import dev.swell.rules.Finding;
import dev.swell.rules.inventory.LiveEntryReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Details of how Argo CD reads a repository. */
class ArgoCdReadingTest {
    private Repo repo;

    @BeforeEach
    void start(@TempDir Path folder) {
        repo = new Repo(folder);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    argocd.argoproj.io/hook: PreSync            | 5 | error[order] issuers
                    helm.sh/hook: "pre-upgrade,post-install"    | 5 | error[order] issuers
                    argocd.argoproj.io/hook: "PostSync,Sync"    | 0 | error[order] issuers
                    argocd.argoproj.io/hook: PostSync           | 0 |
                    helm.sh/hook: post-install                  | 0 |
                    argocd.argoproj.io/hook: PreDelete          | 0 |
                    helm.sh/hook: post-delete                   | 0 |
                    """)
    void phasesComeBeforeWaves(String annotation, int wave, String expected) {
        repo.issuersIn(wave, "metadata: {annotations: {" + annotation + "}}");
        assertThat(repo.summary()).isEqualTo(expected == null ? "" : expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    {automated: {}}                                   | false
                    {automated: {}, retry: {limit: -1}}               | false
                    {automated: {}, retry: {backoff: {duration: 5s}}} | true
                    {automated: {enabled: false}}                     | true
                    """)
    void oneWaveIsAnErrorOnlyWithoutRetries(String policy, boolean error) {
        assertThat(Finding.refuses(
                        repo.issuersIn(1, "spec: {syncPolicy: " + policy + "}").findings()))
                .isEqualTo(error);
    }

    static Stream<Arguments> brokenFiles() {
        String object = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n";
        return Stream.of(
                Arguments.of("issuers/a.yaml", object + "data:\n\ta: b\n", ":5: error: invalid YAML: a tab"),
                Arguments.of("issuers/a.yaml", object + "<<<<<<< HEAD\na: {{ b }}\n=======\n", "invalid YAML"),
                Arguments.of("issuers/a.yaml", object + "# {{ $labels.pod }}\n - : [\n", ":5: error: invalid YAML"),
                Arguments.of("issuers/a.yaml", object + "data: *nothing\n", ":4: error: the alias"),
                Arguments.of("issuers/a.json", "{\"a\": ", "invalid YAML"),
                Arguments.of("issuers/kustomization.yaml", "resources: [", "invalid YAML"),
                Arguments.of("issuers/.argocd-source.yaml", "helm: [", "invalid YAML"),
                Arguments.of(
                        "root.yaml", Repo.application("root", null, Repo.path("apps")) + " - : [", "invalid YAML"));
    }

    @ParameterizedTest
    @MethodSource("brokenFiles")
    void aFileThatArgoCdCannotParseIsRefused(String file, String text, String words) {
        repo.issuersIn(2).file(file, text);
        assertThatThrownBy(() -> repo.read().parsable())
                .hasMessageContaining(file)
                .hasMessageContaining(words);
    }

    @Test
    void brokenYamlThatArgoCdPassesOverIsOnlyCounted() {
        repo.issuersIn(2).file("issuers/notes.yaml", "a: [").file("elsewhere/a.yaml", Repo.ISSUER + " - : [");
        assertThat(repo.read().parsable().coverage().line()).contains("1 file not understood");
    }

    @Test
    void aChartLeavesOutWhatHelmLeavesOut() {
        String crd = "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: a}}";
        repo.app("web", null, Repo.path("chart", "helm: {skipCrds: true}"))
                .file("chart/Chart.yaml", "name: chart")
                .file("chart/.helmignore", "# old\nold/\n*.draft.yaml\n/templates/x.yaml\n")
                .file("chart/crds/a.yaml", crd)
                .file("chart/templates/kept.yaml", Repo.ISSUER);
        Stream.of("_partial", "old/a", "b.draft", "x")
                .forEach(name -> repo.file("chart/templates/" + name + ".yaml", Repo.OLD_STORE));
        assertThat(repo.read().everyApplication().get(0).objects())
                .containsExactly(Yaml.parse(Repo.ISSUER).asMapping());
    }

    @Test
    void anApplicationsKustomizeOptionsEditTheKustomization() {
        repo.app("web", null, Repo.path("k", "kustomize: {namePrefix: b-}"))
                .file("k/kustomization.yaml", "{resources: [ca.yaml], namePrefix: a-}")
                .file("k/ca.yaml", Repo.ISSUER);
        assertThat(repo.read()
                        .everyApplication()
                        .get(0)
                        .objects()
                        .get(0)
                        .at("metadata", "name")
                        .text())
                .isEqualTo("b-ca");
    }

    @Test
    void aFolderBehindALinkCountsOnce() throws IOException {
        repo.issuersIn(2).app("root", null, Repo.path("current"));
        Files.createSymbolicLink(repo.root().resolve("current"), Path.of("apps"));
        assertThat(repo.read().installations()).hasSize(1);
        assertThat(repo.read().coverage().applications()).isEqualTo(3);
    }

    @Test
    void theLimitOfNestingIsNamed() {
        for (int level = 0; level < 53; level++) {
            repo.app("l" + level + "/app" + level, null, Repo.path("l" + (level + 1)));
        }
        assertThat(repo.read().coverage().line()).contains("past the limit of 50 levels");
    }

    @Test
    void liveApplicationsOfOneNameInTwoNamespacesKeepTheirOwnParents() {
        String live = Stream.of("a", "b")
                .map(team -> Repo.application(
                        "web",
                        1,
                        Repo.path("x"),
                        "metadata: {uid: u, namespace: " + team + ", labels: {argocd.argoproj.io/instance: " + team
                                + "_root}}"))
                .collect(Collectors.joining("---\n"));
        assertThat(new RepositoryReader(Catalog.builtIn())
                        .read(live, "stdin", repo.root())
                        .entries())
                .map(entry -> entry.syncPosition().steps().get(0).parent())
                .containsExactly("a/root", "b/root");
        assertThat(new LiveEntryReader(Catalog.builtIn()).read(Yaml.parse(live)).parent())
                .isEqualTo("a/root");
    }

    @Test
    void aKustomizationThatListsAMissingFileIsAWarning(@TempDir Path top) {
        Repo web = new Repo(top)
                .app("web", null, Repo.path("web"))
                .file("web/kustomization.yaml", "resources:\n- service.yaml\n");
        assertThat(web.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.error()).isFalse();
            assertThat(finding.position().toString()).endsWith("kustomization.yaml:2");
        });
        assertThat(web.app("web", null, Repo.path("web", "targetRevision: v1.0.0"))
                        .findings())
                .isEmpty();
    }

    @Test
    void valuesAmongManifestsAreNotCountedAsUnread(@TempDir Path top) {
        Repo web = new Repo(top).app("web", null, Repo.path("web")).file("web/values.yaml", "replicas: 2");
        assertThat(web.read().coverage().skipped()).isEmpty();
        assertThat(web.file("web/service.yaml", "replicas: 2").read().coverage().skipped())
                .hasSize(1);
    }
}
