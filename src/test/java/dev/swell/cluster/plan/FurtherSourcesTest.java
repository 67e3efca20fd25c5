package dev.swell.cluster.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Fleet;
import dev.swell.Repo;
import dev.swell.Specs;
import dev.swell.argocd.Application;
import dev.swell.argocd.SwellMetadata;
import dev.swell.catalog.Catalog;
import dev.swell.io.input.Limits;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.rules.inventory.EntryReader;
import dev.swell.rules.inventory.InventoryEntry;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FurtherSourcesTest {
    private static final String CHART =
            "{chart: {repoURL: 'https://charts.example', name: dashboards}, version: 1.0.0}";
    private static final String MONITOR =
            "{apiVersion: monitoring.coreos.com/v1, kind: ServiceMonitor, metadata: {name: certs}}\n";

    private Fleet fleet;

    @BeforeEach
    void aRepository(@TempDir Path root) {
        fleet = Fleet.in(root);
        fleet.file("platform/issuers/ca.yaml", Repo.ISSUER);
        fleet.file("values/boards.yaml", "folder: certs\n");
        base("{path: ../platform/issuers}");
        fleet.cluster("one", "", "base", "");
    }

    private void base(String sources) {
        fleet.layer(
                "base",
                Fleet.GITOPS + "components:\n  cert-manager:\n    version: v1.20.3\n    sources: [" + sources + "]");
    }

    private Application application() {
        Specs.Result result = Specs.run("generate", fleet.root().resolve("clusters/one"));
        assertThat(result.code()).as(result.err()).isZero();
        return Yaml.read(result.out(), "stdout", Limits.MANIFESTS).stream()
                .map(Application::of)
                .filter(object -> object.name().equals("one-cert-manager"))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"{resources: {limits: 1}} | true", "{resources: {requests: 1}} | false"})
    void aNullThatDoesNotReachHelmIsWarnedOf(String ownValues, boolean lost) {
        base(CHART.replace("1.0.0", "1.0.0, valueFiles: [/values/boards.yaml]"));
        fleet.file("layers/base.yaml", fleet.read("layers/base.yaml") + "      values: " + ownValues + "\n");
        fleet.file("values/boards.yaml", "resources:\n  limits: null\n");
        Node helm = application().furtherSources().get(0).helm();
        assertThat(helm.get("parameters").truthy()).isEqualTo(!lost);
        assertThat(application().node().toString()).doesNotContain("ignored-setting");
        assertThat(fleet.run("check")
                        .out()
                        .contains("values/boards.yaml:2: warning[ignored-setting]: the null for 'limits'"))
                .isEqualTo(lost);
    }

    @Test
    void theyFollowTheComponentsOwnSource() {
        Node own = application().source().node();
        base("{path: ../platform/issuers}, "
                + CHART.replace("1.0.0", "1.0.0, valueFiles: [/values/boards.yaml], values: {of: '${cluster.name}'}")
                + ", {repoURL: 'https://git.example/other.git', path: deploy, revision: v2.0.0}");
        Application application = application();
        assertThat(application.spec().get("source").isPresent()).isFalse();
        assertThat(own.get("chart").text()).isEqualTo("cert-manager");
        assertThat(application.spec().get("sources").items())
                .containsExactly(
                        own,
                        Yaml.parse(
                                "{repoURL: 'https://git.example/acme.git', path: platform/issuers, targetRevision: HEAD}"),
                        Yaml.parse(
                                "{repoURL: 'https://charts.example', chart: dashboards, targetRevision: 1.0.0, helm: {releaseName: dashboards, valuesObject: {folder: certs, of: one}}}"),
                        Yaml.parse("{repoURL: 'https://git.example/other.git', path: deploy, targetRevision: v2.0.0}"));
    }

    @Test
    void whatAFolderUsesOrdersTheComponentOrIsMissedAtItsLine() {
        fleet.file("platform/issuers/monitor.yaml", MONITOR);
        assertThat(fleet.run("check").out()).contains("platform/issuers/monitor.yaml:1: error[missing-api]");
        fleet.cluster("one", "", "base", "components: {kube-prometheus-stack: true}");
        assertThat(application().swell().items(SwellMetadata.DEPENDS_ON)).containsExactly("one-kube-prometheus-stack");
    }

    @Test
    void theWebhookStillKnowsAMirroredChart() {
        fleet.cluster(
                "one",
                "",
                "base",
                "components: {cert-manager: {chart: {repoURL: 'https://mirror.example', name: cert-manager}}}");
        InventoryEntry entry =
                new EntryReader(Catalog.builtIn()).read(application().node()).build();
        assertThat(entry.installs())
                .extracting(install -> install.component() + " " + install.revision())
                .containsExactly("cert-manager v1.20.3");
    }

    @Test
    void diffAndUpgradeWorkAsWithOneSource() {
        fleet.commit();
        assertThat(fleet.run("upgrade", "--to", "cert-manager=v1.21.1", "--write")
                        .code())
                .isZero();
        assertThat(fleet.run("diff", "HEAD").out())
                .contains("v1.20.3", "v1.21.1")
                .doesNotContain("spec.sources");
        fleet.commit();
        fleet.replace("platform/issuers/ca.yaml", "name: ca", "name: other");
        assertThat(fleet.run("diff", "HEAD").out()).contains("cert-manager", "platform/issuers/ca.yaml");
    }

    @Test
    void aFurtherChartGoesThroughTheStages() {
        base(CHART);
        fleet.cluster("one", "", "base", "stage: dev");
        fleet.cluster("two", "", "base", "stage: {name: prod, after: dev}");
        fleet.commit();
        fleet.replace("layers/base.yaml", "1.0.0", "1.1.0");
        assertThat(fleet.run("diff", "HEAD").out())
                .contains("layers/base.yaml:8: error[rollout]", "cert-manager/dashboards");
        assertThat(fleet.run("report", "-o", "csv").out()).contains("two,prod,cert-manager/dashboards,1.1.0,");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{version: 1.0.0} | needs 'chart' or 'path'",
                "issuers | must be a mapping",
                "{path: nowhere} | there is no folder 'nowhere'",
                "{path: /platform/issuers, wave: 1} | 'wave'",
                "{path: /platform/issuers, values: {a: 1}} | has no Chart.yaml",
                "{chart: {repoURL: 'https://charts.example', name: x}} | needs a 'version'",
                "{repoURL: 'https://git.example/other.git', path: x} | revision",
                "{repoURL: 'https://me:secret@git.example/other.git', path: x, revision: main} | holds a password",
                "{chart: {repoURL: 'https://stakater.github.io/stakater-charts', name: reloader}, version: 2.2.16} | installs reloader, which is in the catalog"
            })
    void aMistakeIsOneErrorAtItsLine(String source, String error) {
        base(source);
        Specs.Result result = fleet.run("check");
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err())
                .startsWith("layers/base.yaml:8")
                .contains(error)
                .hasLineCount(1);
    }

    @Test
    void aPayloadTakesNone() {
        fleet.cluster(
                "one",
                "",
                "base",
                "inputs: {email: a@b.example}\ncomponents: {cert-issuers: {sources: [" + CHART + "]}}");
        assertThat(fleet.run("check").err()).contains("cert-issuers is rendered by Swell, so it takes no 'sources'");
    }
}
