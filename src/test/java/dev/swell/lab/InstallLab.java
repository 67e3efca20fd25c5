package dev.swell.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.swell.testing.Text;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A real API server takes what manifests/ installs, with strict validation and under the restricted Pod Security level. */
class InstallLab {
    @RegisterExtension
    static final Lab lab = Lab.withApiServer();

    /** As much of Argo CD's own install as the plugin patches; the real one is not in this repository. */
    private static final String ARGO_CD =
            """
            apiVersion: apps/v1
            kind: Deployment
            metadata: {name: argocd-repo-server}
            spec:
              selector: {matchLabels: {app: repo}}
              template:
                metadata: {labels: {app: repo}}
                spec:
                  containers:
                    - name: argocd-repo-server
                      image: argocd
                      securityContext: {runAsNonRoot: true, allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}, seccompProfile: {type: RuntimeDefault}}
                  volumes: [{name: var-files, emptyDir: {}}, {name: plugins, emptyDir: {}}]
            ---
            {apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cm}}
            ---
            {apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cmd-params-cm}}
            """;

    /** Not swell-system: the install must restrict that itself. */
    @BeforeAll
    static void restrictArgoCdsNamespace() {
        lab.hub()
                .patch("Namespace", "argocd", "{metadata: {labels: {pod-security.kubernetes.io/enforce: restricted}}}")
                .orThrow();
    }

    @Test
    void kustomizeInstallsBothWithOneImage(@TempDir Path folder) {
        lab.run("cp", "-R", "manifests", "plugin", "webhook", folder.toString()).orThrow();
        Path plugin = folder.resolve("manifests/plugin/kustomization.yaml");
        Text.write(plugin, Text.read(plugin).replaceFirst("https://\\S+/install.yaml", "argo-cd.yaml"));
        Text.write(plugin.resolveSibling("argo-cd.yaml"), ARGO_CD);
        Text.write(
                folder.resolve("mine/kustomization.yaml"),
                "resources: [../manifests/all]\nimages: [{name: swell, newName: r.example/swell, newTag: '1'}]\n");

        assertThat(Text.documents(
                        lab.run("kustomize", "build", folder + "/mine").orThrow()))
                .isNotEmpty()
                .map(lab.hub()::tryApply)
                .allMatch(answer -> answer.ok() && answer.warnings().isEmpty());

        JsonNode repoServer = lab.hub().get("Deployment", "argocd/argocd-repo-server");
        JsonNode webhook = lab.hub().get("Deployment", "swell-system/swell-webhook");
        assertThat(repoServer.findValuesAsText("image")).containsExactly("argocd", "r.example/swell:1");
        assertThat(webhook.findValuesAsText("image")).containsExactly("r.example/swell:1");
        assertThat(webhook.at("/spec/replicas").asInt()).isEqualTo(2);
        assertThat(lab.hub()
                        .get("PodDisruptionBudget", "swell-system/swell-webhook")
                        .at("/spec/selector"))
                .isEqualTo(webhook.at("/spec/selector"));
        assertAdmittedAsRestricted("argocd", repoServer.at("/spec/template/spec"));
        assertAdmittedAsRestricted("swell-system", webhook.at("/spec/template/spec"));
    }

    @Test
    void theSidecarOfTheHelmValuesAndOfTheOperatorPasses() {
        JsonNode helm = Text.yaml(Text.read(Path.of("manifests/helm/argo-cd-values.yaml")))
                .get("repoServer");
        JsonNode operator = Text.documents(Text.read(Path.of("manifests/operator/argocd.yaml")))
                .get(0)
                .at("/spec/repo");
        assertAdmittedAsRestricted("argocd", sidecarPod(helm.get("extraContainers"), helm.get("volumes")));
        assertAdmittedAsRestricted("argocd", sidecarPod(operator.get("sidecarContainers"), operator.get("volumes")));
    }

    private static JsonNode sidecarPod(JsonNode containers, JsonNode volumes) {
        ObjectNode spec =
                (ObjectNode) Text.yaml("{volumes: [{name: var-files, emptyDir: {}}, {name: plugins, emptyDir: {}}]}");
        volumes.forEach(spec.withArray("volumes")::add);
        return spec.set("containers", containers);
    }

    /** The level refuses Pods. Of a Deployment it only warns. */
    private static void assertAdmittedAsRestricted(String namespace, JsonNode podSpec) {
        lab.hub()
                .apply("{apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: " + namespace
                        + "}}");
        ObjectNode pod = (ObjectNode)
                Text.yaml("{apiVersion: v1, kind: Pod, metadata: {name: probe, namespace: " + namespace + "}}");
        lab.hub().dryRun(pod.set("spec", podSpec.deepCopy())).orThrow();

        pod.findParents("securityContext").forEach(parent -> ((ObjectNode) parent).remove("securityContext"));
        assertThat(lab.hub().dryRun(pod).message()).contains("violates PodSecurity");
    }
}
