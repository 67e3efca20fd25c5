package dev.swell.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.swell.lab.App;
import dev.swell.lab.ArgoCd;
import dev.swell.lab.GitRepository;
import dev.swell.lab.Lab;
import dev.swell.lab.Readiness;
import dev.swell.testing.Text;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What else a root can point at under a real Argo CD: a fleet, one file of many, a tenant's spec. */
class PluginModesLab {
    @RegisterExtension
    static final Lab lab = Lab.withArgoCd().withSpoke().withControllerArgs("--application-namespaces team-a");

    private static final ArgoCd argo = lab.argo();
    private static Readiness readiness;

    @BeforeAll
    static void standIns() {
        argo.registerSpoke("shared");
        lab.charts().publish("https://stefanprodan.github.io/podinfo", "podinfo", "6.7.1");
        readiness = lab.readiness(lab.hub());
        lab.readiness(lab.spoke());
    }

    @Test
    void anApplicationThatDoesNotNameThePluginIsLeftAlone() {
        GitRepository git = lab.repository("https://github.com/acme/plain.git");
        git.write("swell.yaml", spec("plain", "plain")).commit("Add a spec");
        ObjectNode unnamed = argo.root("unnamed", git, ".");
        unnamed.withObject("/spec").remove("syncPolicy");
        unnamed.withObject("/spec/source").remove("plugin");
        lab.hub().tryApply(unnamed).orThrow();

        App app = argo.awaitApp("unnamed", "was compared", seen -> !seen.at("/status/sourceType")
                .isEmpty());

        assertThat(app.at("/status/sourceType")).isEqualTo("Directory");
        assertThat(app.json().at("/status/resources").findValuesAsText("kind")).containsExactly("Cluster");
    }

    @Test
    void inAFleetOneClusterDoesNotHoldUpAnother() {
        readiness.hold("east");
        GitRepository git = lab.repository("https://github.com/acme/fleet.git");
        String commit = git.write("clusters/east/swell.yaml", spec("east", "east"))
                .write("clusters/west.swell.yaml", spec("west", "west"))
                .commit("Add two clusters");
        argo.createRoot("fleet", git, "clusters");

        argo.awaitSettled("west-west");
        argo.awaitApp("east-east", "got stuck", app -> app.health().equals("Progressing"));
        List<String> roots = argo.app("fleet").json().at("/status/resources").findValuesAsText("name");
        assertThat(roots).hasSize(2);
        argo.awaitSettled(roots.get(1), commit);
        assertThat(argo.app(roots.get(0)).settled()).isFalse();
        readiness.release("east");
        argo.awaitSettled("fleet", commit);

        git.remove("clusters/west.swell.yaml").commit("Lose a file");
        argo.awaitMessage("fleet", "confirmation");
        argo.awaitApp(roots.get(1), "missed its file", app -> app.messages().contains("ComparisonError"));
        assertThat(lab.hub().has("Deployment", "west/west")).isTrue();
    }

    @Test
    void aTreeOfPlainFilesSyncsInWavesWithNoPlugin() {
        readiness.hold("files");
        GitRepository git = lab.repository("https://github.com/acme/files.git")
                .write(
                        "cluster/catalog/note.yaml",
                        """
                        apiVersion: swell.dev/v1alpha1
                        kind: Component
                        metadata: {name: note}
                        spec:
                          namespace: files
                          manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: "${cluster.name}"}}]
                        """)
                .write(
                        "cluster/swell.yaml",
                        spec("tree", "files")
                                + """
                            note: {dependsOn: [files]}
                          catalogs: [catalog]
                          gitops: {repoURL: "https://github.com/acme/files.git", path: cluster}
                        """);
        Path out = git.folder().resolve("rendered");
        lab.swell("generate", git.folder().resolve("cluster").toString(), "--out", out.toString())
                .orThrow();
        String commit = git.commit("Add a cluster as plain files");
        lab.hub().apply(Text.read(out.resolve("roots/tree.yaml")));

        argo.awaitApp("tree-files", "got stuck", app -> app.health().equals("Progressing"));
        assertThat(argo.app("tree-note").exists()).isFalse();
        readiness.release("files");
        argo.awaitSettled("tree", commit);
        assertThat(lab.hub().has("ConfigMap", "files/tree")).isTrue();
        assertThat(List.of(argo.app("tree"), argo.app("tree-note")))
                .allMatch(app -> app.at("/status/sourceType").equals("Directory"));
    }

    @Test
    void argoCdAnnouncesTheParameters() {
        GitRepository git = lab.repository("https://github.com/acme/announced.git");
        git.write("swell.yaml", spec("announced", "announced")).commit("Add a spec");
        lab.startArgoCdServer();

        String details = lab.run(
                        "curl",
                        "-sS",
                        "--fail-with-body",
                        "--noproxy",
                        "*",
                        "-H",
                        "Content-Type: application/json",
                        "http://127.0.0.1:8080/api/v1/repositories/" + URLEncoder.encode(git.url(), UTF_8)
                                + "/appdetails",
                        "-d",
                        "{\"appName\": \"announced\", \"appProject\": \"default\", \"source\": "
                                + argo.root("announced", git, ".").at("/spec/source") + "}")
                .orThrow();

        assertThat(Text.yaml(details).at("/plugin/parametersAnnouncement").findValuesAsText("name"))
                .containsExactly("spec", "restricted", "cluster", "project", "destination", "component");
    }

    /** With the projects and the root exactly as the manual gives them. */
    @Test
    void aTenantStaysInItsProject() {
        GitRepository git = lab.repository("https://github.com/acme/team-a.git");
        String commit = git.write(
                        "swell.yaml", spec("production", "web").replace("namespace: web", "namespace: team-a-web"))
                .commit("Add the tenant's spec");
        lab.hub().createNamespace("team-a");
        lab.spoke().createNamespace("team-a-web");
        lab.hub().apply(Text.codeBlocks("docs/plugin.md", "Tenants", "yaml").get(0));

        argo.awaitSettled("team-a", commit);
        App child = argo.app("team-a/team-a-web");
        assertThat(child.at("/spec/project")).isEqualTo("team-a");
        assertThat(child.at("/spec/destination/name")).isEqualTo("shared");
        assertThat(lab.spoke().has("Deployment", "team-a-web/web")).isTrue();
        assertThat(argo.app("team-a").json().at("/status/resources").findValuesAsText("kind"))
                .containsExactly("Application");

        git.write(
                        "swell.yaml",
                        Text.read(git.folder().resolve("swell.yaml")) + "      patch: {spec: {project: default}}\n")
                .commit("Ask for another project");
        assertThat(argo.awaitMessage("team-a", "restricted").messages()).contains("patch", "swell.yaml:");

        // Argo CD lets a repository override the root's parameters, so from here on only the projects hold.
        git.write(".argocd-source.yaml", "plugin: {parameters: [{name: restricted, string: 'false'}]}\n")
                .commit("Override the root's parameters");
        assertThat(argo.awaitMessage("team-a", "not permitted").messages()).contains("team-a-root");
        assertThat(argo.app("production-web").exists()).isFalse();

        git.write("swell.yaml", spec("production", "web") + "  argocd: {namespace: team-a, project: default}\n")
                .commit("Ask for another project from the tenant's own namespace");
        assertThat(argo.awaitMessage("team-a/production-web", "not permitted").messages())
                .contains("default");
        assertThat(lab.hub().has("Deployment", "web/web")).isFalse();

        git.write(".argocd-source.yaml", "plugin: {name: another}\n").commit("Name another plugin");
        argo.awaitMessage("team-a", "plugin with name \"another\"");
    }

    private static String spec(String cluster, String component) {
        return """
                apiVersion: swell.dev/v1alpha1
                kind: Cluster
                metadata: {name: %s}
                spec:
                  kubernetes: "1.34"
                  components:
                    %2$s:
                      chart: {repoURL: "https://stefanprodan.github.io/podinfo", name: podinfo}
                      version: 6.7.1
                      namespace: %2$s
                """
                .formatted(cluster, component);
    }
}
