package dev.swell.webhook;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.swell.lab.Kube;
import dev.swell.lab.Lab;
import dev.swell.lab.Text;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The Kustomize installs, built by the real kustomize and given to the real API server. */
class ManifestsLab {
    @RegisterExtension
    static final Lab lab = Lab.withApiServer();

    /** The lab has no network, so these stand for the parts of Argo CD's manifest that the plugin patches. */
    private static final String ARGO_CD =
            """
            {apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cm}}
            ---
            {apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cmd-params-cm}}
            ---
            apiVersion: apps/v1
            kind: Deployment
            metadata: {name: argocd-repo-server}
            spec:
              selector: {matchLabels: {app: repo}}
              template:
                metadata: {labels: {app: repo}}
                spec:
                  containers: [{name: argocd-repo-server, image: argocd}]
                  volumes: [{name: var-files, emptyDir: {}}, {name: plugins, emptyDir: {}}]
            """;

    @Test
    void bothInstallWithOneImageAndThePodIsRestricted(@TempDir Path folder) {
        lab.run("cp", "-r", "manifests", "plugin", "webhook", folder.toString()).orThrow();
        Path plugin = folder.resolve("manifests/plugin/kustomization.yaml");
        Text.write(plugin, Text.read(plugin).replaceFirst("https://\\S+/install.yaml", "argo-cd.yaml"));
        Text.write(plugin.resolveSibling("argo-cd.yaml"), "---\n" + ARGO_CD);
        Text.write(
                folder.resolve("mine/kustomization.yaml"),
                "resources: [../manifests/all]\nimages: [{name: swell, newName: r.example/swell, newTag: '1'}]\n");
        List<JsonNode> objects = Text.documents(
                lab.run("kustomize", "build", folder.resolve("mine").toString()).orThrow());
        assertThat(objects)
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

        ObjectNode pod =
                (ObjectNode) Text.yaml("{apiVersion: v1, kind: Pod, metadata: {name: a, namespace: swell-system}}");
        pod.set("spec", webhook.at("/spec/template/spec"));
        lab.hub().dryRun(pod).orThrow();
        ((ObjectNode) pod.get("spec")).remove("securityContext");
        Kube.Answer unrestricted = lab.hub().dryRun(pod);
        assertThat(unrestricted.message()).contains("violates PodSecurity");
    }
}
