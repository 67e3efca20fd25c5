package dev.swell.change.upgrade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.Fleet;
import dev.swell.Specs;
import dev.swell.io.files.AtomicRenames;
import dev.swell.io.files.AtomicWriter;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FleetUpgradeTest {
    @TempDir
    Path root;

    private Fleet fleet;

    @BeforeEach
    void threeStages() {
        fleet = Fleet.in(root);
        fleet.layer(
                "base",
                "kubernetes: '1.32'\ncomponents:\n  crossplane: 1.17.0  # pinned\n  reloader: {version: 2.1.0, values: {name: '${cluster.name}'}}");
        fleet.layer("dev", "extends: [base.yaml]\nstage: dev");
        fleet.layer("staging", "extends: [base.yaml]\nstage: {name: staging, after: dev}");
        fleet.layer("prod", "extends: [base.yaml]\nstage: {name: prod, after: staging}");
        List.of("dev-a", "dev-b", "staging-a", "prod-a", "prod-b")
                .forEach(name -> fleet.cluster(name, "", name.split("-")[0], ""));
    }

    /** The files of each commit, every one of which {@code diff} admits. */
    private List<String> walk(String goal) {
        List<String> commits = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            fleet.commit();
            Specs.Result result = fleet.run((Object[]) ("upgrade --write " + goal).split(" "));
            assertThat(result.code()).as(result.out() + result.err()).isZero();
            if (fleet.changed().isEmpty()) {
                assertThat(result.out()).endsWith("nothing to change\n");
                return commits;
            }
            commits.add(String.join(" ", fleet.changed()).replaceAll("layers/|clusters/|(/swell)?\\.yaml", ""));
            Specs.Result diff = fleet.run("diff", "HEAD");
            assertThat(diff.code()).as(diff.out()).isZero();
        }
        throw new AssertionError("no end: " + commits);
    }

    @Test
    void itWalksStageByStageInTheMostGeneralFile() {
        assertThat(walk("--to crossplane=1.19.3")).containsExactly("dev", "dev", "staging", "staging", "base", "base");
        assertThat(fleet.read("layers/base.yaml")).contains("crossplane: 1.19.3  # pinned\n");
    }

    @Test
    void aClusterThatNeedsAnotherStepGetsItInItsOwnFile() {
        fleet.cluster("dev-b", "", "dev", "components: {crossplane: 1.18.5}");
        assertThat(walk("--to crossplane=1.19.3 --stage dev")).containsExactly("dev-b dev", "dev");
    }

    @Test
    void oneClusterThatNeedsAnotherVersionKeepsNoOtherFromItsLayer() {
        fleet.layer("base", "kubernetes: '1.35'\ncomponents: {argocd: 8.2.7}");
        fleet.cluster("dev-c", "", "dev", "kubernetes: '1.31'");
        assertThat(walk("--latest --stage dev")).containsExactly("dev-c dev");
    }

    /** Only prod has yet to reach Kubernetes 1.33, on which this cert-manager is unsupported. */
    private void onlyProdIsBehind() {
        fleet.layer("base", "kubernetes: '1.33'\ncomponents: {cert-manager: v1.16.5}");
        fleet.layer("prod", "extends: [base.yaml]\nstage: {name: prod, after: staging}\nkubernetes: '1.32'");
    }

    @Test
    void theStagesAheadTakeWhatALaterOneNeedsFirst() {
        onlyProdIsBehind();
        assertThat(fleet.run("upgrade", "--kubernetes", "1.33").out())
                .containsPattern("dev-a .* held +1 +cert-manager v1.16.5 must go to v1.17.4 before staging does");
        assertThat(walk("--kubernetes 1.33")).containsExactly("dev", "staging", "base", "prod");
    }

    @Test
    void aStageThatIsWaivedOrLeftOutMovesNoOther() {
        onlyProdIsBehind();
        assertThat(walk("--kubernetes 1.33 --stage dev")).isEmpty();
        fleet.replace("layers/prod.yaml", "  kubernetes", "  allow: {rollout: tried elsewhere}\n  kubernetes");
        assertThat(walk("--kubernetes 1.33")).containsExactly("prod", "prod");
    }

    @Test
    void theNewestVersionIsOneThatTheStageAheadGets() {
        fleet.layer("base", "kubernetes: '1.33'\ncomponents: {cert-manager: v1.19.6}");
        fleet.cluster("dev-b", "", "dev", "kubernetes: '1.32'");
        walk("--latest");
        assertThat(fleet.json("report").get("rows").items())
                .filteredOn(row -> row.get("component").text().equals("cert-manager"))
                .map(row -> row.get("cluster").text() + " " + row.get("version").text())
                .containsExactly(
                        "dev-a v1.21.1", "dev-b v1.20.3", "staging-a v1.20.3", "prod-a v1.20.3", "prod-b v1.20.3");
        assertThat(fleet.run("upgrade", "--latest").out())
                .contains("cert-manager goes no further than v1.20.3, since dev-b stops at v1.20.3");
    }

    @Test
    void theStageAheadGoesFurtherIfStoppingShortWouldEndSupport() {
        fleet.layer("base", "kubernetes: '1.36'\ncomponents: {longhorn: 1.10.2}");
        fleet.layer("prod", "extends: [base.yaml]\nstage: {name: prod, after: staging}\nkubernetes: '1.34'");
        // --latest by itself moves no external component.
        fleet.layer("dev", "extends: [base.yaml]\nstage: dev\ncomponents: {longhorn: {external: true}}");
        assertThat(walk("--kubernetes 1.36 --latest")).startsWith("dev");
        assertThat(fleet.run("check").out()).doesNotContain("kubernetes-version");
    }

    @Test
    void aLayerIsLeftAloneIfItWouldBringAComponentToAnotherCluster() {
        fleet.cluster("dev-a", "", "dev", "components: {keda: 2.16.0}");
        fleet.layer("extra", "components: {keda: {version: 2.16.0}}");
        fleet.cluster("dev-c", "", "dev extra", "");
        assertThat(walk("--to keda=2.16.1")).containsExactly("dev-a extra");
        assertThat(fleet.read("layers/extra.yaml")).contains("{version: 2.16.1}");
    }

    @Test
    void aVariableThatSwitchesAComponentOnDoesNotHoldItsVersion() {
        fleet.layer("base", "components: {reloader: 2.1.0}");
        fleet.layer("dev", "extends: [base.yaml]\nstage: dev");
        for (String stage : List.of("staging", "prod")) {
            fleet.replace(
                    "layers/" + stage + ".yaml",
                    "  stage:",
                    "  components: {reloader: '${wanted}'}\n  inputs: {wanted: true}\n  stage:");
        }
        assertThat(walk("--to reloader=2.2.0 --stage dev")).containsExactly("dev");
        assertThat(walk("--to reloader=2.2.0")).containsExactly("staging-a", "base");
    }

    @Test
    void noVersionIsWrittenWhereAnEmptyKeyRemovesIt() {
        fleet.layer(
                "base",
                "blueprint: bare-metal\ninputs: {domain: a.example, loadBalancerAddresses: [192.0.2.0/28]}\n"
                        + Fleet.GITOPS);
        fleet.layer("dev", "extends: [base.yaml]\nstage: dev\ncomponents:");
        fleet.cluster("prod-b", "", "prod", "components:");
        assertThat(walk("--to metallb=0.16.2")).containsExactly("dev", "staging", "prod-b base");
    }

    @Test
    void aVersionDoesNotReplaceTheSettingsThatAVariableGives() {
        for (String components : List.of("{reloader: '${given.reloader}'}", "'${given}'")) {
            fleet.layer(
                    "base", "inputs: {given: {reloader: {version: 2.1.0, namespace: r}}}\ncomponents: " + components);
            fleet.commit();
            for (Path path : List.of(root, root.resolve("clusters/dev-a"))) {
                assertThat(Specs.run("upgrade", path, "--to", "reloader=2.2.0", "--write")
                                .err())
                        .contains(
                                "dev-a/swell.yaml:3: error: cannot set spec.components.reloader to 2.2.0 and nothing else");
            }
            assertThat(fleet.changed()).isEmpty();
        }
    }

    @Test
    void aClusterOutsideThePathDoesNotChange() {
        fleet.file(
                "elsewhere/x.swell.yaml",
                fleet.read("clusters/dev-a/swell.yaml").replace("dev-a", "dev-x"));
        fleet.commit();
        assertThat(Specs.run("upgrade", root.resolve("clusters"), "--to", "reloader=2.2.0", "--write")
                        .code())
                .isZero();
        assertThat(fleet.changed()).containsExactly("clusters/dev-a/swell.yaml", "clusters/dev-b/swell.yaml");
    }

    @Test
    void aSpecThatTheSettingsExcludeIsLeftAloneUnlessItIsNamed() {
        fleet.file(".swellrc.yaml", "exclude: [testdata]");
        Path fixture = fleet.file(
                "testdata/x.swell.yaml",
                "{apiVersion: swell.dev/v1alpha1, kind: Cluster, metadata: {name: x}, spec: {components: {reloader: 2.0.0}}}");
        assertThat(walk("--to reloader=2.2.0")).containsExactly("dev", "staging", "base");
        fleet.run("upgrade", "--edition", "2", "--write");
        assertThat(fleet.changed()).hasSize(5).doesNotContain("testdata/x.swell.yaml");
        assertThat(Specs.run("upgrade", fixture, "--to", "reloader=2.2.0").out())
                .contains("1 commit for x");
    }

    @Test
    void promotionBringsEachStageToWhatTheOneAheadRuns() {
        fleet.layer("dev", "extends: [base.yaml]\nstage: dev\nkubernetes: '1.33'\ncomponents: {reloader: 2.2.5}");
        fleet.cluster("dev-b", "", "dev", "components: {reloader: 2.2.0}");
        assertThat(walk("--promote")).containsExactly("staging", "base");
        assertThat(fleet.read("layers/base.yaml"))
                .contains("kubernetes: '1.33'", "{version: 2.2.0,", "crossplane: 1.17.0");
    }

    @Test
    void promotionAsksForAnotherRunUntilTheLastStage() {
        fleet.layer("dev", "extends: [base.yaml]\nstage: dev\ncomponents: {reloader: 2.2.0}");
        assertThat(fleet.run("upgrade", "--promote", "--write").out())
                .endsWith("Commit this for the stage staging, let it sync, and run this again.\n");
        assertThat(fleet.run("upgrade", "--promote", "--write").out()).endsWith("Commit this for the stage prod.\n");
    }

    @Test
    void promotionTakesNoAddOnPastTheStageAhead() {
        fleet.layer("base", "kubernetes: '1.33'\ncomponents: {cert-manager: v1.18.6}");
        fleet.layer("dev", "extends: [base.yaml]\nstage: dev\nkubernetes: '1.34'");
        assertThat(fleet.run("upgrade", "--promote").out())
                .contains("cert-manager v1.18.6 is not supported on Kubernetes 1.34");
        assertThat(walk("--promote")).containsExactly("staging", "base");
        assertThat(fleet.read("layers/base.yaml")).contains("kubernetes: '1.34'", "cert-manager: v1.18.6");
    }

    @Test
    void promotionTakesNoClusterToAnotherVendor() {
        fleet.layer("dev", "extends: [base.yaml]\nstage: dev\nkubernetes: v1.33.1-gke.200");
        fleet.cluster("staging-a", "", "staging", "kubernetes: v1.32.4-gke.100");
        fleet.cluster("prod-a", "", "prod", "kubernetes: v1.32.4-eks-4f4795d");
        walk("--promote");
        assertThat(fleet.json("upgrade", "--promote").get("clusters").items())
                .map(cluster -> cluster.get("cluster").text() + " "
                        + cluster.get("kubernetes").text())
                .contains("staging-a v1.33.1-gke.200", "prod-a v1.33.1-eks", "prod-b v1.33.1");
    }

    @Test
    void promotionTellsK0sFromK3s() {
        fleet.layer("dev", "extends: [base.yaml]\nstage: dev\nkubernetes: v1.33.1+k3s1");
        fleet.cluster("staging-a", "", "staging", "kubernetes: v1.32.4+k3s2");
        fleet.cluster("prod-a", "", "prod", "kubernetes: v1.32.4+k0s");
        walk("--promote");
        assertThat(fleet.read("clusters/staging-a/swell.yaml")).contains("kubernetes: v1.33.1+k3s1\n");
        assertThat(fleet.read("clusters/prod-a/swell.yaml")).contains("kubernetes: v1.33.1\n");
    }

    @Test
    void theMembersOfARegistryMoveWithTheirStage() {
        fleet.layer("hub", "components: {fleet-registry: true}\n" + Fleet.GITOPS);
        fleet.cluster("dev-b", "", "dev hub", "");
        fleet.file(
                "clusters/dev-b/fleet/web/swell.yaml",
                fleet.read("clusters/dev-a/swell.yaml").replace("dev-a", "web"));
        assertThat(walk("--to reloader=2.2.0")).containsExactly("dev", "staging", "base");
        assertThat(fleet.run("upgrade", "--edition", "2", "--stage", "dev", "--write")
                        .code())
                .isZero();
        assertThat(fleet.changed()).hasSize(3).contains("clusters/dev-b/fleet/web/swell.yaml");
    }

    @Test
    void aVersionThatCannotBeSetIsReportedWhereItIsFixed() {
        fleet.cluster(
                "prod-b", "", "prod", "components: {reloader: {patch: {spec: {source: {targetRevision: 2.0.0}}}}}");
        assertThat(fleet.run("upgrade", "--to", "reloader=2.2.0").err())
                .startsWith("clusters/prod-b/swell.yaml:6: error: --to cannot set the version of reloader");
    }

    @Test
    void oneClusterAheadOfItsTurnIsToldWhyAndNotToWrite() {
        Path spec = root.resolve("clusters/prod-a");
        Specs.Result text = Specs.run("upgrade", spec, "--to", "reloader=2.2.0", "--write");
        assertThat(text.out() + text.err()).contains("error[rollout]").doesNotContain("--write applies");
        Specs.Result json = Specs.run("upgrade", spec, "--to", "reloader=2.2.0", "--write", "-o", "json");
        assertThat(json.code()).isEqualTo(1);
        assertThat(Json.read(json.out(), "stdout").get("findings").items())
                .map(finding -> finding.get("rule").text())
                .contains("rollout");
    }

    @Test
    void aStageCannotBeWrittenAheadOfItsTurn() {
        fleet.commit();
        Specs.Result result = fleet.run("upgrade", "--to", "reloader=2.2.0", "--stage", "prod", "--write");
        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out()).contains("error[rollout]", "nothing was written");
        assertThat(fleet.changed()).isEmpty();
    }

    @Test
    void aBlockedClusterStopsItsStage() {
        fleet.cluster("dev-b", "", "dev", "components: {keda: {wave: 0, dependsOn: [reloader]}}");
        fleet.commit();
        assertThat(fleet.run("upgrade", "--to", "reloader=2.2.0", "--write").code())
                .isEqualTo(1);
        assertThat(fleet.changed()).isEmpty();
    }

    @Test
    void commitsAreNotCountedPastABlockedCluster() {
        fleet.cluster("staging-a", "", "staging", "components: {keda: {wave: 0, dependsOn: [reloader]}}");
        assertThat(fleet.run("upgrade", "--to", "reloader=2.2.0", "--write").out())
                .endsWith("Commit this for the stage dev, let it sync, and run this again.\n");
    }

    @Test
    void aLoopOfStagesIsAnErrorAtItsLine() {
        fleet.layer("dev", "extends: [base.yaml]\nstage: {name: dev, after: prod}");
        assertThat(fleet.run("upgrade", "--latest", "--write").err())
                .contains("layers/staging.yaml:5: error: stages come after each other in a loop");
    }

    @Test
    void noFileChangesIfOneCannot() {
        fleet.cluster("dev-b", "", "dev", "components: {reloader: {version: &v 2.0.0, values: {tag: *v}}}");
        fleet.commit();
        assertThat(fleet.run("upgrade", "--to", "reloader=2.2.0", "--write").err())
                .contains("anchor");
        assertThat(fleet.changed()).isEmpty();
    }

    @Test
    void aFailedRenameTakesTheEarlierOnesBack() {
        fleet.commit();
        List<AtomicWriter.FileEdit> edits = Stream.of("layers/dev.yaml", "layers/prod.yaml")
                .map(file -> new AtomicWriter.FileEdit(root.resolve(file), fleet.read(file), "edited"))
                .toList();
        assertThatThrownBy(() -> AtomicWriter.editAll(root, edits, (from, to) -> {
                    if (to.endsWith("prod.yaml")) {
                        assertThat(fleet.read("layers/dev.yaml")).isEqualTo("edited");
                        throw new IOException("the disk is full");
                    }
                    AtomicRenames.RENAME.move(from, to);
                }))
                .hasMessageContaining("the disk is full");
        assertThat(fleet.changed()).isEmpty();
    }

    @Test
    void aClusterGetsThePlanInAFleetThatItGetsAlone() {
        fleet.layer(
                "base",
                "kubernetes: '1.32'\ncomponents: {cert-manager: {version: v1.16.5, values: {x: '${cluster.name}'}}, keda: 2.16.0}");
        fleet.cluster(
                "prod-b",
                "",
                "prod",
                "components: {cert-manager: {values: {prometheus: {servicemonitor: {path: /m}}}}}");
        List<Node> clusters = fleet.json("upgrade", "--kubernetes", "1.34", "--latest")
                .get("clusters")
                .items();
        String table = fleet.run("upgrade", "--kubernetes", "1.34", "--latest").out();
        for (Node cluster : clusters) {
            assertThat(table)
                    .containsPattern(cluster.get("cluster").text() + " .* "
                            + cluster.get("state").text() + " +"
                            + cluster.get("steps").items().size() + "\\b");
            String alone = Specs.run(
                            "upgrade",
                            root.resolve(cluster.get("file").text()),
                            "--kubernetes",
                            "1.34",
                            "--latest",
                            "-o",
                            "json")
                    .out();
            assertThat(cluster.get("steps"))
                    .isEqualTo(
                            Json.read(alone.replace(root + "/", ""), "stdout").get("steps"));
        }
        assertThat(clusters.stream()
                        .map(cluster -> cluster.get("steps").items().stream()
                                .map(step -> step.get("changes"))
                                .toList())
                        .distinct())
                .hasSize(2);
    }

    @Test
    void anAddOnMovesBeforeTheControlPlaneEvenAtTheCostOfACommit() {
        fleet.layer("base", "kubernetes: '1.33'\ncomponents: {cert-manager: v1.18.6}");
        assertThat(fleet.json("upgrade", "--kubernetes", "1.34")
                        .get("clusters")
                        .items()
                        .get(0)
                        .get("steps")
                        .items())
                .map(step -> step.get("changes").items().stream()
                                .map(change -> change.get("component").text())
                                .toList() + " " + step.get("warnings"))
                .containsExactly("[cert-manager] []", "[kubernetes] []");
    }

    @Test
    void aClusterSaysIfNoReleaseOfAnAddOnSupportsTheTarget() {
        fleet.layer("base", "kubernetes: '1.35'\ncomponents: {ingress-nginx: 4.15.1}");
        assertThat(fleet.run("upgrade", "--kubernetes", "1.36").out())
                .containsPattern(
                        "dev-a +dev +1.35 +unsupported +1 +no release of ingress-nginx in the catalog supports Kubernetes 1.36")
                .contains("0 held, 5 unsupported, 0 blocked");
    }

    @Test
    void aClusterThatStatesNoKubernetesStillTakesTheVersionsThatAreNamed() {
        fleet.cluster("dev-b", "", "dev", "kubernetes: null");
        assertThat(fleet.run("upgrade", "--kubernetes", "1.33", "--to", "reloader=2.2.0")
                        .out())
                .containsPattern("dev-b +dev +- +held +1 +spec.kubernetes is not set");
        walk("--kubernetes 1.33 --to reloader=2.2.0");
        assertThat(fleet.read("layers/base.yaml")).contains("kubernetes: '1.33'", "{version: 2.2.0,");
        assertThat(fleet.run("upgrade", "--kubernetes", "1.33", "--latest").out())
                .containsPattern("dev-b +dev +- +held +- +spec.kubernetes is not set");
    }

    @Test
    void aSecondInstanceMovesByTheCatalogsNameInAllClustersOrInNone() {
        fleet.layer("base", "components: {internal: {component: ingress-nginx, namespace: i, version: 4.13.0}}");
        assertThat(walk("--to ingress-nginx=4.13.1")).containsExactly("dev", "staging", "base");
        fleet.cluster("dev-a", "", "dev", "components: {ingress-nginx: 4.13.1}");
        assertThat(walk("--to ingress-nginx=4.13.9")).containsExactly("dev-a");
        assertThat(walk("--to internal=4.13.9")).containsExactly("dev", "staging", "base");
        fleet.cluster("dev-a", "", "dev", "components: {outer: {component: ingress-nginx, namespace: o}}");
        assertThat(fleet.run("upgrade", "--to", "ingress-nginx=4.14.0").err())
                .contains("has several instances here; name one, such as internal");
    }

    @Test
    void anAliasNamesWhatTheCatalogsNameDoes() {
        fleet.cluster(
                "dev-a",
                "",
                "dev",
                "components: {argocd: 8.0.0, two: {component: argocd, namespace: b, version: 8.0.0}}");
        assertThat(fleet.run("upgrade", "--to", "argo-cd=8.0.1", "--to", "argocd=8.0.2")
                        .err())
                .contains("--to gives argocd two versions");
        assertThat(walk("--to argo-cd=8.0.1")).containsExactly("dev-a");
        assertThat(fleet.read("clusters/dev-a/swell.yaml")).contains("argocd: 8.0.1,", "version: 8.0.0");
    }
}
