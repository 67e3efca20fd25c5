package dev.swell.live;

import static dev.swell.testing.Await.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.swell.lab.Lab;
import dev.swell.lab.Webhook;
import dev.swell.testing.Output;
import dev.swell.testing.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

/** {@code swell doctor} against a real API server, from everything wrong to everything right. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class DoctorLab {
    @RegisterExtension
    static final Lab lab = Lab.withApiServer();

    private static final String ROOT =
            """
            {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: root, namespace: argocd}, spec: {project: default,
             destination: {name: in-cluster}, source: {repoURL: "https://git.example/a.git", plugin: {name: swell}}, syncPolicy: %s}}
            """;
    private static final String REPO_SERVER =
            """
            {apiVersion: apps/v1, kind: Deployment, metadata: {name: argocd-repo-server, namespace: argocd}, spec: {selector: {matchLabels: {a: b}},
             template: {metadata: {labels: {a: b}}, spec: {containers: [{name: swell, image: "registry.example/swell:%s"}]}}}}
            """;

    private static Webhook webhook;

    /** As {@code failed health-check: message}, and {@code error values: message} for the rules. */
    private static List<String> doctor(int exit, String... more) {
        List<String> arguments = new ArrayList<>(List.of("doctor", "--format", "json"));
        arguments.addAll(List.of(more));
        Output output = lab.swell(arguments.toArray(String[]::new));
        assertThat(output.exit()).as(output.out() + output.err()).isEqualTo(exit);
        List<String> lines = new ArrayList<>();
        JsonNode report = Text.yaml(output.out());
        for (JsonNode check : report.get("checks")) {
            assertThat(check.get("fix").asText().isEmpty())
                    .isEqualTo(check.get("result").asText().equals("ok"));
            lines.add(check.get("result").asText() + " " + check.get("check").asText() + ": "
                    + check.get("message").asText());
        }
        report.get("findings")
                .forEach(f -> lines.add(f.get("severity").asText() + " "
                        + f.get("rule").asText() + ": " + f.get("message").asText()));
        return lines;
    }

    private static void apply(String file) {
        lab.hub().apply(Text.read(Path.of(file)).replace("metadata:\n", "metadata:\n  namespace: argocd\n"));
    }

    @Test
    @Order(1)
    void catchesEachMisconfiguration() {
        lab.hub().apply("{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cm, namespace: argocd}}");
        lab.hub().apply(ROOT.formatted("{syncOptions: [ApplyOutOfSyncOnly=true, PruneLast=true]}"));
        lab.hub()
                .apply(
                        """
                {apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: eso, namespace: argocd}, spec: {project: default,
                 destination: {name: in-cluster}, source: {repoURL: "https://charts.external-secrets.io", chart: external-secrets, targetRevision: 2.8.0}}}
                """);

        assertThat(String.join(
                        "\n",
                        doctor(
                                1,
                                Path.of("examples/aws-management")
                                        .toAbsolutePath()
                                        .toString())))
                .contains(
                        "failed health-check: there is no health check",
                        "failed sync-timeout",
                        "failed sidecar",
                        "warning webhook: the webhook is not installed",
                        "failed root-options: root has ApplyOutOfSyncOnly=true",
                        "failed root-options: root has PruneLast=true",
                        "warning root-options: root gives up",
                        "failed prerequisite: provider-terraform",
                        "error values: eso 2.8.0");
        lab.hub().delete("Application", "eso").orThrow();
    }

    @Test
    @Order(2)
    void tellsTheWeakerHealthCheckAndAnOlderSidecar() {
        lab.hub()
                .apply(
                        "{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cm, namespace: argocd},"
                                + " data: {resource.customizations.health.argoproj.io_Application: 'return obj.status.health'}}");
        lab.hub().apply(REPO_SERVER.formatted("0.0.1"));

        assertThat(String.join("\n", doctor(1)))
                .contains("trusts a stale Healthy", "warning sidecar: the sidecar is Swell 0.0.1");

        String earlier = "local sync = obj.status.sync.comparedTo return same(obj.spec.sources, x.sources)";
        lab.hub()
                .patch(
                        "ConfigMap",
                        "argocd-cm",
                        "data: {resource.customizations.health.argoproj.io_Application: '" + earlier + "'}")
                .orThrow();
        assertThat(doctor(1)).anyMatch(line -> line.startsWith("warning health-check: this is an earlier"));
    }

    @Test
    @Order(3)
    void passesWhatSwellShips() {
        apply("plugin/argocd-cm.yaml");
        apply("plugin/argocd-cmd-params-cm.yaml");
        lab.hub().apply(ROOT.formatted("{retry: {limit: -1, refresh: true}}"));
        lab.hub().loadCrds("crossplane", "provider-terraform", "external-secrets");
        webhook = Webhook.install(lab);

        List<String> lines =
                doctor(0, Path.of("examples/aws-management").toAbsolutePath().toString());

        assertThat(lines).contains("ok webhook: the webhook answers", "ok prerequisite: provider-terraform is there");
        assertThat(lines).filteredOn(line -> !line.contains(" sidecar:")).allMatch(line -> line.startsWith("ok "));
    }

    @Test
    @Order(4)
    void catchesAWebhookThatIsDownOrHasNoCertificate() {
        webhook.stop();
        lab.run(
                        "kubectl",
                        "patch",
                        "validatingwebhookconfiguration",
                        Webhook.CONFIGURATION,
                        "--type=json",
                        "-p",
                        "[{\"op\": \"remove\", \"path\": \"/webhooks/0/clientConfig/caBundle\"}]")
                .orThrow();

        await(() -> assertThat(String.join("\n", doctor(1)))
                .contains("failed webhook: the webhook does not answer", "failed webhook-certificate"));
    }

    @Test
    @Order(5)
    void noClusterOrNoPermissionIsOneLine() {
        String token = lab.run("kubectl", "create", "token", "swell-webhook", "-n", "swell-system")
                .orThrow()
                .strip();
        lab.run("kubectl", "delete", "clusterrolebinding", "swell-webhook").orThrow();
        String admin =
                lab.run("kubectl", "config", "view", "--raw", "--flatten").orThrow();
        Path nobody = Text.write(lab.folder().resolve("nobody"), admin.replaceFirst("token: \\S+", "token: " + token));
        Path closed = Text.write(lab.folder().resolve("closed"), admin.replace(":6443", ":1"));
        Path empty = Text.write(lab.folder().resolve("empty"), "");

        oneLine(lab.swell("doctor", "--kubeconfig", nobody.toString()), "no permission");
        oneLine(
                lab.run("env", "KUBECONFIG=" + closed, Lab.SWELL.toString(), "status"),
                "cannot reach the cluster at https://127.0.0.1:1");
        oneLine(lab.run("env", "KUBECONFIG=" + empty, Lab.SWELL.toString(), "doctor"), "no cluster");
        oneLine(lab.swell("status", "--context", "other"), "no context 'other'");
    }

    private static void oneLine(Output output, String text) {
        assertThat(output.exit()).isEqualTo(2);
        assertThat(output.err().lines()).singleElement().asString().contains(text);
    }
}
