package dev.swell.report.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Fleet;
import dev.swell.Specs;
import dev.swell.catalog.Catalog;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
    @TempDir
    Path root;

    private Fleet fleet;

    @BeforeEach
    void twoStages() {
        fleet = twoStagesIn(root);
    }

    static Fleet twoStagesIn(Path root) {
        Fleet fleet = Fleet.in(root);
        fleet.layer(
                "base",
                "kubernetes: '1.33'\ncomponents:\n  reloader: 2.2.16\n  own: {chart: {repoURL: 'https://charts.example', name: own}, version: 1.0.0}");
        fleet.layer("dev", "extends: [base.yaml]\nstage: dev\ncomponents: {cert-manager: v1.21.1}");
        fleet.layer(
                "prod", "extends: [base.yaml]\nstage: {name: prod, after: dev}\ncomponents: {cert-manager: v1.19.1}");
        List.of("prod-a", "prod-b", "dev-a").forEach(name -> fleet.cluster(name, "", name.split("-")[0], ""));
        return fleet;
    }

    private static Node row(Node report, String cluster, String component) {
        return report.get("rows").items().stream()
                .filter(row -> row.get("cluster").text().equals(cluster)
                        && row.get("component").text().equals(component))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> statuses(Node row) {
        return Stream.of("drift", "endOfLife", "advisories", "kubernetes")
                .map(field -> row.at(field, "status").text())
                .toList();
    }

    @Test
    void eachRowTellsNoDataFromNone() {
        Node report = fleet.json("report", "--as-of", "2026-09-01", "--kubernetes", "1.36");
        assertThat(report.get("rows").items()).hasSize(12);
        assertThat(report.get("catalogDate").text())
                .isEqualTo(Catalog.builtIn().asOf().orElseThrow().toString());
        Node old = row(report, "prod-a", "cert-manager");
        assertThat(statuses(old)).containsExactly("behind", "ended", "affected", "unsupported");
        assertThat(old.at("advisories", "items").items())
                .map(flaw -> flaw.get("id").text() + " " + flaw.get("severity").text())
                .contains("GHSA-8rvj-mm4h-c258 high", "CVE-2026-25518 moderate");
        assertThat(List.of(
                        old.get("newest").text(),
                        old.get("file").text(),
                        old.at("drift", "version").text()))
                .containsExactly("v1.21.1", "layers/prod.yaml", "v1.21.1");
        assertThat(statuses(row(report, "dev-a", "cert-manager"))).containsExactly("", "no data", "none", "none");
        assertThat(statuses(row(report, "prod-a", "own"))).containsExactly("none", "no data", "no data", "no data");
    }

    @Test
    void stagesThatMakeALoopAreReportedAllTheSame() {
        fleet.replace("layers/dev.yaml", "stage: dev", "stage: {name: dev, after: prod}");
        assertThat(statuses(row(fleet.json("report"), "dev-a", "cert-manager"))).startsWith("ahead");
    }

    @Test
    void datesAreJudgedAsOfTheDayThatIsGivenOrToday() {
        assertThat(row(fleet.json("report", "--as-of", "2026-07-07"), "prod-a", "cert-manager")
                        .at("endOfLife", "status")
                        .text())
                .isEqualTo("supported");
        assertThat(row(fleet.json("report", "--as-of", "2026-07-08"), "prod-a", "cert-manager")
                        .at("endOfLife", "status")
                        .text())
                .isEqualTo("ended");
        LocalDate before = LocalDate.now(ZoneOffset.UTC);
        assertThat(LocalDate.parse(fleet.json("report").get("asOf").text())).isBetween(before, before.plusDays(1));
        assertThat(fleet.run("report", "--as-of", "1 May").err()).contains("is not a day");
    }

    @ParameterizedTest
    @CsvSource({
        "2026-03, 2026-03-30, no data",
        "2026-03, 2026-03-31, retired",
        "2026-03-02, 2026-03-01, no data",
        "2026-03-02, 2026-03-02, retired",
        "March 2026, 2026-09-01, retired"
    })
    void aRetirementIsDatedAsAnEndOfLifeIs(String date, String day, String status) {
        fleet.file(
                "catalog/old.yaml",
                """
                apiVersion: swell.dev/v1alpha1
                kind: Component
                metadata: {name: old}
                spec:
                  chart: {repoURL: 'https://charts.example', name: old}
                  version: 1.0.0
                  retired: {date: '%s', reason: nobody maintains it, fix: remove it}
                """
                        .formatted(date));
        fleet.cluster("dev-a", "", "dev", "catalogs: [/catalog]\ncomponents: {old: 1.0.0}");
        assertThat(statuses(row(fleet.json("report", "--as-of", day), "dev-a", "old"))
                        .get(1))
                .isEqualTo(status);
        assertThat(fleet.run("check", "--as-of", day).out().contains("old is retired"))
                .isEqualTo(status.equals("retired"));
    }

    @Test
    void checkTakesADayTooAndNamesItsAdvisories() {
        assertThat(fleet.run("check", "--as-of", "2026-01-01").out()).doesNotContain("end of life");
        assertThat(fleet.run("check", "--as-of", "2026-07-08").out())
                .contains("cert-manager v1.19.1 reached its end of life");
        assertThat(fleet.json("check").get("findings").items())
                .map(finding -> finding.get("advisory").text())
                .contains("GHSA-8rvj-mm4h-c258", "");
    }

    @Test
    void theTextNamesTheClustersThatHaveAnAdvisory() {
        assertThat(fleet.run("report").out())
                .containsPattern("cert-manager +v1.19.1 +GHSA-8rvj-mm4h-c258 +high +prod-a, prod-b\n")
                .contains("behind: dev runs v1.21.1", "3 clusters: 2 with a known advisory");
    }

    private static String application(String name, String source, String cluster) {
        return "{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: " + name
                + "}, spec: {project: default," + " destination: {name: '" + cluster + "', namespace: a}, source: {"
                + source + "}}}\n---\n";
    }

    @Test
    void handWrittenApplicationsAreReportedByDestination(@TempDir Path other) {
        Fleet apps = Fleet.in(other);
        apps.file("old/pdb.yaml", "{apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {name: a}}");
        apps.file(
                "apps/all.yaml",
                application(
                                "certs",
                                "repoURL: 'https://charts.jetstack.io', chart: cert-manager, targetRevision: v1.19.1",
                                "east")
                        + application("old", "repoURL: 'https://git.example/a.git', path: old", "west"));
        Node report = apps.json("report", "--kubernetes", "1.35");
        assertThat(statuses(row(report, "east", "certs"))).endsWith("affected", "none");
        assertThat(row(report, "west", "old").get("kubernetes").toString()).contains("blocks", "policy/v1beta1");
    }

    @Test
    void eachChartOfAHandWrittenApplicationHasARowWithItsOwnFacts(@TempDir Path other) {
        Fleet apps = Fleet.in(other);
        apps.file(
                "apps/all.yaml",
                """
                apiVersion: argoproj.io/v1alpha1
                kind: Application
                metadata: {name: shop}
                spec:
                  project: default
                  destination: {name: east, namespace: a}
                  sources:
                    - {repoURL: 'https://charts.example', chart: web, targetRevision: &v 2.16.0}
                    - {repoURL: 'https://kedacore.github.io/charts', chart: keda, targetRevision: *v}
                    - {repoURL: 'https://charts.example', chart: db, targetRevision: 3.0.0}
                    - {repoURL: 'oci://charts.example/acme/cache', path: ., targetRevision: 4.0.0}
                    - {repoURL: 'oci://quay.io/jetstack/charts/cert-manager', path: ., targetRevision: v1.19.1}
                    - {repoURL: 'https://git.example/a.git', ref: values, targetRevision: v5.0.0}
                """);
        assertThat(apps.json("report").get("rows").items())
                .map(row -> row.get("component").text() + " "
                        + row.get("version").text() + " " + statuses(row).get(2))
                .containsExactly(
                        "shop 2.16.0 no data",
                        "shop/cache 4.0.0 no data",
                        "shop/cert-manager v1.19.1 affected",
                        "shop/db 3.0.0 no data",
                        "shop/keda 2.16.0 affected");
    }

    @Test
    void aFoldersManifestsSayNothingOfAFurtherChart() {
        fleet.file("own/map.yaml", "{apiVersion: acme.example/v1, kind: Widget, metadata: {name: a}}");
        fleet.cluster(
                "dev-a",
                "",
                "dev",
                Fleet.GITOPS
                        + "components: {shop: {path: /own, sources: [{chart: {repoURL: 'https://charts.example', name: db}, version: 3.0.0}]}}");
        Node report = fleet.json("report", "--kubernetes", "1.35");
        assertThat(statuses(row(report, "dev-a", "shop"))).endsWith("none");
        assertThat(statuses(row(report, "dev-a", "shop/db"))).endsWith("no data");
    }

    @Test
    void theCheckoutSaysNothingOfAChartInAPinnedFolder() {
        fleet.file(
                "own/Chart.yaml",
                "{name: own, dependencies: [{name: cert-manager, repository: 'https://charts.jetstack.io', version: v1.21.1}]}");
        String body = Fleet.GITOPS + "components: {cert-manager: false, certs: {path: /own, revision: %s}}";
        fleet.cluster("dev-a", "", "dev", body.formatted("HEAD"));
        fleet.cluster("prod-a", "", "prod", body.formatted("v1"));
        Node report = fleet.json("report", "--kubernetes", "1.35");
        assertThat(statuses(row(report, "dev-a", "certs/cert-manager"))).endsWith("none", "none");
        Node pinned = row(report, "prod-a", "certs/cert-manager");
        assertThat(pinned.get("version").text()).isEmpty();
        assertThat(statuses(pinned)).endsWith("no data", "no data");
    }

    @Test
    void aStatedKubernetesDoesNotHideWhatIsInTheWayOfAnother(@TempDir Path other) {
        Fleet apps = Fleet.in(other);
        apps.file(
                "apps/all.yaml",
                application(
                        "certs, annotations: {swell.dev/kubernetes: '1.31'}",
                        "repoURL: 'https://charts.jetstack.io', chart: cert-manager, targetRevision: v1.16.1",
                        "east"));
        assertThat(statuses(row(apps.json("report", "--kubernetes", "1.35"), "east", "certs")))
                .endsWith("unsupported");
        assertThat(statuses(row(apps.json("report", "--kubernetes", "1.32"), "east", "certs")))
                .endsWith("none");
    }

    @Test
    void anApiThatIsGoneAlreadyBlocksToo() {
        fleet.file("old/pdb.yaml", "{apiVersion: policy/v1beta1, kind: PodDisruptionBudget, metadata: {name: a}}");
        fleet.cluster("dev-a", "", "dev", Fleet.GITOPS + "components: {old: {path: /old}}");
        assertThat(List.of("1.33", "1.35"))
                .map(version -> statuses(row(fleet.json("report", "--kubernetes", version), "dev-a", "old"))
                        .get(3))
                .containsOnly("blocks");
    }

    @Test
    void nothingIsInTheWayOfAKubernetesThatAClusterIsPast() {
        fleet.cluster("dev-a", "", "dev", "kubernetes: '1.36'");
        Node report = fleet.json("report", "--kubernetes", "1.32");
        assertThat(report.get("rows").items()).map(row -> statuses(row).get(3)).containsOnly("");
        assertThat(fleet.run("report", "--kubernetes", "1.32").out()).contains("0 not ready for Kubernetes 1.32");
    }

    @Test
    void whatRunsOnTheHubIsNotSaidToSupportTheTarget() {
        Node report = Json.read(
                Specs.run("report", "examples/capa-eks", "--kubernetes", "1.45", "-o", "json")
                        .out(),
                "stdout");
        assertThat(statuses(row(report, "store", "cert-manager"))).endsWith("");
        assertThat(statuses(row(report, "store", "metrics-server"))).endsWith("none");
    }

    @Test
    void aRangeGetsWhatHoldsForEveryVersionInIt() {
        fleet.cluster("prod-a", "", "prod", "components: {cert-manager: 1.18.x}");
        fleet.cluster("prod-b", "", "prod", "components: {cert-manager: '>=1.18.0'}");
        fleet.cluster("dev-a", "", "dev", "components: {cert-manager: '>=1.19.0 <1.19.2'}");
        Node report = fleet.json("report", "--as-of", "2026-09-01");
        assertThat(statuses(row(report, "prod-a", "cert-manager")).get(1)).isEqualTo("ended");
        assertThat(row(report, "prod-a", "cert-manager").get("outdated").truthy())
                .isTrue();
        assertThat(statuses(row(report, "prod-b", "cert-manager")))
                .containsExactly("differs", "no data", "no data", "");
        assertThat(row(report, "prod-b", "cert-manager").get("outdated").truthy())
                .isFalse();
        assertThat(row(report, "dev-a", "cert-manager")
                        .at("advisories", "items")
                        .items())
                .map(flaw -> flaw.get("id").text())
                .contains("GHSA-8rvj-mm4h-c258");
    }

    @Test
    void usersTextStaysTextInCsvAndMarkdown(@TempDir Path other) {
        Fleet apps = Fleet.in(other);
        apps.file(
                "apps/all.yaml",
                application(
                        "a",
                        "repoURL: 'https://charts.example', chart: a, targetRevision: '=1.0.0 || 2.x'",
                        "@team,\"x\";+1"));
        assertThat(apps.run("report", "-o", "csv").out().split("\r\n"))
                .hasSize(2)
                .satisfies(lines ->
                        assertThat(lines[1]).startsWith("\"'@team,\"\"x\"\";'+1\",,a,'=1.0.0 || 2.x,no data,"));
        assertThat(apps.run("report", "-o", "markdown").out()).contains("&#124;&#124;", "`@team,\"x\";+1`");
    }

    @Test
    void thePageSaysThatAComponentWithNoVersionIsRetired() {
        fleet.cluster("dev-a", "", "dev", "components: {ingress-nginx: {external: true}}");
        assertThat(List.of("text", "markdown", "html"))
                .allSatisfy(format -> assertThat(fleet.run("report", "--as-of", "2026-09-01", "-o", format)
                                .out())
                        .contains("retired 2026-03"));
    }

    @Test
    void theCatalogIsAlsoJson() {
        Node all = Json.read(Specs.run("catalog", "-o", "json").out(), "stdout");
        assertThat(all.get("components").items())
                .hasSameSizeAs(Catalog.builtIn().components());
        Node one = Json.read(Specs.run("catalog", "argo-cd", "-o", "json").out(), "stdout");
        assertThat(one.get("components").items())
                .singleElement()
                .isIn(all.get("components").items())
                .satisfies(component ->
                        assertThat(component.get("advisories").items()).isNotEmpty());
        assertThat(Specs.run("catalog", "none", "-o", "json").code()).isEqualTo(2);
    }
}
