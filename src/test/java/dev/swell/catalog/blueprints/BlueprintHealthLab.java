package dev.swell.catalog.blueprints;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.lab.Lab;
import dev.swell.lab.LuaHealth;
import dev.swell.testing.Output;
import dev.swell.testing.Text;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The health checks in plugin/health, put together by Kustomize and run by Argo CD's own Lua. */
class BlueprintHealthLab {
    @TempDir
    static Path folder;

    private static Path settings;

    @BeforeAll
    static void build() {
        Path install = folder.resolve("install");
        Text.write(
                install.resolve("argocd-cm.yaml"),
                """
                apiVersion: v1
                kind: ConfigMap
                metadata: {name: argocd-cm, namespace: argocd, labels: {app.kubernetes.io/part-of: argocd}}
                """);
        Path health = install.relativize(Path.of("plugin/health").toAbsolutePath());
        Text.write(
                install.resolve("kustomization.yaml"),
                "{resources: [argocd-cm.yaml], components: ['%1$s/akuity', '%1$s/capa-eks']}".formatted(health));
        settings = Text.write(
                install.resolve("built.yaml"),
                Output.of(new ProcessBuilder(Lab.tool("kustomize").toString(), "build", install.toString()))
                        .orThrow());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            textBlock =
                    """
            Instance               | Progressing | null
            KargoInstance          | Progressing | null
            Cluster                | Progressing | null
            KargoAgent             | Progressing | null
            KargoDefaultShardAgent | Progressing | null
            Cluster    | Healthy     | {observedGeneration: 2, conditions: [{type: Ready, status: 'True'}, {type: Synced, status: 'True'}]}
            Cluster    | Progressing | {observedGeneration: 1, conditions: [{type: Ready, status: 'True'}, {type: Synced, status: 'True'}]}
            Cluster    | Progressing | {observedGeneration: 2, conditions: [{type: Ready, status: 'False'}, {type: Synced, status: 'True'}]}
            Cluster    | Degraded    | {conditions: [{type: Ready, status: 'True'}, {type: Synced, status: 'False', message: denied}]}
            KargoAgent | Progressing | {conditions: [{type: Synced, status: 'False', reason: ReconcilePaused}]}
            """)
    void akuity(String kind, String health, String status) {
        assertHealth("core.akuity.crossplane.io/v1alpha1", kind, "{}", status, health);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            textBlock =
                    """
            Progressing | {conditions: [{type: Installed, status: 'True'}]}
            Progressing | {currentIdentifier: 'p:v1', conditions: [{type: Installed, status: 'True'}, {type: Healthy, status: 'True'}]}
            Healthy     | {currentIdentifier: 'p:v2', conditions: [{type: Installed, status: 'True'}, {type: Healthy, status: 'True'}]}
            """)
    void crossplaneProvider(String health, String status) {
        assertHealth("pkg.crossplane.io/v1", "Provider", "{package: 'p:v2'}", status, health);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            textBlock =
                    """
            CoreProvider           | Progressing | null
            InfrastructureProvider | Progressing | {conditions: [{type: PreflightCheckPassed, status: 'False', reason: WaitingForCoreProviderReady}]}
            InfrastructureProvider | Degraded    | {conditions: [{type: ProviderInstalled, status: 'False', reason: ComponentsFetchError}]}
            CoreProvider           | Progressing | {observedGeneration: 2, installedVersion: v1, conditions: [{type: Ready, status: 'True'}]}
            CoreProvider           | Progressing | {observedGeneration: 1, installedVersion: v2, conditions: [{type: Ready, status: 'True'}]}
            CoreProvider           | Healthy     | {observedGeneration: 2, installedVersion: v2, conditions: [{type: Ready, status: 'True'}]}
            """)
    void clusterApiProvider(String kind, String health, String status) {
        assertHealth("operator.cluster.x-k8s.io/v1alpha2", kind, "{version: v2}", status, health);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            textBlock =
                    """
            v1.35   | Progressing | {ready: false, conditions: [{type: Ready, status: 'False', severity: Info}]}
            v1.35   | Degraded    | {ready: false, conditions: [{type: VpcReady, status: 'False', severity: Error, message: quota}]}
            v1.35   | Progressing | {ready: true, version: '1.34'}
            v1.35   | Healthy     | {ready: true, version: '1.35'}
            v1.35.0 | Healthy     | {ready: true, version: '1.35'}
            """)
    void eksControlPlane(String version, String health, String status) {
        String spec = "{version: " + version + "}";
        assertHealth("controlplane.cluster.x-k8s.io/v1beta2", "AWSManagedControlPlane", spec, status, health);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            Progressing | null
            Degraded    | {ready: false, failureMessage: no capacity}
            Healthy     | {ready: true}
            """)
    void eksNodeGroup(String health, String status) {
        assertHealth("infrastructure.cluster.x-k8s.io/v1beta2", "AWSManagedMachinePool", "{}", status, health);
    }

    private static void assertHealth(String apiVersion, String kind, String spec, String status, String health) {
        String object = "apiVersion: %s\nkind: %s\nmetadata: {name: it, generation: 2}\nspec: %s\nstatus: %s\n"
                .formatted(apiVersion, kind, spec, status);
        assertThat(LuaHealth.of(object, settings).status()).isEqualTo(health);
    }
}
