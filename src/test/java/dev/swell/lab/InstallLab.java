package dev.swell.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What manifests/ installs passes a strict server-side dry run under the restricted Pod Security level. */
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

    @BeforeAll
    static void restrictedNamespaces() {
        for (String name : List.of("argocd", "swell-system")) {
            lab.hub()
                    .apply("{apiVersion: v1, kind: Namespace, metadata: {name: " + name
                            + ", labels: {pod-security.kubernetes.io/enforce: restricted}}}");
        }
        lab.hub().apply("{apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: argocd}}");
    }

    @Test
    void theKustomizeInstallsPass() {
        Path copy = lab.folder().resolve("install");
        Text.write(copy.resolve(".keep"), "");
        lab.run("cp", "-R", absolute("manifests"), absolute("plugin"), absolute("webhook"), copy.toString())
                .orThrow();
        Path plugin = copy.resolve("manifests/plugin/kustomization.yaml");
        Text.write(plugin, Text.read(plugin).replaceFirst("https://\\S+/install.yaml", "argo-cd.yaml"));
        Text.write(plugin.resolveSibling("argo-cd.yaml"), ARGO_CD);

        List<JsonNode> objects = Text.documents(
                lab.run("kustomize", "build", copy + "/manifests/all").orThrow());

        List<JsonNode> pods = objects.stream()
                .filter(o -> o.path("kind").asText().equals("Deployment"))
                .toList();
        assertThat(pods).hasSize(2);
        objects.forEach(object -> lab.hub().dryRun(object).orThrow());
        pods.forEach(deployment -> dryRun(deployment.at("/spec/template/spec")).orThrow());
    }

    @Test
    void theSidecarOfTheHelmValuesAndOfTheOperatorPasses() {
        JsonNode helm = Text.yaml(Text.read(Path.of("manifests/helm/argo-cd-values.yaml")))
                .get("repoServer");
        JsonNode operator = Text.documents(Text.read(Path.of("manifests/operator/argocd.yaml")))
                .get(0)
                .at("/spec/repo");
        dryRun(sidecarPod(helm.get("extraContainers"), helm.get("volumes"))).orThrow();
        dryRun(sidecarPod(operator.get("sidecarContainers"), operator.get("volumes")))
                .orThrow();
    }

    @Test
    void theLevelIsEnforced() {
        assertThat(dryRun(Text.yaml("{containers: [{name: a, image: a}]}")).message())
                .contains("violates PodSecurity");
    }

    private static JsonNode sidecarPod(JsonNode containers, JsonNode volumes) {
        ObjectNode spec =
                (ObjectNode) Text.yaml("{volumes: [{name: var-files, emptyDir: {}}, {name: plugins, emptyDir: {}}]}");
        volumes.forEach(spec.withArray("volumes")::add);
        return spec.set("containers", containers);
    }

    /** The level refuses Pods. Of a Deployment it only warns. */
    private static Kube.Answer dryRun(JsonNode podSpec) {
        ObjectNode pod =
                (ObjectNode) Text.yaml("{apiVersion: v1, kind: Pod, metadata: {name: probe, namespace: argocd}}");
        return lab.hub().dryRun(pod.set("spec", podSpec.<ObjectNode>deepCopy().without(Set.of("serviceAccountName"))));
    }

    private static String absolute(String folder) {
        return Path.of(folder).toAbsolutePath().toString();
    }
}
