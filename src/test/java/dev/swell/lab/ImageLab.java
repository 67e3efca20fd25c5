package dev.swell.lab;

import static dev.swell.testing.Await.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.swell.testing.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The image of {@code native/Containerfile}, run with the command, user and mounts that each manifest gives it. */
@EnabledIfEnvironmentVariable(named = "SWELL_NATIVE", matches = ".+")
class ImageLab {
    @RegisterExtension
    static final Lab lab = Lab.withArgoCd().withoutPlugin();

    private static final String SPEC =
            """
            apiVersion: swell.dev/v1alpha1
            kind: Cluster
            metadata: {name: acme}
            spec:
              kubernetes: "1.34"
              components:
                web:
                  chart: {repoURL: "https://charts.acme.example", name: web}
                  version: 2.0.0
                  values: {greeting: Grüße}
            """;

    private static String image;

    @BeforeAll
    static void build() {
        image = lab.run(".ci/lab/image.sh", System.getenv("SWELL_NATIVE"), lab.folder() + "/image")
                .orThrow()
                .strip();
    }

    @Test
    void theSidecarRendersForTheRepoServer() throws IOException {
        Path varFiles = folder("var-files");
        Path argocd = Path.of(lab.run("sh", "-c", "command -v argocd").orThrow().strip());
        Files.copy(argocd, varFiles.resolve("argocd-cmp-server"));
        start(
                "sidecar",
                podOf("plugin/repo-server.yaml"),
                Map.of(
                        "var-files", varFiles,
                        "plugins", lab.folder().resolve("sock"),
                        "swell-plugin", Path.of("plugin"),
                        "swell-tmp", folder("swell-tmp")));
        await("the plugin's socket", () -> Files.exists(lab.folder().resolve("sock/swell.sock")));

        lab.charts().publish("https://charts.acme.example", "web", "2.0.0");
        lab.readiness(lab.hub());
        GitRepository git = lab.repository("https://github.com/acme/gitops.git");
        String commit = git.write("swell.yaml", SPEC).commit("Add the cluster");
        lab.argo().createRoot("root", git, ".");

        lab.argo().awaitSettled("root", commit);
        assertThat(lab.argo().app("acme-web").at("/spec/source/helm/valuesObject/greeting"))
                .isEqualTo("Grüße");
    }

    @Test
    void theWebhookFindsTheApiServerAsAPodDoesAndEndsOnSigterm() throws IOException {
        Webhook webhook = Webhook.install(lab, 0);
        JsonNode pod = podOf("webhook/20-deployment.yaml");
        Process sandbox = start(
                "webhook",
                pod,
                Map.of("catalog", folder("catalog")),
                "--ro-bind",
                webhook.serviceAccount().toString(),
                "/var/run/secrets/kubernetes.io/serviceaccount");
        Map<String, Integer> ports = new HashMap<>();
        pod.findValue("ports")
                .forEach(port -> ports.put(
                        port.get("name").asText(), port.get("containerPort").asInt()));
        Webhook.Replica replica =
                new Webhook.Replica(lab, "webhook", sandbox, ports.get("https"), ports.get("metrics"));

        try {
            webhook.join(replica);
            webhook.awaitCalled();
        } finally {
            lab.hub().delete("ValidatingWebhookConfiguration", Webhook.CONFIGURATION);
        }
        assertThat(replica.log().lines()).isNotEmpty().allMatch(line -> line.startsWith("{"));

        // Process 1 gets only the signals that it handles.
        sandbox.children().forEach(ProcessHandle::destroy);
        await("the webhook ends", () -> !sandbox.isAlive());
    }

    private static JsonNode podOf(String deployment) {
        return Text.yaml(Text.read(Path.of(deployment))).at("/spec/template/spec");
    }

    private static Path folder(String name) throws IOException {
        return Files.createDirectories(lab.folder().resolve("volumes/" + name));
    }

    /** Runs the pod's last container as process 1, on a read-only root, with the environment that a kubelet gives. */
    private static Process start(String name, JsonNode pod, Map<String, Path> volumes, String... more) {
        JsonNode container = pod.get("containers").get(pod.get("containers").size() - 1);
        List<String> words = new ArrayList<>(List.of("bwrap", "--bind", image, "/"));
        words.addAll(List.of("--proc /proc --dev /dev --chdir / --unshare-user --unshare-pid --as-pid-1".split(" ")));
        words.addAll(List.of("--uid", pod.findValue("runAsUser").asText(), "--cap-drop", "ALL", "--clearenv"));
        Map.of("PATH", "/usr/local/bin", "HOME", "/", "KUBERNETES_SERVICE_HOST", "127.0.0.1")
                .forEach((key, value) -> words.addAll(List.of("--setenv", key, value)));
        words.addAll(List.of("--setenv", "KUBERNETES_SERVICE_PORT", "6443"));
        for (JsonNode mount : container.get("volumeMounts")) {
            Path source = volumes.get(mount.get("name").asText())
                    .resolve(mount.path("subPath").asText());
            words.add(mount.path("readOnly").asBoolean() ? "--ro-bind" : "--bind");
            words.addAll(List.of(source.toString(), mount.get("mountPath").asText()));
        }
        words.addAll(List.of(more));
        words.addAll(List.of("--remount-ro", "/"));
        container.get("command").forEach(word -> words.add(word.asText()));
        container.path("args").forEach(word -> words.add(word.asText()));
        return lab.start(name, Map.of(), words.toArray());
    }
}
