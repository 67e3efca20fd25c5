package dev.swell.cli;

import static dev.swell.Specs.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.swell.Repo;
import dev.swell.Specs;
import dev.swell.testing.Output;
import dev.swell.testing.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The settings file at the top of a repository. */
class SettingsTest {
    private static final JsonSchema SCHEMA = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
            .getSchema(run("schema", "--settings").out());

    @TempDir
    Path folder;

    private Repo repo(String name, String settings) {
        return new Repo(folder.resolve(name))
                .file(".git/config", "url = " + Repo.URL)
                .file(".swellrc.yaml", settings);
    }

    @Test
    void theKubernetesVersionYieldsToTheFlagAndToAnAnnotation() {
        Repo repo = repo("a", "\uFEFFkubernetes: 1.20\r\n").app("apps/certs", null, Repo.CERT_MANAGER);
        assertThat(run("check", repo.root().resolve("apps")).out()).contains("error[kubernetes-version]", "1.20");
        assertThat(run("check", repo.root(), "--kubernetes", "1.33").code()).isZero();
        repo.app("apps/certs", null, Repo.CERT_MANAGER, "metadata: {annotations: {swell.dev/kubernetes: '1.33'}}");
        assertThat(run("check", repo.root()).code()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"[{name: old, kubernetes: 1.20}]", "lists/clusters.yaml"})
    void eachClusterHasItsOwnVersion(String clusters) {
        Repo repo = repo("a", "kubernetes: 1.33\nclusters: " + clusters)
                .file("lists/clusters.yaml", "[{name: old, kubernetes: 1.20}]")
                .app("here", null, Repo.CERT_MANAGER)
                .app("there", null, Repo.CERT_MANAGER, "spec: {destination: {server: null, name: old}}");
        assertThat(run("check", repo.root()).out()).contains("error[kubernetes-version]: there", "1 error");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cert-manager", "cert-manager.io"})
    void whatIsInstalledByOtherMeansIsNotMissing(String name) {
        Repo repo = repo("a", "").app("issuers", null, Repo.path("ca")).file("ca/ca.yaml", Repo.ISSUER);
        assertThat(run("check", repo.root()).out()).contains("missing-api");
        assertThat(run(
                                "check",
                                repo.file(".swellrc.yaml", "external: [" + name + "]")
                                        .root())
                        .out())
                .contains("no findings");
    }

    @Test
    void anExcludedPathIsCountedAndJudgedOnlyWhenNamed() {
        Repo repo = repo("a", "kubernetes: 1.20\nexclude: ['**/old', examples/]")
                .app("web", null, Repo.chart("https://charts.example", "web", "1.0.0", ""))
                .app("archive/old/certs", null, Repo.CERT_MANAGER)
                .file("examples/swell.yaml", Specs.text("nonsense: 1"));
        assertThat(run("check", repo.root()).out()).contains("no findings", "2 paths that the settings exclude");
        assertThat(run("check", repo.root().resolve("archive/old")).code()).isEqualTo(1);
        assertThat(run("check", repo.root().resolve("examples")).code()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lock", "explain", "renovate"})
    void anExcludedSpecIsReadOnlyWhenNamed(String command) {
        Repo repo = repo("a", "exclude: [testdata]")
                .file("acme/swell.yaml", Specs.text("components: {cert-manager: {external: true}}"))
                .file("testdata/swell.yaml", Specs.text("nonsense: 1"));
        assertThat(run(command, repo.root()))
                .satisfies(result -> assertThat(result.code()).as(result.err()).isZero());
        assertThat(run(command, repo.root().resolve("testdata")).err()).contains("nonsense");
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "renovate"})
    void theMemberOfARegistryIsReadThoughItIsExcluded(String command) {
        Repo repo = repo("a", "exclude: [acme/fleet]")
                .file("acme/swell.yaml", Specs.text("components: {fleet-registry: true}"))
                .file("acme/fleet/web/swell.yaml", Specs.text("nonsense: 1"));
        assertThat(run(command, repo.root()).err()).contains("web/swell.yaml", "nonsense");
    }

    @Test
    void anExcludedSpecThatThePluginCouldRenderIsStillLocked() {
        Repo repo = repo("a", "exclude: [quiet]")
                .file("acme/swell.yaml", Specs.text("components: {cert-manager: {external: true}}"))
                .file("quiet/swell.yaml", Specs.text("components: {reloader: true}"));
        Specs.Result lock = run("lock", repo.root(), "--offline");
        assertThat(lock.code()).isNotZero();
        assertThat(lock.out() + lock.err()).contains("reloader");
    }

    @Test
    void aWaiverCoversTheApplicationsThatItNames() {
        Repo repo = repo(
                        "a",
                        "kubernetes: 1.20\nallow: [{rule: kubernetes-version, applications: [lab-*], reason: a fork}]")
                .app("lab-certs", null, Repo.CERT_MANAGER);
        assertThat(run("check", repo.root())).satisfies(result -> {
            assertThat(result.code()).isZero();
            assertThat(result.out()).contains("a fork");
        });
        repo.app("prod/certs", null, Repo.CERT_MANAGER, "spec: {destination: {server: null, name: prod}}");
        assertThat(run("check", repo.root()).out()).contains("error[kubernetes-version]: certs");
    }

    @Test
    void aDiffJudgesAChangeOfVersionAndTakesNoExcludedApplicationForDeleted() throws Exception {
        Repo repo = repo("a", "kubernetes: 1.31")
                .app("certs", null, Repo.CERT_MANAGER)
                .app("old/web", null, Repo.path("web"));
        Files.delete(repo.root().resolve(".git/config"));
        for (String git : List.of("init -q", "add -A", "-c user.name=a -c user.email=a@a.example commit -qm a")) {
            Output.of(new ProcessBuilder(("git " + git).split(" "))
                            .directory(repo.root().toFile()))
                    .orThrow();
        }
        repo.file(".swellrc.yaml", "kubernetes: 1.31\nexclude: [old]");
        assertThat(run("diff", "HEAD", repo.root()).out()).contains("No changes");
        repo.file(".swellrc.yaml", "kubernetes: 1.33");
        assertThat(run("diff", "HEAD", repo.root()).out()).contains("error[upgrade-path]", "1.31");
    }

    @Test
    void theExampleInTheManualIsValid() {
        String example = Text.read(Path.of("docs/settings.md")).split("```(yaml)?")[1];
        assertThat(SCHEMA.validate(example, InputFormat.YAML)).isEmpty();
        assertThat(run(
                                "check",
                                repo("a", example)
                                        .app("certs", null, Repo.CERT_MANAGER)
                                        .root())
                        .code())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            kubernets: 1.33                                     | did you mean 'kubernetes'
            kubernetes: latest                                  | latest
            external: [cert-manger]                             | did you mean 'cert-manager'
            mirrors: [a=b=c]                                    | URL=UPSTREAM
            exclude: {a: b}                                     | list
            clusters: [{name: a, kuberntes: 1.33}]              | kuberntes
            allow: [{rule: ordr, reason: a}]                    | did you mean 'order'
            allow: [{rule: order}]                              | reason
            allow: [{rule: order, reason: a, applications: []}] | is empty
            """)
    void theSchemaAndTheReaderRejectAMistake(String settings, String words) {
        assertThat(SCHEMA.validate(settings, InputFormat.YAML)).isNotEmpty();
        assertRefused(settings, words);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            exclude: ['**']          | must name a part
            clusters: ../other.yaml  | repository
            """)
    void aPathStaysInsideTheRepository(String settings, String words) {
        assertRefused(settings, words);
    }

    private void assertRefused(String settings, String words) {
        Specs.Result result = run(
                "check",
                repo("a", settings).app("certs", null, Repo.CERT_MANAGER).root());
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains(".swellrc.yaml:1", words);
    }

    @Test
    void aChartFromAMirrorIsKnown() {
        Repo repo = repo("a", "kubernetes: 1.20")
                .app("certs", null, Repo.chart("https://nexus.example/helm", "cert-manager", "v1.19.3", ""));
        assertThat(run("check", repo.root()).code()).isZero();
        repo.file(".swellrc.yaml", "kubernetes: 1.20\nmirrors: ['https://nexus.example/helm']");
        assertThat(run("check", repo.root()).out()).contains("error[kubernetes-version]");
    }
}
