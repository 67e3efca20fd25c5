package dev.swell.cluster.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Fleet;
import dev.swell.Specs;
import dev.swell.io.yaml.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RolloutTest {
    @TempDir
    Path root;

    private Fleet fleet;

    @BeforeEach
    void threeStages() {
        fleet = Fleet.in(root);
        fleet.layer("base", "kubernetes: '1.34'\ncomponents: {reloader: 2.1.0}");
        stage("dev", "");
        stage("staging", "");
        stage("prod", "");
        List.of("dev-a", "dev-b", "staging-a", "prod-a", "prod-b")
                .forEach(name -> fleet.cluster(name, "", name.split("-")[0], ""));
    }

    private void stage(String name, String body) {
        String after = Map.of("dev", "", "staging", ", after: dev", "prod", ", after: staging")
                .get(name);
        fleet.layer(name, "extends: [base.yaml]\nstage: {name: " + name + after + "}\n" + body);
    }

    /** Changes such as {@code dev=BODY; prod=BODY}, where a name with a dash is a cluster. */
    private void apply(String changes) {
        for (String change : changes == null ? new String[0] : changes.split("; ")) {
            String[] parts = change.split("=", 2);
            String body = parts[1].matches("[0-9.x]+")
                    ? "components: {reloader: " + parts[1] + "}"
                    : parts[1].replace(" & ", "\n");
            if (parts[0].equals("base")) {
                fleet.layer("base", "kubernetes: '1.34'\n" + body);
            } else if (parts[0].contains("-")) {
                fleet.cluster(parts[0], "", parts[0].split("-")[0], body);
            } else {
                stage(parts[0], body);
            }
        }
    }

    private static String rollout(Node diff) {
        return diff.get("findings").items().stream()
                .filter(finding -> finding.get("rule").text().equals("rollout"))
                .map(finding -> finding.get("severity").text() + " "
                        + String.join(" ", finding.get("clusters").texts()))
                .collect(Collectors.joining(", "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                " | dev=2.2.0 | ",
                " | prod=2.2.0 | error prod-a prod-b",
                " | dev=2.2.0; staging=2.2.0 | error staging-a",
                " | base=2.2.0 | error prod-a prod-b, error staging-a",
                "dev=2.2.0 | staging=2.2.0 | ",
                "dev=2.2.5 | staging=2.2.0 | ",
                "dev=2.2.0 | prod=2.2.0 | error prod-a prod-b",
                "dev-a=2.2.0 | staging=2.2.0 | error staging-a",
                "prod=2.2.5 | prod=2.2.0 | ",
                " | prod=kubernetes: '1.35' | error prod-a prod-b",
                "staging=kubernetes: '1.35' | prod=kubernetes: '1.35.2' | ",
                " | prod=components: {reloader: {version: 2.2.0, allow: {rollout: a hot-fix}}} | warning prod-a prod-b",
                " | prod=kubernetes: '1.35' & allow: {rollout: forced by the cloud} | warning prod-a prod-b",
                " | prod=2.x | warning prod-a prod-b",
                " | prod=components: {keda: 2.20.2} | error prod-a prod-b",
                "prod=components: {keda: 2.20.0} | prod=components: {keda: 2.20.2} | ",
                "dev=2.2.0; staging=components: {reloader: false} | prod=2.2.0 | ",
                "staging=components: {reloader: false} | prod=2.2.0 | error prod-a prod-b",
                "prod=2.2.0 | prod-new=inputs: {} | ",
                " | prod-new=2.2.0 | error prod-new",
                " | prod=components: {reloader: {external: true, version: 2.2.0}} | error prod-a prod-b",
                " | prod-a=stage: {after: stagin} & components: {reloader: 2.2.0} | warning prod-a",
                " | prod-a=stage: {after: stagin} | warning prod-a",
                " | prod-a=stage: null & components: {reloader: 2.2.0} | warning prod-a",
                " | prod-a=stage: null | ",
                "prod=components: {keda: {verison: 2.20.2}} | prod=components: {keda: 2.20.2} | warning prod-a prod-b",
                "prod-a=components: {keda: {verison: 1}} | prod-a=inputs: {}; prod-b=2.2.0 | error prod-b",
                "prod=kubernetes: null | prod=kubernetes: '1.35' | warning prod-a prod-b",
                "prod=components: {keda: {external: true}} | prod=components: {keda: {external: true, version: 2.20.2}}"
                        + " | warning prod-a prod-b",
                "dev=2.2.0; staging=2.2.0 | prod-a=stage: null & components: {reloader: 2.2.0} | "
            })
    void aVersionGoesThroughTheStagesInOrder(String base, String change, String expected) {
        apply(base);
        fleet.commit();
        apply(change);
        assertThat(rollout(fleet.json("diff", "HEAD"))).isEqualTo(expected == null ? "" : expected);
    }

    @Test
    void anExcludedSpecIsInNoStage() {
        fleet.file(".swellrc.yaml", "exclude: [clusters/staging-sample]");
        apply("dev=2.2.0; staging=2.2.0; staging-sample=2.0.0");
        fleet.commit();
        Path prod = root.resolve("clusters/prod-a");
        Specs.Result upgrade = Specs.run("upgrade", prod, "--to", "reloader=2.2.0", "--write");
        assertThat(upgrade.code()).as(upgrade.err()).isZero();
        Specs.Result diff = Specs.run("diff", "HEAD", prod);
        assertThat(diff.out()).contains("2.2.0").doesNotContain("rollout");
    }

    @Test
    void theDiffOfOneClusterSeesTheStageAhead() {
        fleet.commit();
        apply("prod=2.2.0");
        Specs.Result result = Specs.run("diff", "HEAD", root.resolve("clusters/prod-a"));
        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out())
                .contains(
                        "layers/prod.yaml:6: error[rollout]: reloader 2.2.0 reaches prod before staging has had it",
                        "staging-a ran 2.1.0",
                        "skips a stage");
    }

    @Test
    void eachReleaseOfOneChartAmongTheSourcesIsHeld() {
        String chart = "chart: {repoURL: 'https://charts.example', name: boards}";
        String body = "components: {reloader: {sources: [{%s, version: %s}, {%s, version: 1.0.0, releaseName: b}]}}";
        apply("base=" + body.formatted(chart, "1.0.0", chart));
        fleet.commit();
        apply("prod=" + body.formatted(chart, "2.0.0", chart));
        assertThat(rollout(fleet.json("diff", "HEAD"))).isEqualTo("error prod-a prod-b");
    }

    @Test
    void aChartInASharedFolderIsRefusedOnceForAStage() {
        fleet.file(
                "own/Chart.yaml",
                "{name: own, dependencies: [{name: cert-manager, repository: 'https://charts.jetstack.io', version: v1.21.0}]}");
        fleet.layer("base", Fleet.GITOPS + "components: {certs: {path: /own}}");
        fleet.commit();
        fleet.replace("own/Chart.yaml", "v1.21.0", "v1.21.1");
        assertThat(fleet.run("diff", "HEAD").out())
                .containsOnlyOnce("certs/cert-manager v1.21.1 reaches prod")
                .contains("clusters: prod-a, prod-b");
    }

    @Test
    void aVersionInAPatchIsRefusedAtThePatch() {
        fleet.commit();
        apply("prod=components: {reloader: {patch: {spec: {source: {targetRevision: 2.2.0}}}}}");
        assertThat(fleet.run("diff", "HEAD").out()).contains("layers/prod.yaml:6: error[rollout]: reloader 2.2.0");
    }

    @Test
    void aRepairSaysWhatCouldNotBeRead() {
        apply("staging=components: {reloader: {valueFiles: [/values.yaml]}}");
        fleet.commit();
        fleet.file("values.yaml", "a: 1");
        assertThat(fleet.run("diff", "HEAD").out())
                .contains("no values file '/values.yaml', counting from the top of the repository at HEAD:")
                .doesNotContain("error[");
        apply("prod=2.2.0");
        assertThat(fleet.run("diff", "HEAD").out()).contains("no cluster that can be read was in the stage 'staging'");
    }

    @Test
    void checkWarnsOfAnAfterThatNamesNoStageOrLoops() {
        assertThat(fleet.run("check").out()).doesNotContain("[rollout]");
        assertThat(Specs.run("check", root.resolve("clusters/prod-a")).out())
                .contains("1 cluster")
                .doesNotContain("[rollout]");
        fleet.replace("layers/prod.yaml", "after: staging", "after: stagign");
        assertThat(fleet.run("check").out())
                .containsOnlyOnce("layers/prod.yaml:5: warning[rollout]: no cluster is in the stage 'stagign'")
                .contains("did you mean 'staging'?");
        stage("prod", "");
        fleet.replace("layers/dev.yaml", "name: dev", "name: dev, after: prod");
        assertThat(fleet.run("check").out())
                .containsOnlyOnce("warning[rollout]: stages come after each other in a loop");
    }

    @Test
    void oneClusterIsNotWrittenAheadOfItsStagesTurn() {
        fleet.commit();
        Specs.Result early =
                Specs.run("upgrade", root.resolve("clusters/prod-a"), "--to", "reloader=2.2.16", "--write");
        assertThat(early.code()).isEqualTo(1);
        assertThat(early.err()).contains("error[rollout]", "nothing was written");
        assertThat(fleet.changed()).isEmpty();
        assertThat(Specs.run("upgrade", root.resolve("clusters/dev-a"), "--to", "reloader=2.2.16", "--write")
                        .code())
                .isZero();
        assertThat(fleet.changed()).containsExactly("clusters/dev-a/swell.yaml");
    }

    @Test
    void clustersThatFailAtOneLineAreListedByName() {
        fleet.layer("base", "components: {reloader: {values: {zone: '${labels.zone}'}}}");
        assertThat(fleet.run("check").err().lines().toList()).hasSize(5).isSorted();
    }
}
