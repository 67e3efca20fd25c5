package dev.swell.lab;

import static dev.swell.lab.Charts.deployed;
import static dev.swell.testing.Await.await;
import static dev.swell.testing.Await.during;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.swell.testing.Text;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Brings about each emergency of {@code docs/runbook.md}, and runs that page's own commands. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class RunbookLab {
    @RegisterExtension
    static final Lab lab = Lab.withArgoCd();

    private static final Duration A_WHILE = Duration.ofSeconds(4);
    private static final String SPEC =
            """
            apiVersion: swell.dev/v1alpha1
            kind: Cluster
            metadata: {name: acme}
            spec:
              kubernetes: "1.34"
              components:
                database:
                  chart: {repoURL: "https://charts.acme.example", name: database}
                  version: 1.0.0
                web:
                  chart: {repoURL: "https://charts.acme.example", name: web}
                  version: 2.0.0
                  dependsOn: [database]
            """;

    private static final ArgoCd argo = lab.argo();
    private static GitRepository git;
    private static Readiness readiness;
    private static Webhook webhook;

    @BeforeAll
    static void aHealthyCluster() {
        webhook = Webhook.install(lab);
        lab.startArgoCdServer();
        lab.charts().publish("https://charts.acme.example", "database", "1.0.0", "1.1.0", "1.1.1");
        lab.charts().publish("https://charts.acme.example", "web", "2.0.0", "2.1.0", "2.2.0");
        readiness = lab.readiness(lab.hub());
        git = lab.repository("https://github.com/acme/gitops.git");
        String commit = git.write("swell.yaml", SPEC).commit("Add the cluster");
        argo.createRoot("root", git, ".");
        argo.awaitSettled("root", commit);
    }

    @Test
    @Order(1)
    void aFixIsNotPickedUp() {
        readiness.hold("database");
        git.edit("swell.yaml", "1.0.0", "1.1.0")
                .edit("swell.yaml", "2.0.0", "2.1.0")
                .commit("Upgrade both");
        await(() -> assertThat(deployed(lab.hub(), "database")).isEqualTo("1.1.0"));
        String fix = git.edit("swell.yaml", "1.1.0", "1.1.1").commit("Take the release that starts");
        argo.awaitApp("root", "saw the fix", app -> app.revision().equals(fix));
        during(A_WHILE, () -> assertThat(argo.app("acme-database").targetRevision())
                .isEqualTo("1.1.0"));

        follow("A fix is not picked up", 0);

        await(() -> assertThat(deployed(lab.hub(), "database")).isEqualTo("1.1.1"));
        assertThat(deployed(lab.hub(), "web")).isEqualTo("2.0.0");
        readiness.release("database");
        argo.awaitSettled("root", fix);
        assertThat(deployed(lab.hub(), "web")).isEqualTo("2.1.0");
    }

    @Test
    @Order(2)
    void rollBackALaterWave() {
        readiness.fail("database");
        argo.awaitApp("acme-database", "failed", app -> app.health().equals("Degraded"));
        String revert = git.edit("swell.yaml", "2.1.0", "2.0.0").commit("Revert the web upgrade");
        argo.awaitMessage("root", "Retrying");
        assertThat(deployed(lab.hub(), "web")).isEqualTo("2.1.0");

        follow("Roll back a later wave", 0);

        argo.awaitSettled("acme-web", "2.0.0");
        assertThat(deployed(lab.hub(), "web")).isEqualTo("2.0.0");
        assertThat(argo.app("acme-database").health()).isEqualTo("Degraded");

        readiness.release("database");
        argo.awaitSettled("root", revert);
        follow("Roll back a later wave", 1);
        assertThat(argo.app("root").json().at("/spec/syncPolicy"))
                .isEqualTo(argo.root("root", git, ".").at("/spec/syncPolicy"));
    }

    @Test
    @Order(3)
    void theWebhookIsDown() {
        webhook.stop();
        String commit = git.edit("swell.yaml", "2.0.0", "2.2.0").commit("An urgent upgrade");
        argo.awaitMessage("root", "failed calling webhook");
        assertThat(deployed(lab.hub(), "web")).isEqualTo("2.0.0");
        for (String annotation :
                List.of("argocd.argoproj.io/skip-reconcile=true", "argocd.argoproj.io/skip-reconcile-")) {
            lab.run("kubectl", "annotate", "application", "acme-database", annotation)
                    .orThrow();
        }

        follow("The webhook is down", 0);

        argo.awaitSettled("root", commit);
        assertThat(deployed(lab.hub(), "web")).isEqualTo("2.2.0");

        webhook.start();
        follow("The webhook is down", 1);
        JsonNode restored = lab.hub().get("ValidatingWebhookConfiguration", Webhook.CONFIGURATION);
        assertThat(restored.at("/webhooks/0/failurePolicy").asText()).isEqualTo("Fail");
        assertThat(lab.hub().delete("Application", "acme-database").message()).contains("in-use");
    }

    private static void follow(String recipe, int block) {
        List<String> blocks = Text.codeBlocks("docs/runbook.md", recipe, "sh");
        lab.run(
                        "env",
                        "ROOT=root",
                        "CHILD=acme-web",
                        "HOME=" + lab.folder().resolve("home"),
                        "ARGOCD_OPTS=--server 127.0.0.1:8080 --plaintext",
                        "timeout",
                        "300",
                        "sh",
                        "-ec",
                        blocks.get(block))
                .orThrow();
    }
}
