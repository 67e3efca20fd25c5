package dev.swell.change.importer;

import static dev.swell.Repo.CERT_MANAGER;
import static dev.swell.Repo.chart;
import static dev.swell.Repo.path;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Repo;
import dev.swell.Specs;
import dev.swell.argocd.SwellMetadata;
import dev.swell.argocd.SyncWave;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportTest {
    Repo repo;

    @BeforeEach
    void start(@TempDir Path folder) {
        repo = new Repo(folder).file(".git/config", "").issuersIn(2);
    }

    private String imported() {
        Specs.Result result =
                Specs.run("import", repo.root(), "--out", repo.root().resolve("cluster"));
        assertThat(result.code()).as(result.err()).isZero();
        return result.err();
    }

    private Node rendered(String name) {
        Specs.Result result = Specs.run("generate", repo.root().resolve("cluster"));
        assertThat(result.code()).as(result.err()).isZero();
        return result.objects().stream()
                .filter(object -> object.at("metadata", "name").text().equals(name))
                .findFirst()
                .orElse(Node.ABSENT);
    }

    private Node components() {
        return Yaml.parse(repo.text("cluster/swell.yaml")).at("spec", "components");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "spec: {project: other, destination: {server: null, name: edge, namespace: null}}",
                "spec: {syncPolicy: {automated: {}, syncOptions: [Replace=true], retry: {limit: 2}}}",
                "spec: {ignoreDifferences: [{kind: Secret, jsonPointers: [/data]}], revisionHistoryLimit: 0}",
                "spec: {source: {helm: {parameters: [{name: a, value: '1', forceString: true}], skipCrds: true}}}",
                "spec: {source: {helm: {values: 'a: null'}}}",
                "spec: {source: {helm: {valuesObject: {a: {}, b: [], c: '1.30', d: 'on', anchor: patch-1}}}}"
            })
    void anApplicationComesBackAsItWas(String patch) {
        repo.app(
                "apps/podinfo",
                -3,
                chart("https://charts.example", "podinfo", "6.7.1", "helm: {releaseName: web}"),
                patch);

        imported();

        assertThat(rendered("podinfo").get("spec"))
                .isEqualTo(Yaml.parse(repo.text("apps/podinfo.yaml")).get("spec"));
        assertThat(SyncWave.inSpec(rendered("podinfo"))).isEqualTo(-3);
    }

    @Test
    void theCatalogsDefaultsAreNotSlippedIn() {
        repo.app(
                "apps/policy",
                3,
                chart("https://kyverno.github.io/kyverno", "kyverno", "3.7.0", "helm: {values: 'a: 1'}"),
                Repo.SERVER_SIDE);

        assertThat(imported()).contains("the same values are in helm.valuesObject: policy");

        Node policy = rendered("policy");
        assertThat(policy.at("spec", "source", "helm"))
                .isEqualTo(Yaml.parse("{releaseName: policy, valuesObject: {a: 1}}"));
        assertThat(policy.at("spec", "ignoreDifferences").isSet()).isFalse();
        assertThat(policy.at("metadata", "annotations", SwellMetadata.SYNC_OPTIONS)
                        .text())
                .isEqualTo(SwellMetadata.CONFIRM);
    }

    @Test
    void whatWouldBeDerivedAnywayIsLeftOut() {
        repo.app("apps/cert-manager", 0, CERT_MANAGER).app("apps/issuers", 5, path("issuers"));

        imported();

        assertThat(repo.text("cluster/swell.yaml"))
                .doesNotContain("wave", "chart")
                .contains("&patch-1", "*patch-1");
        assertThat(SyncWave.inSpec(rendered("issuers"))).isEqualTo(5);
        assertThat(rendered("issuers").at("spec", "source", "path").text()).isEqualTo("issuers");
        assertThat(Yaml.parse(repo.text("cluster/root.yaml"))
                        .at("spec", "source", "plugin", "name")
                        .text())
                .isEqualTo("swell");
    }

    @Test
    void whatASpecCannotSayStaysWithTheRoot() {
        repo.file("apps/project.yaml", "{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: team}}")
                .app("apps/cert-manager", 1, CERT_MANAGER, "spec: {source: {plugin: {name: vault}}}");

        assertThat(imported()).contains("AppProject team", "Application cert-manager: a plugin renders it");

        assertThat(rendered("cert-manager").isSet()).isFalse();
        assertThat(components().get("cert-manager")).isEqualTo(Mapping.of("external", true));
        assertThat(Yaml.parse(repo.text("cluster/root.yaml"))
                        .at("spec", "sources")
                        .items())
                .extracting(source -> source.get("path").text())
                .containsExactly("apps", "cluster");
    }

    @Test
    void aFaultIsKeptAndNamed() {
        repo.issuersIn(0);

        assertThat(imported()).contains("issuers allows 'order'");
        assertThat(SyncWave.inSpec(rendered("issuers"))).isZero();
    }

    @Test
    void noFileIsReplacedUnasked() {
        repo.file("cluster/root.yaml", "mine");

        Specs.Result result =
                Specs.run("import", repo.root(), "--out", repo.root().resolve("cluster"));

        assertThat(result.code()).isEqualTo(2);
        assertThat(repo.text("cluster/root.yaml")).isEqualTo("mine");
        assertThat(repo.root().resolve("cluster/swell.yaml")).doesNotExist();
    }

    @Test
    void oneOfSeveralRootsMustBePicked() {
        repo.app("edge", null, path("edge")).app("edge/certs", 0, CERT_MANAGER);

        assertThat(Specs.run("import", repo.root()).err()).contains("--root", "edge (", "root (");
        assertThat(Specs.run("import", repo.root(), "--root", "edge").out()).contains("applicationName: certs");
        assertThat(Specs.run("import", repo.root().resolve("root.yaml")).out()).contains("applicationName: issuers");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "spec: {source: {path: /web}}",
                "spec: {source: {path: \"a\\0b\"}}",
                "metadata: {annotations: {helm.sh/hook-weight: '5'}}",
                "metadata: {annotations: {argocd.argoproj.io/sync-wave: '9999999999'}}"
            })
    void aPathOrAWaveThatASpecCannotHoldStays(String patch) {
        repo.app("apps/web", null, path("web"), patch).file("web/a.yaml", "");

        assertThat(imported()).containsPattern("Application web: its (path|wave) is");
        assertThat(components().get("web").isSet()).isFalse();
    }

    @Test
    void warnsOfAnApplicationThatWouldApplyTheNewFiles() {
        assertThat(imported()).doesNotContain("would apply");

        repo.app("root", null, path("apps", "directory: {recurse: true, exclude: '*root.yaml'}"));

        assertThat(Specs.run(
                                "import",
                                repo.root().resolve("root.yaml"),
                                "--out",
                                repo.root().resolve("apps/new"))
                        .err())
                .contains("warning: root would apply swell.yaml with its manifests");
    }

    @Test
    void namesakesInTwoNamespacesAreBothKept() {
        for (String team : new String[] {"a", "b"}) {
            repo.app(
                    "apps/" + team,
                    1,
                    chart("https://charts.example", team, "1.0.0", ""),
                    "metadata: {name: web, namespace: " + team + "}");
        }

        assertThat(imported()).contains("Imported 4 Applications");
    }

    @Test
    void warnsOfAnotherRootThatAppliesWhatIsToBeDeleted() {
        assertThat(Specs.run("import", repo.root()).err()).doesNotContain("also applies");

        repo.app("edge", null, path("apps"));

        assertThat(Specs.run("import", repo.root().resolve("root.yaml")).err())
                .containsPattern("warning: edge .* also applies");
    }

    private static String lent(String helm, String revision) {
        return "spec: {source: null, sources: ["
                + chart("https://kyverno.github.io/kyverno", "kyverno", "3.7.0", "helm: " + helm) + ", {repoURL: '"
                + Repo.URL + "', targetRevision: " + revision + ", ref: values}]}";
    }

    @Test
    void lentValuesFilesStayFiles() {
        repo.file("values/base.yaml", "replicas: 1\nlog: {level: info, colour: null}\n")
                .file("values/prod.yaml", "replicas: 0x3\n")
                .app(
                        "apps/policy",
                        3,
                        "{}",
                        Repo.SERVER_SIDE,
                        lent(
                                "{valueFiles: [ha.yaml, $values/values/base.yaml, $values/./values/prod.yaml], values: 'log: {level: warn}', parameters: [{name: a, value: b}]}",
                                "main"));
        imported();

        assertThat(components().at("kyverno", "valueFiles").texts())
                .containsExactly("/values/base.yaml", "/values/prod.yaml");
        assertThat(repo.text("cluster/swell.yaml")).doesNotContain("replicas", "$values");
        assertThat(rendered("policy").at("spec", "source", "helm"))
                .isEqualTo(
                        Yaml.parse(
                                "{releaseName: policy, valueFiles: [ha.yaml], valuesObject: {replicas: 3, log: {level: warn}}, parameters: [{name: log.colour, value: 'null'}, {name: a, value: b}]}"));

        repo.file("values/prod.yaml", "replicas: 5\n");
        assertThat(rendered("policy")
                        .at("spec", "source", "helm", "valuesObject", "replicas")
                        .text())
                .isEqualTo("5");
    }

    @Test
    void aValuesFileThatMayBeMissingIsOptional() {
        repo.app(
                "apps/policy",
                3,
                "{}",
                Repo.SERVER_SIDE,
                lent("{valueFiles: [$values/later.yaml], ignoreMissingValueFiles: true}", "HEAD"));
        imported();

        repo.file("later.yaml", "replicas: 5\n");
        assertThat(rendered("policy")
                        .at("spec", "source", "helm", "valuesObject", "replicas")
                        .text())
                .isEqualTo("5");
    }

    @ParameterizedTest
    @CsvSource({
        "$values/values/a.yaml, v1.0.0",
        "$values/values/*.yaml, main",
        "$values/values/absent.yaml, main",
        "$values/values/list.yaml, main"
    })
    void anyOtherListOfSourcesIsKeptAsItIs(String file, String revision) {
        repo.file("values/a.yaml", "a: 1")
                .file("values/list.yaml", "a: [{b: null}]")
                .app("apps/policy", 3, "{}", Repo.SERVER_SIDE, lent("{valueFiles: ['" + file + "']}", revision));

        assertThat(imported()).contains("is in its patch: policy");
        assertThat(rendered("policy").get("spec").asMapping().with("info", null))
                .isEqualTo(Yaml.parse(repo.text("apps/policy.yaml")).get("spec"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"valuesObject:", "values: |"})
    void commentsOnValuesAndVersionsSurvive(String field) {
        String text =
                """
                apiVersion: argoproj.io/v1alpha1
                kind: Application
                metadata: {name: web, namespace: argocd}
                spec:
                  project: default
                  source:
                    repoURL: https://charts.example
                    chart: podinfo
                    # renovate: datasource=helm
                    targetRevision: 6.7.1
                    helm:
                      %s
                        # Two, for the drains.

                        # Ask before you change it.
                        replicas: 2 # not 3
                        script: |
                          # part of the script
                        colour: "#fff" # white 😀
                        hosts:
                          # the old name
                          - name: a # first
                            port: 80
                          - b # second
                        # debug: true
                  # Not about values.
                  destination: {server: "https://kubernetes.default.svc", namespace: web}
                """
                        .formatted(field);
        repo.file("apps/web.yaml", text.replace("\n", "\r\n"));
        imported();

        assertThat(repo.text("cluster/swell.yaml"))
                .doesNotContain("Not about")
                .contains(
                        """
                # renovate: datasource=helm
                version: "6.7.1"
                """
                                .indent(6),
                        """
                values:
                  # Two, for the drains.
                  # Ask before you change it.
                  replicas: 2 # not 3
                  script: |
                    # part of the script
                  colour: "#fff" # white 😀
                  hosts:
                    # the old name
                    - name: a # first
                      port: 80
                    - b # second
                  # debug: true
                """
                                .indent(6));
    }

    @Test
    void bothFilesOfADuplicateAreNamed() {
        repo.app("apps/a", 1, chart("https://charts.example", "web", "1.0.0", ""), "metadata: {name: web}")
                .app("apps/b", 1, chart("https://charts.example", "web", "2.0.0", ""), "metadata: {name: web}")
                .file("apps/z.yaml", repo.text("apps/issuers.yaml"));

        assertThat(imported())
                .containsPattern("a.yaml:1: Application web: a different Application of this name is at .*b.yaml:1")
                .containsPattern("z.yaml:1: Application issuers: it is a copy of the one at .*issuers.yaml:1");
        assertThat(rendered("web").isSet()).isFalse();
    }

    @Test
    void aRootThatAppliesFewOfTheApplicationsIsNotPickedInSilence() {
        assertThat(Specs.run("import", repo.root()).err()).doesNotContain("outside it");
        for (int i = 0; i < 5; i++) {
            repo.app("loose/web-" + i, null, chart("https://charts.example", "web", "1.0.0", ""));
        }

        assertThat(Specs.run("import", repo.root()).err()).contains("5 of 8 Applications are outside it");
    }

    private Specs.Result nested() {
        String web = chart("https://charts.example", "web", "1.0.0", "");
        repo.app(
                        "apps/team",
                        1,
                        path("team"),
                        "metadata: {finalizers: [resources-finalizer.argocd.argoproj.io]}",
                        "spec: {syncPolicy: {automated: {prune: true}}}")
                .app("team/first", -10, web)
                .app("team/deeper", 7, path("deeper"))
                .app("deeper/second", 0, web)
                .app("deeper/third", 1, web)
                .app("apps/mixed", 2, path("mixed"))
                .app("mixed/inner", 0, web)
                .file("mixed/a.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}");
        return Specs.run(
                "import",
                repo.root().resolve("root.yaml"),
                "--nested",
                "--out",
                repo.root().resolve("cluster"));
    }

    @Test
    void nestedApplicationsAreLiftedInTheirOrderAndTheirParentsLetGo() {
        assertThat(nested().err())
                .contains("Application inner: mixed applies it; it also applies ConfigMap a")
                .doesNotContain("would lose");

        assertThat(Stream.of("cert-manager", "first", "second", "third", "issuers", "mixed", "team", "deeper")
                        .map(name -> SyncWave.inSpec(rendered(name))))
                .containsExactly(1, 1, 2, 3, 4, 4, 5, 5);
        assertThat(rendered("team").at("metadata", "finalizers").isSet()).isFalse();
        assertThat(rendered("team").at("spec", "syncPolicy").isSet()).isFalse();
    }

    @Test
    void noLiftedApplicationPassesWhatStaysWithTheRoot() {
        String note =
                "{apiVersion: v1, kind: ConfigMap, metadata: {name: n%s, annotations: {argocd.argoproj.io/sync-wave: '%<s'}}}";
        repo.file("apps/late.yaml", note.formatted(3));
        assertThat(nested().code()).isZero();
        assertThat(SyncWave.inSpec(rendered("issuers"))).isEqualTo(2);
        assertThat(SyncWave.inSpec(rendered("first"))).isEqualTo(-1);

        repo.file("apps/early.yaml", note.formatted(0));
        assertThat(nested().err()).contains("do not fit between");
    }
}
