package dev.swell.cli;

import static dev.swell.Specs.run;
import static dev.swell.cli.ExampleRepository.CHART;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.Specs.Result;
import dev.swell.catalog.Catalog;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import dev.swell.rules.RuleId;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code swell check} on specs, and the forms that findings take. */
class CheckTest {
    private static final String OUT_OF_ORDER = Specs.AWS + "components: {cert-issuers: {wave: 25}}";

    private ExampleRepository repo;

    @BeforeEach
    void folder(@TempDir Path dir) {
        repo = new ExampleRepository(dir);
    }

    private static List<Node> findings(Result result) {
        return Json.read(result.out(), "stdout").get("findings").items();
    }

    private static String waived(String reason) {
        return "allow: {order: " + Json.write(Node.of(reason)) + "}\ncomponents:\n  a: {" + CHART
                + ", version: 1.0.0}\n  b: {" + CHART + ", version: 1.0.0, dependsOn: [a], wave: 0}";
    }

    @Test
    void warningsTakeALineEachAndTheErrorComesLast() {
        Path acme = repo.cluster(
                "acme", OUT_OF_ORDER.replace("components: {", "components: {ingress-nginx: {external: true}, "));
        Result result = run("check", acme);
        List<String> lines = result.out().lines().toList();
        int gap = lines.indexOf("");
        assertThat(result.code()).isEqualTo(1);
        assertThat(lines.subList(0, gap)).hasSizeGreaterThan(5).allMatch(line -> line.contains(": warning["));
        assertThat(lines.get(gap + 1)).startsWith(acme + "/swell.yaml:8: error[order]: cert-issuers");
        assertThat(lines.subList(gap, lines.size())).anyMatch(line -> line.startsWith("  fix: "));
        assertThat(lines.get(lines.size() - 2)).contains(" " + gap + " warnings in 1 cluster", "--verbose");
        assertThat(run("check", acme, "--verbose").out().lines().filter(line -> line.startsWith("  fix: ")))
                .hasSameSizeAs(findings(run("check", acme, "--format", "json")));
    }

    @Test
    void aWaiverIsQuotedAsTextAndOnlyStrictFailsOnIt() {
        Path acme = repo.cluster("acme", waived("it retries\n::error::\033[2J"));
        Result result = run("check", acme);
        assertThat(result.code()).isZero();
        assertThat(result.out()).contains("warning[order]", "  allowed: \"it retries ::error::?[2J\"\n");
        assertThat(run("check", acme, "--strict").code()).isEqualTo(1);
        assertThat(run("check", repo.cluster("clean", "components: {}"), "--strict")
                        .code())
                .isZero();
    }

    @Test
    void jsonHasTheFieldsOfTheContract() {
        Path acme = repo.cluster("acme", OUT_OF_ORDER);
        Node first = findings(run("check", acme, "--format", "json")).get(0);
        assertThat(first.entries().keySet())
                .containsExactly(
                        "rule",
                        "severity",
                        "cluster",
                        "component",
                        "message",
                        "fix",
                        "file",
                        "line",
                        "source",
                        "advisory",
                        "clusters");
        assertThat(first.get("message").text())
                .isEqualTo(
                        Specs.plan(acme.resolve("swell.yaml")).findings().get(0).text());
        assertThat(first.get("line")).isEqualTo(Node.of(8));
        assertThat(run("check", repo.cluster("clean", "components: {}"), "--format=json")
                        .out())
                .isEqualTo("{\n  \"findings\": []\n}\n");
    }

    @Test
    void sarifCountsPathsFromTheRepository() {
        Path acme = repo.init().cluster("my clusters/a:b", "acme", waived("see {0}"));
        Node log = Json.read(run("check", acme, "--format", "sarif").out(), "stdout");
        Node run = log.get("runs").items().get(0);
        Node result = run.get("results").items().get(0);
        List<Node> rules = run.at("tool", "driver", "rules").items();
        assertThat(log.get("version").text()).isEqualTo("2.1.0");
        assertThat(rules).extracting(rule -> rule.get("id").text()).isEqualTo(RuleId.ids());
        assertThat(rules.get(Integer.parseInt(result.get("ruleIndex").text())).get("id"))
                .isEqualTo(result.get("ruleId"));
        assertThat(result.at("message", "text").text()).contains("see {{0}}");
        assertThat(result.get("locations")
                        .items()
                        .get(0)
                        .get("physicalLocation")
                        .toString())
                .isEqualTo(
                        "{\"artifactLocation\":{\"uri\":\"my%20clusters/a%3Ab/swell.yaml\"},\"region\":{\"startLine\":8}}");
    }

    @Test
    void workflowCommandsAreEscaped() {
        Path acme = repo.init().cluster("a,b:c", "acme", waived("100% sure"));
        assertThat(run("check", acme, "--format", "github").out())
                .startsWith("::warning file=a%2Cb%3Ac/swell.yaml,line=8,title=swell order::b ")
                .contains("100%25 sure", "%0Afix: ")
                .hasLineCount(3);
    }

    @Test
    void allBadInputIsReportedAtOnceOnStderr() {
        repo.cluster("fleet/a", "a", "blueprnt: x");
        repo.cluster("fleet/b", "b", "components: {cert-managr: true}");
        Result result = run("check", repo.root().resolve("fleet"), repo.root().resolve("gone"), "--format", "json");
        assertThat(result.code()).isEqualTo(2);
        assertThat(Json.read(result.out(), "out").get("problems").items())
                .map(problem -> problem.get("line").text())
                .containsExactly("5", "5", "0");
        assertThat(result.err())
                .contains("a/swell.yaml:5", "b/swell.yaml:5", "gone: error")
                .hasLineCount(3);
    }

    @Test
    void aFleetIsToldTheSameThingOnce() {
        for (int i = 0; i < 8; i++) {
            repo.cluster("c" + i, OUT_OF_ORDER);
        }
        String fleet = run("check", repo.root()).out();
        assertThat(fleet).contains("(and in 7 more places)", "c3/swell.yaml:8 and 4 more", "in 8 clusters");
        assertThat(fleet.lines().count())
                .isLessThan(
                        run("check", repo.root().resolve("c0")).out().lines().count() + 5);
    }

    @Test
    void differentWarningsAreCapped() {
        for (int i = 0; i < 20; i++) {
            repo.cluster("c" + i, waived("reason " + i));
        }
        assertThat(run("check", repo.root()).out())
                .contains("... and 5 more warnings")
                .hasLineCount(18);
    }

    @Test
    void twoSpecsWithOneNameAreOneDuplicate() {
        Path a = repo.cluster("a", "acme", "components: {app: {" + CHART + ", version: 1.0.0}}");
        Path b = repo.cluster("b", "acme", "components: {app: {" + CHART + ", version: 1.0.0}}");
        assertThat(findings(run("check", repo.root(), "--format", "json")))
                .singleElement()
                .asString()
                .contains("\"duplicate\"", "\"error\"", a + "/swell.yaml:3", b + "/swell.yaml");
        assertThat(run("generate", repo.root()))
                .matches(r -> r.code() == 1 && r.out().isEmpty());
        assertThat(run("check", a, b)).matches(r -> r.code() == 0 && r.out().contains("warning[duplicate]"));
        assertThat(run("check", a, a).out())
                .isEqualTo("no findings in 1 cluster, by the catalog of "
                        + Catalog.builtIn().asOf().orElseThrow()
                        + "\n--render would also judge the objects of 1 source.\n");
    }

    @Test
    void applicationNamesClashAcrossAFleet() {
        repo.cluster("a", "components: {b-c: {" + CHART + ", version: 1.0.0}, x: {" + CHART + ", version: 1.0.0}}");
        repo.cluster("a-b", "components: {c: {" + CHART + ", version: 1.0.0}}");
        repo.cluster("a-x", "components: {}");
        assertThat(run("check", repo.root()).out())
                .contains("c of a-b and b-c of a are both an Application named a-b-c")
                .contains("the root of a-x and x of a are both an Application named a-x")
                .contains("2 errors, 0 warnings in 3 clusters");
    }

    @Test
    void aRegistrysMembersAreCheckedAndOtherNestedSpecsAreNot() {
        Path hub = repo.cluster("hub", "components: {fleet-registry: true, argocd: {external: true}}");
        repo.cluster("hub/fleet/shop", "shop", OUT_OF_ORDER);
        repo.cluster("hub/notes", "notes", "nonsense: true");
        assertThat(run("check", hub).out()).contains("shop/swell.yaml:8: error[order]", "in 2 clusters");
    }

    @Test
    void kubernetesReplacesTheSpecsVersion() {
        Path acme = repo.cluster("acme", "kubernetes: '1.32'\ncomponents: {cert-manager: v1.17.0}");
        assertThat(run("check", acme).code()).isZero();
        assertThat(run("check", acme, "--kubernetes", "v1.20.3-eks-1"))
                .matches(r -> r.code() == 1 && r.out().contains("error[kubernetes-version]"));
    }
}
