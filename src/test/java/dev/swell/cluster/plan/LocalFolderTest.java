package dev.swell.cluster.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.Specs;
import dev.swell.argocd.SwellMetadata;
import dev.swell.io.input.Limits;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.rules.Finding;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A {@code path} that is a Kustomize folder or a chart. */
class LocalFolderTest {
    private static final String ISSUER = "{apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: {name: a}}";
    private static final String WITH_ISSUERS = ", issuers: {path: issuers}";

    @TempDir
    Path folder;

    private void file(String name, String text) {
        Specs.file(folder.resolve(name), text);
    }

    private Plan plan(String components) {
        file("issuers/a.yaml", ISSUER);
        return Specs.plan(Specs.write(folder, "kubernetes: '1.35'\ncomponents: {" + components + "}"));
    }

    private void umbrella(String values) {
        file("own/values.yaml", values);
        file(
                "own/Chart.yaml",
                """
                apiVersion: v2
                name: own
                version: 1.0.0
                dependencies:
                  - {name: cert-manager, alias: cm, repository: "https://charts.jetstack.io", version: v1.21.1, condition: cm.enabled}
                """);
    }

    private static String errors(Plan plan) {
        return Specs.summary(plan.findings().stream().filter(Finding::error).toList());
    }

    private static Node source(Plan plan) {
        return Specs.part(plan, "own").application().at("spec", "source");
    }

    private static String mark(Plan plan, String component, String key) {
        return Specs.part(plan, component)
                .application()
                .at("metadata", "annotations", key)
                .text();
    }

    @Test
    void aPatchThatRemovesTheDirectoryOptionHidesTheSubfolders() {
        file("own/map.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}");
        file("own/sub/issuer.yaml", ISSUER);
        assertThat(errors(plan("own: {path: own}"))).isEqualTo("error[missing-api] own");
        assertThat(errors(plan("own: {path: own, patch: {spec: {source: {directory: null}}}}")))
                .isEmpty();
    }

    @Test
    void kustomizeIsOrderedByWhatItListsAndGetsNoDirectoryOption() {
        file("own/kustomization.yaml", "resources: [../issuers/a.yaml, sub/map.yaml]");
        file("own/sub/map.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}");
        file("own/unlisted.yaml", "{apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: a}}");
        Plan plan = plan("own: {path: own}, cert-manager: true");
        assertThat(errors(plan)).isEmpty();
        assertThat(mark(plan, "own", SwellMetadata.DEPENDS_ON)).isEqualTo("acme-cert-manager");
        assertThat(source(plan).entries()).containsOnlyKeys("repoURL", "path", "targetRevision");
        assertThat(errors(plan("own: {path: own}"))).isEqualTo("error[missing-api] own");
        assertThatThrownBy(() -> plan("own: {path: own, values: {a: 1}}")).hasMessageContaining("has no Chart.yaml");
    }

    @Test
    void aChartInKustomizeServesItsApis() {
        file(
                "own/kustomization.yaml",
                """
                helmCharts:
                  - {name: cert-manager, repo: "https://charts.jetstack.io", version: v1.21.1, valuesInline: {crds: {enabled: true}}}
                """);
        Plan plan = plan("own: {path: own}" + WITH_ISSUERS);
        assertThat(errors(plan)).isEmpty();
        assertThat(mark(plan, "issuers", SwellMetadata.DEPENDS_ON)).isEqualTo("acme-own");
        assertThat(mark(plan, "own", SwellMetadata.CHARTS)).isEqualTo("cert-manager=v1.21.1");
        assertThat(mark(plan, "own", SwellMetadata.SYNC_OPTIONS)).isEqualTo(SwellMetadata.CONFIRM);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "values: {cm: {crds: {enabled: true}}}",
                "patch: {spec: {source: {helm: {valuesObject: {cm: {crds: {enabled: true}}}}}}}",
                "patch: {spec: {source: {helm: {parameters: [{name: cm.crds.enabled, value: true}]}}}}",
                "patch: {spec: {source: {helm: {valueFiles: [prod.yaml]}}}}",
                "patch: {spec: {source: {helm: {valueFiles: ['https://values.example/unseen.yaml']}}}}"
            })
    void anUmbrellaChartIsJudgedWithAllThatHelmIsGiven(String fields) {
        umbrella("cm: {crds: {enabled: false}}");
        file("own/prod.yaml", "cm: {crds: {enabled: true}}");
        assertThat(errors(plan("own: {path: own}" + WITH_ISSUERS))).isEqualTo("error[missing-api] issuers");
        Plan plan = plan("own: {path: own, " + fields + "}" + WITH_ISSUERS);
        assertThat(errors(plan)).isEmpty();
        assertThat(mark(plan, "issuers", SwellMetadata.DEPENDS_ON)).isEqualTo("acme-own");
        assertThat(source(plan).at("helm", "releaseName").text()).isEqualTo("own");
    }

    @Test
    void aValueFileCanBeWhatRefuses() {
        umbrella("cm: {crds: {enabled: true}}");
        file("own/prod.yaml", "cm: {crds: {enabled: false}}");
        String helm = "{valueFiles: [prod.yaml, absent.yaml], ignoreMissingValueFiles: true}";
        assertThat(errors(plan("own: {path: own, patch: {spec: {source: {helm: " + helm + "}}}}" + WITH_ISSUERS)))
                .isEqualTo("error[missing-api] issuers");
    }

    @Test
    void aDependencyThatIsSwitchedOffIsNotInstalled() {
        umbrella("cm: {enabled: false}");
        Plan off = plan("own: {path: own}, cert-manager: true");
        assertThat(errors(off)).isEmpty();
        assertThat(mark(off, "own", SwellMetadata.CHARTS)).isEmpty();
        assertThat(errors(plan("own: {path: own, values: {cm: {enabled: true}}}, cert-manager: true")))
                .startsWith("error[duplicate]");
    }

    @Test
    void tabsAndEscapesThatArgoCdReadsDoNotRefuseAFolder() {
        file("own/a.json", "{\n\t\"apiVersion\": \"cert-manager.io\\/v1\", \"kind\": \"Issuer\"}");
        file("own/b.yaml", "\uFEFF# \uD83D\uDE00\napiVersion:\t\tcert-manager.io/v1\nkind: 'Certificate'\t# note\n");
        assertThat(mark(plan("own: {path: own}, cert-manager: true"), "own", SwellMetadata.USES))
                .isEqualTo("cert-manager.io/v1/Certificate,cert-manager.io/v1/Issuer");
        assertThat(Yaml.read("a:\t'x\ty'\t", "a.yaml", Limits.MANIFESTS)
                        .get(0)
                        .get("a")
                        .text())
                .isEqualTo("x\ty");
        assertThat(Yaml.read("\"\\\\/\\/\"", "a.json", Limits.MANIFESTS).get(0).text())
                .isEqualTo("\\//");
        file("own/b.yaml", "metadata:\n\tname: a");
        assertThatThrownBy(() -> plan("own: {path: own}"))
                .hasMessageContaining("b.yaml:2")
                .hasMessageContaining("a tab");
    }

    @Test
    void aFolderForAnotherPluginGetsNoDirectoryOption() {
        file("own/sub/a.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}");
        assertThat(source(plan("own: {path: own}")).at("directory", "recurse").truthy())
                .isTrue();
        file("own/template.yaml", "a: [<placeholder>");
        assertThat(source(plan("own: {path: own, patch: {spec: {source: {plugin: {name: other}}}}}"))
                        .entries())
                .containsOnlyKeys("repoURL", "path", "targetRevision", "plugin");
    }

    @Test
    void valuesChooseTheChartOverAKustomizationBesideIt() {
        umbrella("");
        file("own/kustomization.yaml", "resources: []");
        assertThat(source(plan("own: {path: own}")).get("helm").isSet()).isFalse();
        assertThat(source(plan("own: {path: own, values: {a: 1}}")).at("helm", "valuesObject"))
                .hasToString("{\"a\":1}");
    }
}
