package dev.swell.lab;

import static dev.swell.testing.Await.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The harness itself, with hand-written Applications and no Swell. */
class HarnessLab {
    @RegisterExtension
    static final Lab lab = Lab.withArgoCd().withSpoke().withApplicationSets();

    @Test
    void standInChartsSyncFromTheirRealUrlsInWaves() {
        lab.argo().registerSpoke("edge");
        lab.charts().publish("https://charts.jetstack.io", "cert-manager", "v1.14.4", "v1.14.5");
        lab.charts().publish("oci://ghcr.io/stefanprodan/charts", "podinfo", "6.7.1");
        Readiness readiness = lab.readiness(lab.spoke()).hold("first");
        Recorder recorder = lab.record("Application", "Deployment");
        GitRepository repository = lab.repository("https://github.com/acme/gitops.git");
        repository
                .write("first.yaml", child("first", 1, "https://charts.jetstack.io", "cert-manager", "v1.14.*"))
                .write("second.yaml", child("second", 2, "ghcr.io/stefanprodan/charts", "podinfo", "6.7.1"))
                .commit("Add two charts");
        ObjectNode root = lab.argo().root("root", repository, ".");
        root.withObject("/spec/source").remove("plugin");
        lab.hub().tryApply(root).orThrow();

        lab.argo().awaitApp("first", "synced", app -> app.sync().equals("Synced"));
        assertThat(lab.argo().app("second").exists()).isFalse();
        readiness.release("first");
        lab.argo().awaitSettled("root");
        assertThat(recorder.created("Deployment")).containsExactly("first", "second");
        assertThat(lab.argo().app("first").revision()).isEqualTo("v1.14.5");

        lab.argo().awaitSettled("root", repository.remove("second.yaml").commit("Drop one"));
        await(() -> assertThat(recorder.deleted("Deployment")).containsExactly("second"));

        lab.restartApiServer();
        await(() -> assertThat(lab.argo().app("first").exists()).isTrue());
    }

    @Test
    void theApplicationSetControllerReadsTheLabsRepositories() {
        GitRepository git = lab.repository("https://github.com/acme/teams.git").write("teams/blue/note.txt", "");
        git.commit("Add a team");
        lab.hub()
                .apply(
                        """
                apiVersion: argoproj.io/v1alpha1
                kind: ApplicationSet
                metadata: {name: teams}
                spec:
                  generators: [{git: {repoURL: "%s", revision: HEAD, directories: [{path: "teams/*"}]}}]
                  template:
                    metadata: {name: "team-{{path.basename}}"}
                    spec:
                      project: default
                      source: {repoURL: "%1$s", path: "{{path}}"}
                      destination: {name: in-cluster}
                """
                                .formatted(git.url()));

        assertThat(lab.argo().awaitApp("team-blue", "appeared", App::exists).at("/spec/source/path"))
                .isEqualTo("teams/blue");
    }

    @Test
    void processesRunInsideTheLab() throws InterruptedException {
        Process process = lab.start("probe", Map.of("KIND", "namespace"), "sh", "-c", "kubectl get $KIND -o name");

        assertThat(process.waitFor()).isZero();
        assertThat(lab.log("probe")).contains("namespace/argocd");
    }

    private static String child(String name, int wave, String repoUrl, String chart, String version) {
        return """
                apiVersion: argoproj.io/v1alpha1
                kind: Application
                metadata:
                  name: %s
                  annotations: {argocd.argoproj.io/sync-wave: "%d"}
                  finalizers: [resources-finalizer.argocd.argoproj.io]
                spec:
                  project: default
                  source: {repoURL: "%s", chart: %s, targetRevision: "%s"}
                  destination: {name: edge, namespace: default}
                  syncPolicy: {automated: {prune: true}}
                """
                .formatted(name, wave, repoUrl, chart, version);
    }
}
