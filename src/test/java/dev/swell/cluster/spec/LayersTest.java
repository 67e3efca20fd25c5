package dev.swell.cluster.spec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Fleet;
import dev.swell.Specs;
import dev.swell.cluster.render.ClusterObjects;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.plugin.PluginRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayersTest {
    @TempDir
    Path root;

    private Fleet fleet;

    @BeforeEach
    void aRepository() {
        fleet = Fleet.in(root);
    }

    static Node source(Path cluster, String component) {
        return Specs.part(Specs.plan(cluster), component).application().at("spec", "source");
    }

    static Node values(Path cluster) {
        return source(cluster, "reloader")
                .at("helm", "valuesObject")
                .asMapping()
                .with("reloader", null);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{version: 2.1.0, values: {a: 1}} | 2.2.0 | {version: 2.2.0, values: {a: 1}}",
                "2.1.0 | {values: {a: 1}} | {version: 2.1.0, values: {a: 1}}",
                "{version: 2.1.0, namespace: x} | true | {version: 2.1.0, namespace: x}",
                "{version: 2.1.0, namespace: x} | {namespace: null} | 2.1.0",
                "{version: 2.1.0} | false | false",
                "{version: 2.1.0} | null | false",
                "false | 2.1.0 | 2.1.0",
                "{values: {a: {b: 1, c: [1, 2]}}} | {values: {a: {c: [3], d: 4}}} | {values: {a: {b: 1, c: [3], d: 4}}}",
                "{values: {a: {b: 1, c: 2}}} | {values: {a: {b: null}}} | {values: {a: {c: 2}}}",
                "{values: {a: 1}} | {values: {b: null}} | {values: {a: 1, b: null}}",
                "{values: {a: 1}} | {values: null} | true",
                "{patch: {spec: {syncPolicy: {automated: {prune: false}}}}} | {patch: {spec: {syncPolicy: {automated: null}}}}"
                        + " | {patch: {spec: {syncPolicy: {automated: null}}}}"
            })
    void aClusterOverALayerRendersAsTheMergedSpecWould(String under, String over, String flat) {
        fleet.layer("base", "components: {keda: true, reloader: " + under + "}");
        Path cluster = fleet.cluster("acme", "", "base", "components: {reloader: " + over + "}");
        assertThat(ClusterObjects.of(Specs.plan(cluster)))
                .isEqualTo(ClusterObjects.of(Specs.plan("components: {keda: true, reloader: " + flat + "}")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{namespace: x} | null | null | false",
                "{allow: {order: why}} | {allow: {order: null}} | {allow: {order: null}} | true",
                "{values: {a: 1}} | false | {values: {a: null}} | true",
                "{values: {a: 1}} | {values: null} | {values: {a: null}} | true",
                "{version: 2.1.0} | '${labels.wanted}' | {namespace: x} | {version: 2.1.0, namespace: x}",
                "{version: 2.1.0} | '${labels.unwanted}' | {namespace: x} | {namespace: x}",
                "{namespace: x} | '${labels.unwanted}' | null | false",
                "{namespace: x} | '${labels.pin}' | true | {version: 2.1.0, namespace: x}",
                "{namespace: x} | '${labels.absent}' | 2.1.0 | {version: 2.1.0, namespace: x}"
            })
    void aClusterOverTwoLayersRendersAsTheMergedSpecWould(String first, String second, String own, String flat) {
        fleet.layer("one", "components: {keda: true, reloader: " + first + "}");
        fleet.layer("two", "components: {reloader: " + second + "}");
        Path cluster = fleet.cluster(
                "acme", "wanted: true, unwanted: false, pin: 2.1.0", "one two", "components: {reloader: " + own + "}");
        assertThat(ClusterObjects.of(Specs.plan(cluster)))
                .isEqualTo(ClusterObjects.of(Specs.plan("components: {keda: true, reloader: " + flat + "}")));
    }

    @Test
    void aFaultInASharedFolderIsPrintedOnceWithItsClusters() {
        fleet.file("platform/map.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: a, labels: {a: b c}}}");
        fleet.layer("base", Fleet.GITOPS + "components: {own: {path: /platform}}");
        List.of("one", "two").forEach(name -> fleet.cluster(name, "", "base", ""));
        assertThat(fleet.run("check").out())
                .containsOnlyOnce("platform/map.yaml:1")
                .contains("clusters: one, two\n");
        assertThat(fleet.json("check").get("findings").items())
                .map(finding -> finding.get("cluster").text())
                .containsExactly("one", "two");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{path: /platform}",
                "{chart: {repoURL: 'https://charts.example', name: app}, version: 1.0.0}",
                "{component: reloader, namespace: x}"
            })
    void falseDropsAComponentThatOnlyALayerDeclares(String declared) {
        fleet.file("platform/map.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}");
        fleet.layer("base", "components: {keda: true, own: " + declared + "}");
        Path cluster = fleet.cluster("acme", "", "base", "components: {own: false}");
        assertThat(ClusterObjects.of(Specs.plan(cluster)))
                .isEqualTo(ClusterObjects.of(Specs.plan("components: {keda: true}")));
        fleet.cluster("acme", "", "base", "components: {own: false, onw: false}");
        assertThat(fleet.run("check").err().lines()).singleElement().asString().contains("unknown component 'onw'");
    }

    @Test
    void fieldsThatClashAcrossFilesNameBoth() {
        fleet.layer("base", "components: {keda: {wave: 5}}");
        fleet.cluster("acme", "", "base", "components: {keda: {external: true}}");
        assertThat(fleet.run("check").err())
                .startsWith("layers/base.yaml:4: error: spec.components.keda.wave cannot stand beside 'external'"
                        + " at clusters/acme/swell.yaml:6;");
    }

    @Test
    void aBaseThatTwoLayersShareAppliesOnce() {
        fleet.layer("base", "components: {reloader: {values: {a: base, b: base, c: base}}}\ndestination: {name: x}");
        fleet.layer("one", "extends: [base.yaml]\ncomponents: {reloader: {values: {a: one, b: one}}}");
        fleet.layer("two", "extends: [/layers/base.yaml]\ncomponents: {reloader: {values: {b: two}}}");
        Path cluster = fleet.cluster("acme", "", "one two", "destination: {server: 'https://y.example'}");
        assertThat(values(cluster)).isEqualTo(Yaml.parse("{a: one, b: two, c: base}"));
        assertThat(Specs.plan(cluster).target()).isEqualTo(Mapping.of("server", "https://y.example"));
    }

    @Test
    void aPathCountsFromTheFileThatWritesIt() {
        fleet.file("platform/a/map.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}");
        fleet.file("layers/b/map.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: b}}");
        fleet.file("clusters/acme/c/map.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: c}}");
        fleet.file(
                "layers/catalog/own.yaml",
                "{apiVersion: swell.dev/v1alpha1, kind: Component, metadata: {name: own},"
                        + " spec: {chart: {repoURL: 'https://charts.example', name: app}}}");
        fleet.layer(
                "base",
                Fleet.GITOPS + "catalogs: [catalog]\ncomponents: {a: {path: /platform/a}, b: {path: b}, own: 1.0.0}");
        Path cluster = fleet.cluster("acme", "", "base", "components: {c: {path: c}}");
        assertThat(Stream.of("a", "b", "c")
                        .map(name -> source(cluster, name).get("path").text()))
                .containsExactly("platform/a", "layers/b", "clusters/acme/c");
        assertThat(source(cluster, "own").get("chart").text()).isEqualTo("app");
    }

    @Test
    void aLayersFolderIsReadAnewForAClusterThatPatchesItsSource() {
        fleet.file(
                "platform/issuer.yaml", "{apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: {name: a}}");
        fleet.layer("base", Fleet.GITOPS + "components: {issuers: {path: /platform}}");
        fleet.cluster("a", "", "base", "");
        fleet.cluster(
                "b",
                "",
                "base",
                "components: {issuers: {patch: {spec: {source: {directory: {exclude: issuer.yaml}}}}}}");
        fleet.cluster("c", "", "base", "");
        assertThat(Json.read(fleet.run("check", "--format", "json").out(), "stdout")
                        .get("findings")
                        .items())
                .filteredOn(finding -> finding.get("rule").text().equals("missing-api"))
                .map(finding -> finding.get("cluster").text())
                .containsExactly("a", "c");
    }

    @Test
    void valuesFilesForPlainManifestsAreRefusedAsWritten() {
        fleet.file("platform/map.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}");
        fleet.file("values.yaml", "a: 1");
        fleet.layer("base", "components: {own: {path: /platform, valueFiles: [/values.yaml]}}");
        fleet.cluster("acme", "", "base", "");
        assertThat(fleet.run("check").err())
                .startsWith(
                        "layers/base.yaml:4: error: the folder platform has no Chart.yaml, so it takes no 'valueFiles'");
    }

    @Test
    void anEmptyMappingInAValuesFileKeepsItsOrigin() {
        fleet.file("values.yaml", "a: 1\nb: {}");
        fleet.layer("base", "components: {reloader: {valueFiles: [/values.yaml]}}");
        assertThat(Specs.run("explain", fleet.cluster("acme", "", "base", "")).out())
                .containsPattern("b: \\{} +# \\S*values.yaml:2");
    }

    @Test
    void valuesFilesAreReadAsHelmReadsThemInOrderUnderValues() {
        fleet.file(
                "values/all.yaml",
                "\uFEFFa: all\r\nb: all\r\nc: all\r\nhex: 0x1F\r\n---\r\nsecond: ${cluster.name}\r\n");
        fleet.file("values/prod.yaml", "b: prod\nc: prod\n");
        fleet.file("values/empty.yaml", "# nothing yet\n");
        fleet.layer("base", "components: {reloader: {values: {c: layer}}}");
        Path cluster = fleet.cluster(
                "acme",
                "env: prod",
                "base",
                """
                components:
                  reloader:
                    valueFiles: [../../values/all.yaml, "/values/${labels.env}.yaml", /values/empty.yaml, {path: none.yaml, optional: true}]
                """);
        assertThat(values(cluster))
                .isEqualTo(Yaml.parse("{a: all, b: prod, c: layer, hex: 31, second: '${cluster.name}'}"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "extends: [none.yaml] | layers/base.yaml:4: error: there is no layer 'none.yaml'",
                "extends: [/layers/base.yaml] | layers/base.yaml:4: error: layers extend each other in a loop",
                "extends: [../../x.yaml] | layers/base.yaml:4: error: '../../x.yaml' is outside the repository",
                "extends: [/../x.yaml] | layers/base.yaml:4: error: '../x.yaml' is outside the repository",
                "extends: other.yaml | layers/base.yaml:4: error: spec.extends must be a list",
                "extends: [/clusters/a/swell.yaml] | clusters/a/swell.yaml:2: error: only a layer can be extended",
                "componets: {} | layers/base.yaml:4: error: unknown field 'componets'",
                "components: {reloader: {verison: 1}} | layers/base.yaml:4: error: unknown field 'verison'",
                "components: {reloder: true} | layers/base.yaml:4: error: unknown component 'reloder'",
                "components: {a: {path: /none}} | layers/base.yaml:4: error: there is no folder '/none'",
                "components: {keda: {valueFiles: [none.yaml]}} | layers/base.yaml:4: error: there is no values file 'none.yaml'",
                "components: {keda: {valueFiles: [/list.yaml]}} | list.yaml:1: error: Helm values must be a mapping",
                "components: {keda: {valueFiles: [/broken.yaml]}} | broken.yaml:2: error:",
                "components: {keda: {valueFiles: [/layers]}} | layers/base.yaml:4: error: '/layers' is a folder",
                "components: {keda: {valueFiles: [{pth: a}]}} | layers/base.yaml:4: error: unknown field 'pth'",
                "components: {keda: {valueFiles: a.yaml}} | layers/base.yaml:4: error: the component.valueFiles must be a list",
                "components: {keda: {values: {a: '${cluster.nme}'}}} | layers/base.yaml:4: error: unknown variable ${cluster.nme}",
                "components: {keda: {values: {a: '${HOME}'}}} | layers/base.yaml:4: error: ${HOME} is not cluster.*",
                "components: {keda: {values: {a: '${labels.x}'}}} | layers/base.yaml:4: error: ${labels.x} has no value for the cluster b",
                "inputs: {a: '${a}'} | layers/base.yaml:4: error: spec.inputs.a depends on itself",
                "stage: {name: a, after: a} | layers/base.yaml:4: error: the stage 'a' cannot come after itself"
            })
    void aMistakeIsOneErrorAtItsLine(String body, String error) {
        fleet.file("list.yaml", "- a\n");
        fleet.file("broken.yaml", "a: 1\n\tb: 2\n");
        fleet.layer("base", body);
        fleet.cluster("a", "x: set", "base", "");
        fleet.cluster("b", "", "base", "");
        Specs.Result result = fleet.run("check");
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err().lines()).singleElement().asString().startsWith(error);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "labels: | label: | 3: error: unknown field 'label' in metadata",
                "{env: dev} | [dev] | 3: error: metadata.labels must be a mapping",
                "metadata: | metdata: | 3: error: unknown field 'metdata'",
                "inputs: | input: | 6: error: unknown field 'input' in spec",
                "{size: 1} | [1] | 6: error: spec.inputs must be a mapping"
            })
    void aClustersOwnMistakeIsToldWithTheVariableThatItLeavesUnfilled(String right, String wrong, String error) {
        fleet.layer("base", "components: {keda: {values: {a: '${labels.env}', b: '${size}'}}}");
        fleet.cluster("a", "env: dev", "base", "inputs: {size: 1}");
        fleet.replace("clusters/a/swell.yaml", right, wrong);
        assertThat(fleet.run("check").err()).contains("clusters/a/swell.yaml:" + error, "layers/base.yaml:4: error: ");
    }

    @Test
    void aLayersWrongApiVersionIsAnErrorAtItsLine() {
        fleet.layer("base", "components: {keda: true}");
        fleet.replace("layers/base.yaml", "v1alpha1", "v1");
        fleet.cluster("a", "", "base", "");
        assertThat(fleet.run("check").err()).startsWith("layers/base.yaml:1: error: only a layer can be extended");
    }

    @Test
    void aLinkCannotLeaveTheRepository(@TempDir Path outside) throws IOException {
        fleet.layer("base", "components: {keda: {valueFiles: [link.yaml]}}");
        Files.createSymbolicLink(root.resolve("layers/link.yaml"), Specs.file(outside.resolve("a.yaml"), "a: 1"));
        fleet.cluster("a", "", "base", "");
        assertThat(fleet.run("check").err())
                .contains("layers/base.yaml:4: error: 'link.yaml' is outside the repository");
    }

    @Test
    void aFindingIsAtTheLineThatHoldsTheFaultOnceForAllClusters() {
        fleet.file("values/certs.yaml", "replicaCount: 2\ninstallCRDs: true\ncrds: {enabled: true}\n");
        fleet.layer(
                "base",
                "kubernetes: '1.35'\ncomponents:\n  cert-manager: {valueFiles: [/values/certs.yaml], values: {a: 1}}");
        fleet.layer("old", "extends: [base.yaml]\ncomponents:\n  cert-manager: v1.19.6");
        fleet.cluster("a", "", "old", "components: {cert-manager: {values: {b: 1}}}");
        fleet.cluster("b", "", "old", "");
        fleet.cluster("c", "", "base", "");
        assertThat(fleet.json("check").get("findings").items())
                .map(f -> f.get("rule").text() + " " + f.get("file").text() + ":"
                        + f.get("line").text() + " " + f.get("clusters").texts())
                .containsExactlyInAnyOrder(
                        "values values/certs.yaml:2 [a, b]",
                        "values values/certs.yaml:2 [c]",
                        "end-of-life layers/old.yaml:6 [a, b]");
        assertThat(fleet.run("check", "-v").out()).contains("  clusters: a, b\n");
    }

    @Test
    void explainShowsALabelAsVariablesReadIt() {
        fleet.layer("base", "components: {keda: {values: {a: '${labels.region}'}}}");
        Path cluster = fleet.cluster("a", "region: no", "base", "");
        assertThat(Specs.run("explain", cluster).out()).contains(" region: \"no\" ", " a: \"no\" ");
    }

    @Test
    void diffFollowsAValuesFileToJustItsClustersAndGroupsThem() {
        fleet.file("values/prod.yaml", "replicas: 1");
        fleet.layer(
                "base", "components: {reloader: {valueFiles: [{path: '/values/${labels.env}.yaml', optional: true}]}}");
        List.of("dev-a", "prod-a", "prod-b")
                .forEach(name -> fleet.cluster(name, "env: " + name.split("-")[0], "base", ""));
        fleet.commit();
        fleet.file("values/prod.yaml", "replicas: 2");
        assertThat(fleet.run("diff", "HEAD").out())
                .startsWith("prod-a, prod-b\n")
                .contains("values.replicas")
                .doesNotContain("dev-a");
    }

    @Test
    void thePluginReadsLayersForAClusterAndForTheFleetsRoots() {
        fleet.layer(
                "base",
                "argocd: {namespace: 'argo-${labels.env}'}\ncomponents: {reloader: {valueFiles: [/values.yaml]}}");
        fleet.file("values.yaml", "a: 1");
        fleet.cluster("acme", "env: prod", "base", "");
        Function<String, List<Mapping>> render = path -> new PluginRequest(
                        root.resolve(path),
                        Map.of(
                                "ARGOCD_APP_SOURCE_REPO_URL",
                                "https://git.example/acme.git",
                                "ARGOCD_APP_SOURCE_PATH",
                                path))
                .render()
                .objects();
        assertThat(render.apply("clusters/acme").get(1).at("spec", "source", "helm", "valuesObject", "a"))
                .isEqualTo(Node.of(1));
        fleet.file("values.yaml", "a: [");
        assertThat(render.apply("clusters").get(0).at("metadata", "namespace").text())
                .isEqualTo("argo-prod");
    }

    @Test
    void explainNamesTheFileOfEachValue() {
        fleet.file("values.yaml", "a: 1\nb: 1");
        fleet.layer("base", Fleet.GITOPS + "components:\n  reloader: {version: 2.1.0, valueFiles: [/values.yaml]}");
        fleet.cluster("acme", "", "base", "components: {reloader: {values: {b: \"two\\nlines\"}}}");
        String text = fleet.run("explain").out();
        assertThat(text)
                .containsPattern("version: \"2.1.0\" +# layers/base.yaml:6")
                .containsPattern("a: 1 +# values.yaml:1")
                .containsPattern("b: .* # clusters/acme/swell.yaml:6")
                .contains("path: clusters/acme");
        assertThat(Yaml.parse(text)).isEqualTo(fleet.json("explain").get("merged"));
    }

    @Test
    void theExampleFleetIsWrittenAsPlainFiles() {
        Specs.Result result = Specs.run("generate", "examples/fleet", "--out", root.resolve("out"));
        assertThat(result.code()).as(result.err()).isZero();
        assertThat(RepositoryRoot.list(root.resolve("out/roots"))).hasSize(12);
        assertThat(fleet.read("out/clusters/prod-eu-1/applications/application-prod-eu-1-cert-manager.yaml"))
                .contains("replicaCount: 3", "cpu: \"10m\"");
        assertThat(fleet.read("out/clusters/dev-us/applications/application-dev-us-external-dns.yaml"))
                .contains("us.dev.acme.example");
    }
}
