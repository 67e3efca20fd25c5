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
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The real Argo CD switches a running hand-written app-of-apps to its imported spec and back, as docs/migrate.md tells. */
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

    private static final List<String> OLD_FILES =
            List.of("apps/certs.yaml", "apps/web.yaml", "apps/team.yaml", "team/inner.yaml");

    @Test
    void adoptingTheSpecAndGoingBackDeletesAndRecreatesNothing() {
        lab.charts().publish("https://charts.jetstack.io", "cert-manager", "v1.19.3");
        lab.charts().publish("https://charts.example", "podinfo", "6.7.1");
        lab.readiness(lab.hub());
        GitRepository git = lab.repository(Repo.URL);
        String lent = "spec: {source: null, sources: ["
                + Repo.chart(
                        "https://charts.example", "podinfo", "6.7.1", "helm: {valueFiles: [$values/values/web.yaml]}")
                + ", {repoURL: '" + Repo.URL + "', ref: values}]}";
        Repo repo = new Repo(git.folder())
                .app("root", null, Repo.path("apps"), RUNNING, "spec: {destination: {namespace: argocd}}")
                .app("apps/certs", -1, Repo.CERT_MANAGER, RUNNING)
                .app("apps/web", 1, "{}", RUNNING, lent)
                .file("values/web.yaml", "replicas: 2")
                .app("apps/team", 1, Repo.path("team"), RUNNING)
                .app(
                        "team/inner",
                        0,
                        Repo.chart("https://charts.example", "podinfo", "6.7.1", "helm: {values: 'replicas: 2'}"),
                        RUNNING)
                .file("apps/note.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: note}, data: {a: b}}");
        Map<String, String> old = OLD_FILES.stream().collect(Collectors.toMap(file -> file, repo::text));
        git.commit("Start by hand");
        lab.hub().apply(repo.text("root.yaml"));
        await(() -> assertThat(lab.hub().list("Deployment")).hasSize(3));
        settle("team", "root");
        List<String> before = identities();
        Recorder recorder = lab.record("Application", "Deployment", "ConfigMap");

        lab.swell(
                        "import",
                        git.folder().toString(),
                        "--nested",
                        "--out",
                        git.folder().resolve("cluster").toString())
                .orThrow();
        git.commit("Add the imported spec");
        lab.hub().apply(repo.text("cluster/root.yaml"));
        awaitChildren("root");
        lab.argo().awaitApp("root", "synced", app -> app.sync().equals("Synced"));
        OLD_FILES.forEach(git::remove);
        String spec = repo.text("cluster/swell.yaml");
        git.write("cluster/swell.yaml", spec.substring(0, spec.indexOf("    team:")))
                .commit("Drop the old files and the nested parent");
        lab.argo().refresh("root");
        lab.argo().awaitGone("team");
        settle("root");
        assertThat(identities()).isEqualTo(before);

        old.forEach(git::write);
        git.commit("Restore the old files");
        lab.hub().apply(repo.text("root.yaml").replace("prune: true", "prune: false"));
        lab.argo().refresh("root");
        awaitChildren("");
        lab.argo().awaitApp("inner", "its old parent's", app -> app.at(
                        "/metadata/annotations/argocd.argoproj.io~1tracking-id")
                .startsWith("team:"));
        lab.hub().apply(repo.text("root.yaml"));
        settle("team", "root");

        assertThat(identities()).isEqualTo(before);
        assertThat(lab.argo().app("web").json().at("/spec/sources")).hasSize(2);
        assertThat(Stream.of("Application", "Deployment", "ConfigMap").flatMap(kind -> recorder.deleted(kind).stream()))
                .singleElement()
                .asString()
                .contains("team");
    }

    private static void awaitChildren(String cluster) {
        for (String child : List.of("certs", "web", "inner")) {
            lab.argo().awaitApp(child, "of the cluster '" + cluster + "'", app -> app.at(
                            "/metadata/labels/swell.dev~1cluster")
                    .equals(cluster));
        }
    }

    private static void settle(String... parents) {
        Stream.concat(Stream.of("certs", "web", "inner"), Stream.of(parents)).forEach(name -> lab.argo()
                .awaitApp(
                        name,
                        "synced and healthy",
                        app -> app.sync().equals("Synced")
                                && app.health().equals("Healthy")
                                && app.phase().equals("Succeeded")));
    }

    /** A Deployment's generation would rise if its release name or values had changed. */
    private static List<String> identities() {
        Stream<JsonNode> others = Stream.concat(
                lab.hub().list("Application").stream()
                        .filter(one -> !Kube.nameOf(one).endsWith("team")),
                Stream.of(lab.hub().get("ConfigMap", "argocd/note")));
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
