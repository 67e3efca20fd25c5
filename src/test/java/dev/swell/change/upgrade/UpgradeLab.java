package dev.swell.change.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import dev.swell.lab.ArgoCd;
import dev.swell.lab.GitRepository;
import dev.swell.lab.Lab;
import dev.swell.lab.Webhook;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A plan of {@code swell upgrade}, commit by commit, through a real Argo CD and the enforcing webhook. */
class UpgradeLab {
    @RegisterExtension
    static final Lab lab = Lab.withArgoCd().withSpoke();

    private static final String DENIED = "\"denied\"";
    private static final String SPEC =
            """
            apiVersion: swell.dev/v1alpha1
            kind: Cluster
            metadata:
              name: edge
            spec:
              kubernetes: "1.32"
              destination: {name: edge}
              gitops: {repoURL: "https://github.com/acme/edge.git"}
              components:
                cert-manager: v1.15.5
                crossplane: 1.17.0
                ingress-nginx: 4.12.1
            """;

    @Test
    void everyCommitOfAPlanIsAdmittedAndTheJumpThatItAvoidsIsNot() {
        ArgoCd argo = lab.argo();
        argo.registerSpoke("edge");
        lab.readiness(lab.spoke());
        Webhook webhook = Webhook.install(lab);
        GitRepository git = lab.repository("https://github.com/acme/edge.git").write("swell.yaml", SPEC);
        String first = commit(git, "Add the cluster");
        argo.createRoot("root", git, ".");
        argo.awaitSettled("root", first);

        List<Node> steps = upgrade(git, "--format=json");
        assertThat(steps).hasSize(3);
        for (Node step : steps) {
            upgrade(git, "--write");
            argo.awaitSettled("root", commit(git, "Take a step"));
            for (Node change : step.get("changes").items()) {
                String component = change.get("component").text();
                String running = component.equals("kubernetes")
                        ? argo.app("edge-crossplane").at("/metadata/annotations/swell.dev~1kubernetes")
                        : argo.awaitSettled("edge-" + component).revision();
                assertThat(running).isEqualTo(change.get("to").text());
            }
        }
        assertThat(upgrade(git, "--format=json")).isEmpty();
        assertThat(webhook.log()).doesNotContain(DENIED);

        git.edit("swell.yaml", "1.20.11", "2.1.8");
        commit(git, "Skip a stop");
        argo.awaitMessage("root", "upgrade-path");
        assertThat(webhook.log()).contains(DENIED);
        assertThat(argo.app("edge-crossplane").targetRevision()).isEqualTo("1.20.11");
    }

    private static List<Node> upgrade(GitRepository git, String option) {
        String out = lab.swell(
                        "upgrade", git.folder().toString(), "--kubernetes=1.33", "--to=crossplane=1.20.11", option)
                .orThrow();
        return option.equals("--write")
                ? List.of()
                : Json.read(out, "stdout").get("steps").items();
    }

    private static String commit(GitRepository git, String message) {
        lab.charts().publishFor(lab.swell("generate", git.folder().toString()).orThrow());
        return git.commit(message);
    }
}
