package dev.swell.argocd;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Yaml;
import dev.swell.lab.GitRepository;
import dev.swell.lab.Lab;
import dev.swell.lab.LuaHealth;
import dev.swell.testing.Await;
import dev.swell.testing.Text;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The shipped health check, run by Argo CD. */
class ApplicationHealthLab {
    @RegisterExtension
    static final Lab lab = Lab.withArgoCd();

    private static final String URL = "https://github.com/acme/gitops.git";

    @ParameterizedTest
    @MethodSource("dev.swell.argocd.HealthCases#rows")
    void theScriptReadsTheTable(HealthCases.Row row) {
        Path settings = Text.write(
                lab.folder().resolve("health/argocd-cm.yaml"),
                Text.read(Path.of("plugin/argocd-cm.yaml"))
                        .replace(
                                "  name: argocd-cm\n",
                                "  name: argocd-cm\n  labels: {app.kubernetes.io/part-of: argocd}\n"));

        assertThat(LuaHealth.of(Yaml.write(row.application()), settings).status())
                .isEqualTo(row.health());
    }

    @Test
    void aWaveGoesOnAfterAHydratedChildAndOneWithBothFormsOfSource() {
        GitRepository git = lab.repository(URL)
                .write(
                        "apps/hydrated.yaml",
                        child(
                                "hydrated",
                                1,
                                """
                        sourceHydrator: {drySource: {repoURL: URL, targetRevision: HEAD, path: dry},
                                         syncSource: {targetBranch: main, path: hydrated}}"""))
                .write(
                        "apps/both.yaml",
                        child(
                                "both",
                                2,
                                "source: {repoURL: URL, path: ignored}, sources: [{repoURL: URL, path: both}]"))
                .write("apps/last.yaml", child("last", 3, "source: {repoURL: URL, path: last}"));
        List<String> children = List.of("hydrated", "both", "last");
        children.forEach(name ->
                git.write(name + "/map.yaml", "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: " + name + "}"));
        String commit = git.commit("Add three children");
        ObjectNode root = lab.argo().root("root", git, "apps");
        root.withObject("/spec/source").remove("plugin");
        lab.hub().tryApply(root).orThrow();

        lab.argo().awaitSettled("root", commit);

        for (String name : children) {
            assertThat(lab.hub().has("ConfigMap", "default/" + name)).as(name).isTrue();
            Await.await(() -> assertThat(ApplicationHealth.waitingFor(
                            Json.read(lab.argo().app(name).json().toString(), name)))
                    .isEmpty());
        }
    }

    private static String child(String name, int wave, String sources) {
        return """
                apiVersion: argoproj.io/v1alpha1
                kind: Application
                metadata: {name: %s, annotations: {argocd.argoproj.io/sync-wave: "%d"}}
                spec: {project: default, destination: {name: in-cluster, namespace: default}, syncPolicy: {automated: {}}, %s}
                """
                .formatted(name, wave, sources.replace(": URL", ": '" + URL + "'"));
    }
}
