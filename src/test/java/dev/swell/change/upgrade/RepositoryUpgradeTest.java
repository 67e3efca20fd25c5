package dev.swell.change.upgrade;

import static dev.swell.Specs.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Repo;
import dev.swell.Specs;
import dev.swell.io.yaml.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code swell upgrade} on hand-written Applications. */
class RepositoryUpgradeTest {
    private static final String JETSTACK = "https://charts.jetstack.io";

    @TempDir
    Path folder;

    private Repo repo(String name) {
        return new Repo(folder.resolve(name)).file(".git/config", "url = " + Repo.URL);
    }

    private static String crossplane(String version) {
        return Repo.chart("https://charts.crossplane.io/stable", "crossplane", version, "");
    }

    private static String set(String elements, String source) {
        return """
                apiVersion: argoproj.io/v1alpha1
                kind: ApplicationSet
                metadata: {name: set, namespace: argocd}
                spec:
                  generators: [{list: {elements: %s}}]
                  template:
                    metadata: {name: '{{name}}'}
                    spec: {project: default, source: %s, destination: {name: '{{cluster}}', namespace: a}}
                """
                .formatted(elements, source);
    }

    private static List<List<String>> steps(Specs.Result result) {
        assertThat(result.code()).as(result.toString()).isZero();
        return Json.read(result.out(), "stdout").get("steps").items().stream()
                .map(step -> step.get("changes").items().stream()
                        .map(change -> change.get("component").text() + " "
                                + change.get("to").text())
                        .toList())
                .toList();
    }

    @Test
    void thePlanIsThatOfASpecAndEachWrittenStepPassesDiff() {
        Function<String, Repo> start = name -> repo(name)
                .file(".swellrc.yaml", "kubernetes: 1.31 # all clusters\n")
                .app("root", null, Repo.path("apps"))
                .app("apps/xp", 1, crossplane("1.17.0"))
                .app("apps/certs", 0, Repo.chart(JETSTACK, "cert-manager", "v1.16.5", ""));
        Function<Path, Specs.Result> upgrade = path ->
                run("upgrade", path, "--kubernetes", "1.34", "--to", "crossplane=1.20.1", "-o", "json", "--write");
        List<List<String>> plan = steps(upgrade.apply(Specs.write(
                folder.resolve("spec"),
                "kubernetes: '1.31'\ncomponents: {crossplane: 1.17.0, cert-manager: v1.16.5}")));
        assertThat(plan).hasSizeGreaterThan(2);
        Repo ahead = start.apply("ahead");
        Repo behind = start.apply("behind");
        for (int step = 0; step < plan.size(); step++) {
            assertThat(steps(upgrade.apply(ahead.root()))).isEqualTo(plan.subList(step, plan.size()));
            assertThat(run("diff", behind.root(), ahead.root()).code()).isZero();
            upgrade.apply(behind.root());
        }
        assertThat(steps(upgrade.apply(ahead.root()))).isEmpty();
        assertThat(ahead.text(".swellrc.yaml")).isEqualTo("kubernetes: 1.34 # all clusters\n");
    }

    @Test
    void onlyTheVersionChanges() {
        String text = "\uFEFF# 1.17.0\r\nkind: ConfigMap\r\napiVersion: v1\r\nmetadata: {name: v1.17.0}\r\n---\r\n"
                + Repo.application("xp", null, crossplane("1.17.0"))
                        .replaceFirst("targetRevision: .*", "targetRevision: &v \"VERSION\"  # was 1.17.0")
                        .replace("\n", "\r\n");
        Repo repo = repo("a").file("xp.yaml", text.replace("VERSION", "1.17.0"));
        assertThat(run("upgrade", repo.root(), "--to", "xp=1.19.3", "--write").out())
                .contains("Step 1 of 2", "xp.yaml:");
        assertThat(repo.text("xp.yaml")).isEqualTo(text.replace("VERSION", "1.18.5"));
    }

    @Test
    void aVersionIsEditedInAChartAKustomizationAndAGeneratorsElement() {
        Repo repo = repo("a")
                .app("one", null, Repo.path("chart"))
                .file(
                        "chart/Chart.yaml",
                        "{apiVersion: v2, name: a, version: 1.17.0, dependencies: [{name: crossplane, repository: 'https://charts.crossplane.io/stable', version: 1.17.0}]}")
                .file("chart/Chart.lock", "dependencies: []")
                .file(
                        "loose/kustomization.yaml",
                        "helmCharts: [{name: crossplane, repo: 'https://charts.crossplane.io/stable', version: 1.17.0}]")
                .file(
                        "set.yaml",
                        set(
                                "[{name: a, cluster: a, v: 1.17.0}, {name: b, cluster: b, v: 1.17.0}]",
                                crossplane("{{v}}")));
        assertThat(run("upgrade", repo.root(), "--to", "b=1.18.5", "--write").code())
                .isZero();
        assertThat(repo.text("set.yaml")).contains("cluster: a, v: 1.17.0", "cluster: b, v: 1.18.5");
        assertThat(run("upgrade", repo.root(), "--to", "crossplane=1.18.5", "--write")
                        .out())
                .contains("run helm dependency update", "wrote step 1 to 3 files");
        assertThat(repo.text("chart/Chart.yaml")).contains("name: a, version: 1.17.0", "version: 1.18.5}");
        assertThat(repo.text("loose/kustomization.yaml") + repo.text("set.yaml"))
                .doesNotContain("1.17.0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"base", "unknown"})
    void aVersionThatAnotherChartSharesIsNotWrittenAlone(String other) {
        String text = set(
                "[{name: istiod, cluster: a}, {name: " + other + ", cluster: a}]",
                Repo.chart("https://istio-release.storage.googleapis.com/charts", "'{{name}}'", "1.29.0", ""));
        Repo repo = repo("a").file("set.yaml", text);
        assertThat(run("upgrade", repo.root(), "--to", "istiod=1.29.6", "--write")
                        .err())
                .contains("set.yaml:8", other + " has its version from the same place");
        assertThat(repo.text("set.yaml")).isEqualTo(text);
    }

    @Test
    void aVersionThatIsPutTogetherIsNotWritten() {
        Repo repo =
                repo("a").file("set.yaml", set("[{name: a, cluster: a, minor: '17'}]", crossplane("1.{{minor}}.0")));
        assertThat(run("upgrade", repo.root(), "--to", "crossplane=1.18.5").code())
                .isZero();
        assertThat(run("upgrade", repo.root(), "--to", "crossplane=1.18.5", "--write")
                        .err())
                .contains("make this edit by hand");
    }

    @Test
    void aManifestThatUsesARemovedApiBlocksTheGoalAndAnOldErrorDoesNot() {
        Repo repo = repo("a")
                .issuersIn(0, "spec: {syncPolicy: {automated: {}, retry: {limit: 0}}}")
                .app("apps/secrets", 1, Repo.secretsOperator("0.16.2"), Repo.SERVER_SIDE)
                .app("apps/stores", 2, Repo.path("stores"))
                .file("stores/a.yaml", Repo.OLD_STORE);
        assertThat(run("check", repo.root()).out()).contains("error[order]");
        assertThat(run("upgrade", repo.root(), "--to", "cert-manager=v1.20.3").code())
                .isZero();
        assertThat(run("upgrade", repo.root(), "--to", "external-secrets=0.17.0")
                        .out())
                .contains("error[missing-api]", "no sequence of commits takes root there");
    }

    @Test
    void kubernetesMovesOnlyFromOneKnownVersion() {
        Repo repo = repo("a").app("dev/certs", null, Repo.CERT_MANAGER);
        assertThat(run("upgrade", repo.root(), "--kubernetes", "1.34").err()).contains("--from-kubernetes");
        assertThat(steps(
                        run("upgrade", repo.root(), "--from-kubernetes", "1.33", "--kubernetes", "1.34", "-o", "json")))
                .containsExactly(List.of("kubernetes 1.34"));
        assertThat(run("upgrade", repo.root(), "--latest").err()).contains("the Kubernetes version is not known");
        assertThat(run("upgrade", repo.root(), "--from-kubernetes", "1.33", "--kubernetes", "1.34", "--write")
                        .err())
                .startsWith("warning: nothing was written")
                .hasLineCount(1);
        repo.file(".swellrc.yaml", "kubernetes: 1.33")
                .app("prod/certs", null, Repo.CERT_MANAGER, "metadata: {annotations: {swell.dev/kubernetes: '1.32'}}");
        assertThat(run("upgrade", repo.root(), "--kubernetes", "1.34").err()).contains("1.32 and 1.33");
        assertThat(run("upgrade", repo.root().resolve("prod"), "--kubernetes", "1.33", "--write")
                        .code())
                .isZero();
        assertThat(repo.text("prod/certs.yaml")).contains("1.33");
        assertThat(run("upgrade", repo.root().resolve("dev"), "--kubernetes", "1.34", "--write")
                        .code())
                .isZero();
        assertThat(repo.text(".swellrc.yaml")).isEqualTo("kubernetes: 1.33");
    }

    @Test
    void aVersionIsEditedInTheUrlOfAReleaseManifest() {
        String url = "https://github.com/cert-manager/cert-manager/releases/download/%s/cert-manager.yaml";
        Repo repo = repo("a")
                .app("certs", null, Repo.path("base"))
                .file("base/kustomization.yaml", "resources:\n- " + url.formatted("v1.19.3"));
        assertThat(run("upgrade", repo.root(), "--to", "cert-manager=v1.20.3", "--write")
                        .code())
                .isZero();
        assertThat(repo.text("base/kustomization.yaml")).isEqualTo("resources:\n- " + url.formatted("v1.20.3"));
    }

    @ParameterizedTest
    @CsvSource(
            textBlock =
                    """
            longhorn=1.12.1, raw.githubusercontent.com/longhorn/longhorn/v1.11.3/deploy/longhorn.yaml, raw.githubusercontent.com/longhorn/longhorn/v1.12.1/deploy/longhorn.yaml
            ingress-nginx=1.15.1, github.com/kubernetes/ingress-nginx/deploy/static/provider/aws?ref=controller-v1.14.0, github.com/kubernetes/ingress-nginx/deploy/static/provider/aws?ref=controller-v1.15.1
            cloudnative-pg=1.29.1, github.com/cloudnative-pg/cloudnative-pg/releases/download/v1.28.0/cnpg-1.28.0.yaml, github.com/cloudnative-pg/cloudnative-pg/releases/download/v1.29.1/cnpg-1.29.1.yaml
            cloudnative-pg=1.29.1, github.com/cloudnative-pg/cloudnative-pg/raw/release-1.28/releases/cnpg-1.28.0.yaml, github.com/cloudnative-pg/cloudnative-pg/raw/release-1.29/releases/cnpg-1.29.1.yaml
            cloudnative-pg=1.29.1, github.com/cloudnative-pg/cloudnative-pg/raw/v1.28.1/releases/cnpg-1.28.0.yaml, github.com/cloudnative-pg/cloudnative-pg/raw/v1.29.1/releases/cnpg-1.29.1.yaml
            """)
    void theAddressOfAReleaseStaysOneThatExists(String goal, String before, String after) {
        Repo repo = repo("urls")
                .app("a", null, Repo.path("a"))
                .file("a/kustomization.yaml", "resources:\n- https://" + before);
        assertThat(steps(run("upgrade", repo.root(), "--to", goal, "-o", "json", "--write")))
                .hasSize(1);
        assertThat(repo.text("a/kustomization.yaml")).endsWith("https://" + after);
    }

    @Test
    void soDoesTheTagOfAChartInGit() {
        Repo repo = repo("tag")
                .app(
                        "a",
                        null,
                        "{repoURL: 'https://github.com/longhorn/longhorn', path: chart, targetRevision: v1.11.3}");
        assertThat(steps(run("upgrade", repo.root(), "--to", "longhorn=1.12.1", "-o", "json", "--write")))
                .hasSize(1);
        assertThat(repo.text("a.yaml")).contains("v1.12.1");
    }

    @Test
    void withNothingToPlanForTheReasonIsNotAFlag(@TempDir Path folder) {
        Object[] line = {"upgrade", folder, "--from-kubernetes", "1.33", "--kubernetes", "1.35"};
        assertThat(Specs.run(line).err()).contains("swell.yaml").doesNotContain("--from-kubernetes");
        new Repo(folder).app("web", null, Repo.path("web"));
        assertThat(Specs.run(line).err()).contains("no chart that the catalog knows");
    }

    @Test
    void anAnnotationAndTheSettingsKeepTheirPlatforms() {
        Repo repo = repo("a")
                .file(".swellrc.yaml", "kubernetes: 1.33.4-gke.100")
                .app("dev/certs", null, Repo.CERT_MANAGER)
                .app(
                        "prod/other",
                        null,
                        Repo.chart("https://charts.example", "web", "1.0.0", ""),
                        "metadata: {annotations: {swell.dev/kubernetes: v1.33.2-eks-4f4795d}}");
        assertThat(run("upgrade", repo.root(), "--kubernetes", "1.34", "--write")
                        .code())
                .isZero();
        assertThat(repo.text(".swellrc.yaml")).isEqualTo("kubernetes: 1.34-gke");
        assertThat(repo.text("prod/other.yaml")).contains("1.34-eks");
    }
}
