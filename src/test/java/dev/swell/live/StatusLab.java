package dev.swell.live;

import static dev.swell.testing.Await.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.swell.lab.GitRepository;
import dev.swell.lab.Lab;
import dev.swell.lab.Readiness;
import dev.swell.lab.Webhook;
import dev.swell.testing.Output;
import dev.swell.testing.Text;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

/** {@code swell status} on a real sync that is made to stick. Each test is the next commit. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class StatusLab {
    @RegisterExtension
    static final Lab lab = Lab.withArgoCd();

    private static final String SPEC =
            """
            apiVersion: swell.dev/v1alpha1
            kind: Cluster
            metadata: {name: home}
            spec:
              kubernetes: "1.34"
              components:
                crossplane: 1.17.0
                reloader: {version: 2.2.16, dependsOn: [crossplane]}
            """;

    private static GitRepository git;
    private static Readiness readiness;

    private static JsonNode root() {
        return Text.yaml(lab.swell("status", "root", "--format", "json").orThrow())
                .at("/roots/0");
    }

    @Test
    @Order(1)
    void namesTheBlockerAndWhatWaitsOnIt() {
        Webhook.install(lab);
        lab.charts().publish("https://charts.crossplane.io/stable", "crossplane", "1.17.0", "2.0.8");
        lab.charts().publish("https://stakater.github.io/stakater-charts", "reloader", "2.2.16");
        readiness = lab.readiness(lab.hub()).hold("crossplane");
        git = lab.repository("https://github.com/acme/home.git").write("swell.yaml", SPEC);
        git.commit("Add the cluster");
        lab.argo().createRoot("root", git, ".");
        lab.argo()
                .awaitApp(
                        "home-crossplane",
                        "stuck",
                        app -> app.phase().equals("Succeeded") && app.health().equals("Progressing"));

        Output output = lab.swell("status", "--timeout", "1s");

        assertThat(output.exit()).isEqualTo(1);
        assertThat(output.out())
                .contains(
                        "blocked: home-crossplane is Progressing",
                        "waiting on it: home-reloader",
                        "next: argocd app get home-crossplane")
                .containsPattern("wave 5 +home-reloader +does not exist yet");
    }

    @Test
    @Order(2)
    void spotsASyncThatHoldsBackANewerCommitAndItsCommandFreesIt() {
        String commit = git.edit(
                        "swell.yaml", "crossplane: 1.17.0", "crossplane: {version: 1.17.0, values: {replicas: 2}}")
                .commit("Fix it");
        lab.argo().awaitApp("root", "aware of the commit", app -> app.revision().equals(commit));

        await(() -> assertThat(root().at("/newerCommit").asText()).isEqualTo(commit));
        assertThat(root().at("/blocker/command").asText()).isEqualTo("argocd app terminate-op root");

        lab.argo().terminate("root");
        lab.argo().awaitApp("home-crossplane", "fixed", app -> app.at("/spec/source/helm/valuesObject/replicas")
                .equals("2"));
        readiness.release("crossplane");
        assertThat(lab.swell("status", "root", "--timeout", "4m").orThrow())
                .contains("root  Healthy")
                .doesNotContain("blocked");
    }

    @Test
    @Order(3)
    void showsTheLastDenial() {
        git.edit("swell.yaml", "1.17.0", "2.0.8").commit("Skip three minors");
        lab.argo().awaitMessage("root", "upgrade-path");

        await(() -> {
            JsonNode root = root();
            assertThat(root.at("/lastDenial").asText()).startsWith("upgrade-path");
            assertThat(root.at("/blocker/name").asText()).isEqualTo("home-crossplane");
        });
    }
}
