package dev.swell.change.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.catalog.Catalog;
import dev.swell.change.diff.PlanDiff;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import dev.swell.rules.RuleId;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UpgradeTest {
    @TempDir
    Path folder;

    private Specs.Result run(String options) {
        return Specs.run(Stream.concat(Stream.of("upgrade", folder), Stream.of(options.split(" ")))
                .toArray());
    }

    private Node json(String options) {
        Specs.Result result = run(options + " --format json");
        assertThat(result.err()).isEmpty();
        Node json = Json.read(result.out(), "stdout");
        assertThat(result.code()).isEqualTo(errors(json).isEmpty() ? 0 : 1);
        return json;
    }

    private Node plan(String kubernetes, String components, String options) {
        Specs.write(folder, "kubernetes: '" + kubernetes + "'\ncomponents: {" + components + "}");
        return json(options);
    }

    private static List<String> steps(Node json) {
        return json.get("steps").items().stream()
                .map(step -> step.get("changes").items().stream()
                        .map(change -> change.get("component").text() + " "
                                + change.get("to").text())
                        .collect(Collectors.joining(", ")))
                .toList();
    }

    private static List<String> errors(Node json) {
        return json.get("findings").items().stream()
                .filter(finding -> finding.get("severity").text().equals("error"))
                .map(finding -> finding.get("message").text())
                .toList();
    }

    private Node withCatalog(String components, String options, String... documents) {
        Specs.file(
                folder.resolve("catalog/all.yaml"),
                Stream.of(documents)
                        .map(document -> document.split(": ", 2))
                        .map(parts -> "---\n{apiVersion: swell.dev/v1alpha1, kind: Component, metadata: {name: "
                                + parts[0] + "}, spec: " + parts[1] + "}\n")
                        .collect(Collectors.joining()));
        Specs.write(folder, "kubernetes: '1.32'\ncatalogs: [catalog]\ncomponents: {" + components + "}");
        return json(options);
    }

    private static String chart(String name, String secondRelease, String facts) {
        return name + ": {chart: {repoURL: 'https://charts.example', name: " + name + "}, releases: ["
                + "{from: 1.0.0, latest: 1.0.0}, {from: 2.0.0, latest: 2.0.0, " + secondRelease + "}], " + facts + "}";
    }

    @Test
    void stopsAtEveryLineButNotAtTheNewestPatchAndLeavesTheRestAlone() {
        Specs.write(folder, Specs.AWS);
        Node json = json("--to crossplane=2.0.2");
        assertThat(steps(json))
                .containsExactly("crossplane 1.18.5", "crossplane 1.19.3", "crossplane 1.20.11", "crossplane 2.0.2");
        assertThat(json.get("steps").items().get(3).get("work").items())
                .anyMatch(work -> work.get("text").text().contains("ControllerConfig")
                        && work.get("source").text().startsWith("https://"));
    }

    @Test
    void recommendedStopsAreHonouredEvenUnderAWaiverAndIndependentChangesShareAStep() {
        assertThat(steps(plan(
                        "1.31",
                        "cert-manager: {version: v1.14.4, allow: {upgrade-path: we know}}, reloader: v1.0.10",
                        "--to cert-manager=1.16.5 --to reloader=2.2.16")))
                .containsExactly("cert-manager v1.15.5, reloader 2.2.16", "cert-manager v1.16.5");
    }

    @Test
    void anAddOnIsMadeReadyBeforeKubernetesMoves() {
        assertThat(steps(plan("1.32", "cert-manager: v1.15.5, reloader: v1.0.10", "--kubernetes 1.33")))
                .containsExactly("cert-manager v1.16.5", "cert-manager v1.17.4", "kubernetes 1.33");
        assertThat(steps(plan("1.32", "ingress-nginx: 4.12.1", "--kubernetes 1.33")))
                .containsExactly("ingress-nginx 4.13.9", "kubernetes 1.33");
    }

    @Test
    void theTimeBetweenTheClusterAndItsAddOnsIsNamed() {
        Node step = plan("1.33", "external-secrets: 0.19.2", "--kubernetes 1.34")
                .get("steps")
                .items()
                .get(0);
        assertThat(step.get("warnings").toString()).contains("0.19.2 is not supported on Kubernetes 1.34", "until");
    }

    @Test
    void aConflictBringsTheOtherSideAlong() {
        assertThat(String.join(
                        "; ",
                        steps(plan(
                                "1.32", "cert-manager: v1.17.4, ingress-nginx: 4.12.1", "--to cert-manager=v1.18.6"))))
                .contains("ingress-nginx 4.12.8", "cert-manager v1.18.6");
    }

    @Test
    void aChartAndItsCrdsStayInStep() {
        assertThat(steps(plan(
                        "1.33",
                        "istio-base: 1.27.9, istiod: 1.27.9, istio-gateway: 1.27.9",
                        "--to istio-gateway=1.28.10")))
                .singleElement()
                .asString()
                .contains("istiod 1.28.10");
    }

    @Test
    void latestIsTheNewestThatSupportsTheCluster() {
        assertThat(steps(plan("1.32", "cert-manager: v1.19.6", "--latest"))).containsExactly("cert-manager v1.20.3");
        assertThat(steps(plan("1.32", "cert-manager: v1.20.3", "--latest"))).isEmpty();
    }

    @Test
    void anExternalComponentMovesOnlyByNameAndIsItsOwnersWork() {
        String external = "cert-manager: {external: true, version: v1.16.5}";
        Node json = plan("1.32", external, "--kubernetes 1.33 --latest");
        assertThat(steps(json)).containsExactly("kubernetes 1.33");
        assertThat(json.get("steps").items().get(0).get("work").toString()).contains("its owner should upgrade it");
        assertThat(plan("1.32", external, "--to cert-manager=v1.17.4").toString())
                .contains("its owner must install v1.17.4", "\"external\":true");
    }

    @Test
    void aChartOutsideTheCatalogAndARangeGoStraightToWhatIsNamed() {
        String own = "web: {chart: {repoURL: 'https://charts.example', name: web}, version: 1.0.0}, reloader: 2.x";
        assertThat(steps(plan("1.32", own, "--latest"))).isEmpty();
        assertThat(steps(plan("1.32", own, "--to web=3.0.0 --to reloader=2.2.16")))
                .containsExactly("reloader 2.2.16, web 3.0.0");
    }

    @Test
    void noWayNamesBothSides() {
        Node json = withCatalog(
                "a: 1.0.0, b: 1.0.0",
                "--to b=2.0.0",
                chart("a", "kubeVersion: '>=1.34.0'", ""),
                chart("b", "", "requires: [{component: a, range: '>=2.0.0', when: {version: 2.x}}]"));
        assertThat(steps(json)).isEmpty();
        assertThat(errors(json))
                .hasSize(2)
                .anyMatch(error -> error.startsWith("b 2.0.0 needs a >=2.0.0"))
                .anyMatch(error -> error.startsWith("a 2.0.0 does not install on Kubernetes 1.32"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"CRDs are installed a new way", "its versions are tied to the image"})
    void theWordsOfANoteDoNotChangeThePlan(String note) {
        Node json =
                withCatalog("a: 1.0.0", "--to a=2.0.0", chart("a", "", "upgrade: [{at: 2.0.0, change: " + note + "}]"));
        assertThat(steps(json)).containsExactly("a 2.0.0");
        assertThat(json.get("steps").items().get(0).get("work").toString()).contains(note);
    }

    @Test
    void whatBreaksOnTheNewClusterMustBeGoneBeforeItMoves() {
        String breaks = "requires: [{kubernetes: '<1.33.0', when: {version: 1.x}}]";
        assertThat(steps(withCatalog("a: 1.0.0", "--kubernetes 1.33", chart("a", "", breaks))))
                .containsExactly("a 2.0.0", "kubernetes 1.33");
        assertThat(errors(withCatalog("a: 1.0.0", "--kubernetes 1.33", chart("a", "kubeVersion: '>=1.33.0'", breaks))))
                .hasSize(2);
    }

    @Test
    void aPayloadThatFollowsAVersionIsJudgedAsItIsRendered() {
        String serves =
                "provides: [{api: a.example/v1, kinds: [K], versions: 1.x}, {api: a.example/v2, kinds: [K], versions: 2.x}]";
        String payload =
                "uses: {manifests: [{$when: {components.a: 1.x}, apiVersion: a.example/v1, kind: K, metadata: {name: k}},"
                        + " {$when: {components.a: 2.x}, apiVersion: a.example/v2, kind: K, metadata: {name: k}}]}";
        assertThat(steps(withCatalog("a: 1.0.0, uses: true", "--latest", chart("a", "", serves), payload)))
                .containsExactly("a 2.0.0");
        assertThat(steps(withCatalog(
                        "a: 1.0.0, b: 1.0.0, uses: true",
                        "--latest",
                        chart("a", "", serves),
                        chart("b", "", ""),
                        payload.replace("/v2", "/v3"))))
                .containsExactly("b 2.0.0");
    }

    @ParameterizedTest
    @CsvSource({
        "cert-manager: v1.18.6, --to cert-manager=v1.19.0, is a release to avoid",
        "crossplane: 2.2.4, --to crossplane=2.6.0, cannot go from 2.3.4 to 2.6.0",
        "longhorn: 1.12.1, --to longhorn=1.11.0, cannot go back",
        "reloader: true, --kubernetes 1.30, which is past 1.30",
        "reloader: true, --kubernetes 1.99, cannot go from 1.36 to 1.99",
        "istiod: true, --latest, istio-base",
    })
    void noWay(String components, String options, String reason) throws IOException {
        assertThat(errors(plan("1.32", components, options + " --write"))).anyMatch(error -> error.contains(reason));
        assertThat(Files.readString(folder.resolve("swell.yaml"))).contains("{" + components + "}");
    }

    @ParameterizedTest
    @CsvSource({
        "--write, name a goal",
        "--to crossplane, NAME=VERSION",
        "--to crossplane=2.x, one exact version",
        "--to crosplane=2.3.4, did you mean 'crossplane'",
        "--to cert-issuers=1.0.0, has no versions",
        "--kubernetes 1.33 --to kubernetes=1.34, two versions",
    })
    void badUsage(String options, String message) {
        Specs.write(folder, Specs.AWS);
        Specs.Result result = run(options);
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(message);
    }

    @Test
    void repeatingWriteArrivesInAsManyCommitsAsWerePlanned() {
        Path file = Specs.write(folder, Specs.AWS);
        int planned = steps(json("--kubernetes 1.35 --latest")).size();
        for (int left = planned; left > 0; left--) {
            Plan before = Specs.plan(file);
            assertThat(steps(json("--kubernetes 1.35 --latest --write"))).hasSize(left);
            assertThat(PlanDiff.of(before, Specs.plan(file)).findings())
                    .noneMatch(finding -> finding.error() || finding.message().contains("in one step"));
        }
        assertThat(run("--kubernetes 1.35 --latest --write").out()).contains("nothing to change");
        Plan end = Specs.plan(file);
        assertThat(end.cluster().kubernetes()).hasToString("1.35");
        assertThat(end.findings()).noneMatch(finding -> finding.rule() == RuleId.KUBERNETES_VERSION);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void writeKeepsTheEncodingTheModeTheLinkAndTheAlias(String charset) throws IOException {
        String text = "\uFEFF"
                + Specs.text("kubernetes: 1.33\ncomponents:\n  external-secrets: '0.19.2' # é")
                        .replace("\n", "\r\n");
        Path real = Files.write(folder.resolve("real.yaml"), text.getBytes(Charset.forName(charset)));
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("swell.yaml"), real.getFileName());
        assertThat(json("--kubernetes 1.34 --write").get("written").truthy()).isTrue();
        assertThat(real)
                .hasBinaryContent(
                        text.replace("1.33", "1.34").replace("0.19.2", "0.20.4").getBytes(Charset.forName(charset)));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-rw----");
        assertThat(link).isSymbolicLink();
        assertThat(folder.toFile().list()).hasSize(2);
    }

    @Test
    void aSharedAnchorIsPlannedButNotWritten() throws IOException {
        String shared = "istio-base: &istio 1.27.9, istiod: *istio";
        assertThat(steps(plan("1.33", shared, "--to istio-base=1.28.10"))).containsExactly("istio-base 1.28.10");
        assertThat(run("--to istio-base=1.28.10 --write").err()).contains("spec.components.istiod would change");
        json("--latest --write");
        assertThat(Files.readString(folder.resolve("swell.yaml"))).contains(shared.replace("1.27.9", "1.28.10"));
    }

    @Test
    void aFleetGetsATable() {
        Specs.write(folder.resolve("a"), "kubernetes: '1.34'");
        Specs.write(folder.resolve("b"), "kubernetes: '1.32'\ncomponents: {cert-manager: v1.17.4}");
        Specs.write(folder.resolve("c"), "kubernetes: '1.32'\ncomponents: {cert-manager: v1.16.5}");
        Specs.write(folder.resolve("d"), "kubernetes: '1.32'\ncomponents: {istiod: true}");
        assertThat(json("--kubernetes 1.33").get("clusters").items())
                .map(cluster -> cluster.get("state").text())
                .containsExactly("done", "ready", "held", "blocked");
        assertThat(run("--kubernetes 1.33").out())
                .contains("cert-manager v1.16.5 must go to v1.17.4", "1 done, 1 ready, 1 held, 1 blocked");

        assertThat(run("--to keda=2.20.2").err()).contains("no cluster here has");
    }

    @Test
    void initPinsWhatLatestWouldLeaveAlone() throws IOException {
        assertThat(Specs.run("init", folder, "--blueprint=aws-management", "--name=acme")
                        .code())
                .isZero();
        assertThat(Files.readString(folder.resolve("swell.yaml")))
                .contains("kubernetes: \"1.36\"", "crossplane: \"2.3.4\"");
        assertThat(steps(json("--latest"))).isEmpty();
    }

    @Test
    void aNewClusterStartsAtTheNewestVersionsThatFitEvenBelowTheDefault() {
        Planner planner = new Planner(Catalog.builtIn(), SpecEnvironment.local(folder));
        String text =
                Specs.text("kubernetes: '1.32'\ncomponents: {cert-manager: true, crossplane: true, keda: 2.17.0}");
        assertThat(UpgradePlan.pinNewest(planner, folder.resolve("swell.yaml"), text))
                .contains("{cert-manager: v1.20.3, crossplane: 2.3.4, keda: 2.17.0}");
    }

    @Test
    void aReleaseWithNoKnownRangeIsNoWayOutOfOneThatIsTooNew() {
        assertThat(steps(plan("1.29", "kyverno: 3.8.2", "--kubernetes 1.30"))).containsExactly("kubernetes 1.30");
        assertThat(steps(plan("1.29", "kyverno: 3.3.9", "--latest"))).containsExactly("kyverno 3.4.6");
        assertThat(steps(plan("1.33", "kyverno: 3.8.2", "--latest"))).containsExactly("kyverno 3.9.0");
    }

    @ParameterizedTest
    @CsvSource({"cert-manager, v1.15.0, 1.15.1, v1.15.1", "crossplane, 1.18.0, v1.18.1, 1.18.1"})
    void everyPatchIsSpeltAsUpstreamSpellsItsLine(String name, String from, String typed, String written) {
        assertThat(steps(plan("1.31", name + ": " + from, "--to " + name + "=" + typed)))
                .containsExactly(name + " " + written);
    }

    @Test
    void latestSaysWhatItCouldNotMove() {
        Specs.write(folder.resolve("old"), "kubernetes: '1.31'\ncomponents: {istio-base: 1.22.0, istiod: 1.22.0}");

        Specs.Result alone = Specs.run("upgrade", folder.resolve("old"), "--latest");

        assertThat(alone.code()).isZero();
        assertThat(alone.out()).contains("istiod goes no further than 1.22.0").doesNotContain("there already");
        assertThat(json("--latest").get("clusters").items().get(0).get("state").text())
                .isEqualTo("held");
    }

    @ParameterizedTest
    @CsvSource({
        "1.33.4-gke.100, 1.34, 1.34-gke",
        "1.33.4-gke.100, 1.35, 1.34-gke",
        "1.33-gke, 1.34.1-gke.200, 1.34.1-gke.200",
        "v1.33.4-eks-4f4795d, 1.34.1-gke.200, 1.34.1-eks",
        "v1.33.4+k3s1, 1.34, 1.34"
    })
    void writeKeepsThePlatformThatTheVersionNames(String from, String typed, String written) throws IOException {
        plan(from, "reloader: true", "--write --kubernetes " + typed);
        assertThat(Files.readString(folder.resolve("swell.yaml"))).contains("kubernetes: '" + written + "'");
    }

    @Test
    void aWarningAboutThePlatformOutlastsAnUpgrade() {
        plan("1.33.4-gke.100", "aws-load-balancer-controller: true", "--write --kubernetes 1.34");
        assertThat(Specs.run("check", folder).out()).contains("this cluster is on Google Cloud");
        assertThat(steps(json("--kubernetes 1.34"))).isEmpty();
    }
}
