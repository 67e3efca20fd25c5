package dev.swell.cluster.fleet;

import static dev.swell.testing.Await.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Fleet;
import dev.swell.lab.App;
import dev.swell.lab.ArgoCd;
import dev.swell.lab.Charts;
import dev.swell.lab.GitRepository;
import dev.swell.lab.Lab;
import dev.swell.lab.Webhook;
import dev.swell.testing.Output;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A fleet of three stages under a real Argo CD and the enforcing webhook. Each cluster is a namespace of the hub. */
class RolloutLab {
    @RegisterExtension
    static final Lab lab = Lab.withArgoCd();

    private static final List<String> STAGES = List.of("dev", "staging", "prod");

    private static final String BASE =
            """
            kubernetes: "1.34"
            gitops: {repoURL: "https://github.com/acme/fleet.git"}
            components:
              database:
                chart: {repoURL: "https://charts.acme.example", name: database}
                version: 1.0.0
                namespace: ${cluster.name}
                releaseName: ${cluster.name}
                valueFiles: [/values/database.yaml, {path: "/values/${labels.env}/database.yaml", optional: true}]
                sources: [{path: /platform/settings}]
            """;

    private final ArgoCd argo = lab.argo();

    @Test
    void aVersionTakesOneCommitAStageAndAValuesFileTouchesOneStage() {
        lab.charts().publish("https://charts.acme.example", "database", "1.0.0", "1.1.0");
        lab.readiness(lab.hub());
        Webhook webhook = Webhook.install(lab);
        GitRepository git = fleet();
        String first = git.commit("Add the fleet");
        argo.createRoot("fleet", git, "clusters");
        awaitFleet(first);
        assertThat(running()).containsExactly("1.0.0", "1.0.0", "1.0.0");
        assertThat(lab.hub().has("ConfigMap", "prod/settings")).isTrue();

        git.edit("layers/base.yaml", "1.0.0", "1.1.0");
        Output atOnce = lab.swell("diff", "HEAD", git.folder().toString());
        assertThat(atOnce.exit()).isEqualTo(1);
        assertThat(atOnce.out()).contains("error[rollout]");
        git.git("checkout", ".");

        for (String stage : STAGES) {
            upgrade(git);
            assertThat(git.git("diff", "--name-only").lines()).hasSize(1);
            commitTouchingOnly(git, stage);
            assertThat(running())
                    .isEqualTo(STAGES.stream()
                            .map(other -> STAGES.indexOf(other) <= STAGES.indexOf(stage) ? "1.1.0" : "1.0.0")
                            .toList());
        }
        assertThat(upgrade(git)).contains("nothing to change");

        git.write("values/staging/database.yaml", "replicas: 3\n");
        commitTouchingOnly(git, "staging");
        assertThat(STAGES.stream().map(RolloutLab::values))
                .containsExactly("{\"replicas\":1}", "{\"replicas\":3}", "{\"replicas\":1}");
        assertThat(webhook.metric("swell_webhook_requests_total{operation=\"UPDATE\",verdict=\"allowed\"}"))
                .isGreaterThanOrEqualTo(4);
        assertThat(webhook.log()).doesNotContain("\"denied\"");
    }

    private static GitRepository fleet() {
        GitRepository git = lab.repository("https://github.com/acme/fleet.git")
                .write("layers/base.yaml", Fleet.LAYER + BASE.indent(2))
                .write("values/database.yaml", "replicas: 1\n")
                .write("platform/settings/map.yaml", "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}\n");
        String after = "";
        for (String stage : STAGES) {
            git.write(
                            "layers/" + stage + ".yaml",
                            Fleet.LAYER + "  extends: [base.yaml]\n  stage: {name: " + stage + after + "}\n")
                    .write(
                            "clusters/" + stage + "/swell.yaml",
                            """
                            apiVersion: swell.dev/v1alpha1
                            kind: Cluster
                            metadata: {name: %1$s, labels: {env: %1$s}}
                            spec:
                              extends: [/layers/%1$s.yaml]
                            """
                                    .formatted(stage));
            after = ", after: " + stage;
        }
        return git;
    }

    private static String upgrade(GitRepository git) {
        return lab.swell("upgrade", git.folder().toString(), "--to", "database=1.1.0", "--write")
                .orThrow();
    }

    /** Reviews the work tree, commits it, and lets it sync. */
    private void commitTouchingOnly(GitRepository git, String stage) {
        lab.swell("diff", "HEAD", git.folder().toString()).orThrow();
        Map<String, String> before = applications();
        awaitFleet(git.commit("Change " + stage));
        Map<String, String> after = applications();
        assertThat(after.keySet()).isEqualTo(before.keySet());
        assertThat(after.keySet().stream().filter(name -> !after.get(name).equals(before.get(name))))
                .containsExactly(stage + "-database");
    }

    /** What each Application asks for, and when it was last synced. */
    private Map<String, String> applications() {
        return argo.apps().stream()
                .collect(Collectors.toMap(
                        App::name,
                        app -> app.json().get("spec")
                                + (STAGES.contains(app.name()) ? "" : app.at("/status/operationState/startedAt"))));
    }

    private void awaitFleet(String commit) {
        argo.awaitSettled("fleet", commit);
        STAGES.forEach(stage -> argo.awaitSettled(stage, commit));
        await(() -> assertThat(argo.apps()).hasSize(7).allMatch(App::settled));
    }

    private static List<String> running() {
        return STAGES.stream().map(stage -> Charts.deployed(lab.hub(), stage)).toList();
    }

    private static String values(String stage) {
        return lab.hub()
                .get("Deployment", stage + "/" + stage)
                .at("/spec/template/metadata/annotations/values")
                .asText();
    }
}
