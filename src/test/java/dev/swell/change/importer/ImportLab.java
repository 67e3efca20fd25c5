package dev.swell.change.importer;

import static dev.swell.testing.Await.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.swell.Repo;
import dev.swell.lab.GitRepository;
import dev.swell.lab.Kube;
import dev.swell.lab.Lab;
import dev.swell.lab.Recorder;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The real Argo CD switches a running hand-written app-of-apps to its imported spec, as docs/migrate.md tells. */
class ImportLab {
    private static final String RUNNING =
            """
            metadata: {finalizers: [resources-finalizer.argocd.argoproj.io]}
            spec:
              destination: {namespace: default}
              syncPolicy: {automated: {prune: true, selfHeal: true}}
            """;

    @RegisterExtension
    static final Lab lab = Lab.withArgoCd();

    @Test
    void adoptingTheSpecDeletesAndRecreatesNothing() {
        lab.charts().publish("https://charts.jetstack.io", "cert-manager", "v1.19.3");
        lab.charts().publish("https://charts.example", "podinfo", "6.7.1", "6.7.2");
        lab.readiness(lab.hub());
        GitRepository git = lab.repository(Repo.URL);
        Repo repo = new Repo(git.folder())
                .app("root", null, Repo.path("apps"), RUNNING, "spec: {destination: {namespace: argocd}}")
                .app("apps/certs", -1, Repo.CERT_MANAGER, RUNNING)
                .app(
                        "apps/web",
                        1,
                        Repo.chart("https://charts.example", "podinfo", "6.7.1", "helm: {values: 'replicas: 2'}"),
                        RUNNING)
                .app("apps/team", 1, Repo.path("team"), RUNNING)
                .app("team/inner", 0, Repo.chart("https://charts.example", "podinfo", "6.7.1", ""), RUNNING)
                .file("apps/note.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: note}, data: {a: b}}");
        git.commit("Start by hand");
        lab.hub().apply(repo.text("root.yaml"));
        await(() -> assertThat(lab.hub().list("Deployment")).hasSize(3));
        settle();
        List<String> before = identities();
        Recorder recorder = lab.record("Application", "Deployment", "ConfigMap");

        lab.swell(
                        "import",
                        git.folder().toString(),
                        "--out",
                        git.folder().resolve("cluster").toString())
                .orThrow();
        git.commit("Add the imported spec");
        lab.hub().apply(repo.text("cluster/root.yaml"));
        for (String child : List.of("certs", "web", "team")) {
            lab.argo().awaitApp(child, "rendered by Swell", app -> app.at("/metadata/labels/swell.dev~1cluster")
                    .equals("root"));
        }
        settle();
        String commit = git.remove("apps/certs.yaml")
                .remove("apps/web.yaml")
                .remove("apps/team.yaml")
                .commit("Drop the old files");
        lab.argo().refresh("root");
        lab.argo().awaitApp("root", "at the last commit", app -> app.at("/status/sync/revisions/0")
                .equals(commit));
        settle();

        assertThat(identities()).isEqualTo(before);
        assertThat(Stream.of("Application", "Deployment", "ConfigMap").flatMap(kind -> recorder.deleted(kind).stream()))
                .isEmpty();

        git.edit("cluster/swell.yaml", "6.7.1", "6.7.2").commit("Change a version in the spec");
        lab.argo().refresh("root");
        lab.argo().awaitSettled("web", "6.7.2");
    }

    private static void settle() {
        for (String name : List.of("certs", "web", "inner", "team", "root")) {
            lab.argo()
                    .awaitApp(
                            name,
                            "synced and healthy",
                            app -> app.sync().equals("Synced")
                                    && app.health().equals("Healthy")
                                    && app.phase().equals("Succeeded"));
        }
    }

    /** A Deployment's generation would rise if its release name or values had changed. */
    private static List<String> identities() {
        Stream<JsonNode> others = Stream.concat(
                lab.hub().list("Application").stream(), Stream.of(lab.hub().get("ConfigMap", "argocd/note")));
        return Stream.concat(
                        others.map(ImportLab::identity),
                        lab.hub().list("Deployment").stream()
                                .map(one -> identity(one) + " " + one.at("/metadata/generation")))
                .sorted()
                .toList();
    }

    private static String identity(JsonNode object) {
        return Kube.nameOf(object) + " " + object.at("/metadata/uid").require().asText();
    }
}
