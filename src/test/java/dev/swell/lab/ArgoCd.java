package dev.swell.lab;

import static dev.swell.testing.Await.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.swell.testing.Text;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What a user does with Argo CD, done through the Application objects as its own CLI does. */
public final class ArgoCd {
    private final Lab lab;

    ArgoCd(Lab lab) {
        this.lab = lab;
    }

    public App app(String name) {
        return new App(lab.hub().get("Application", name));
    }

    public List<App> apps() {
        return lab.hub().list("Application").stream().map(App::new).toList();
    }

    /** Creates a root Application with the safe settings, and a back-off shorter than anyone would use. */
    public void createRoot(String name, GitRepository repository, String path) {
        lab.hub().tryApply(root(name, repository, path)).orThrow();
    }

    /** That root, to be changed before it is applied. */
    public ObjectNode root(String name, GitRepository repository, String path) {
        return (ObjectNode) Text.yaml(
                """
                apiVersion: argoproj.io/v1alpha1
                kind: Application
                metadata:
                  name: %s
                  namespace: argocd
                  finalizers: [resources-finalizer.argocd.argoproj.io]
                spec:
                  project: default
                  source: {repoURL: "%s", targetRevision: HEAD, path: "%s", plugin: {name: swell}}
                  destination: {server: "https://kubernetes.default.svc", namespace: argocd}
                  syncPolicy:
                    automated: {prune: true, selfHeal: true}
                    retry: {limit: -1, refresh: true, backoff: {duration: 2s, factor: 2, maxDuration: 4s}}
                """
                        .formatted(name, repository.url(), path));
    }

    public App awaitApp(String name, String what, Predicate<App> condition) {
        App[] seen = new App[1];
        await(() -> {
            seen[0] = app(name);
            if (!condition.test(seen[0])) {
                throw new AssertionError(name + " never " + what + "; it is: " + seen[0]);
            }
        });
        return seen[0];
    }

    public App awaitSettled(String name) {
        return awaitApp(name, "settled", App::settled);
    }

    public App awaitSettled(String name, String revision) {
        return awaitApp(
                name,
                "settled at " + revision,
                app -> app.settled() && app.revision().equals(revision));
    }

    public App awaitMessage(String name, String text) {
        return awaitApp(name, "said '" + text + "'", app -> app.messages().contains(text));
    }

    public void awaitGone(String name) {
        awaitApp(name, "went away", app -> !app.exists());
    }

    public void refresh(String name) {
        annotate(name, "argocd.argoproj.io/refresh", "normal");
    }

    /** {@code argocd app confirm-deletion}. */
    public void confirmDeletion(String name) {
        annotate(
                name,
                "argocd.argoproj.io/deletion-approved",
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
    }

    /** {@code argocd app terminate-op}. */
    public void terminate(String name) {
        lab.hub()
                .patch("Application", name, "status: {operationState: {phase: Terminating}}")
                .orThrow();
    }

    /** Installs or removes the shipped health check for Applications. */
    public void healthCheck(boolean installed) {
        JsonNode data = Text.yaml(Text.read(Path.of("plugin/argocd-cm.yaml"))).path("data");
        if (!installed) {
            data.properties().forEach(entry -> entry.setValue(Text.JSON.nullNode()));
        }
        lab.hub().patch("ConfigMap", "argocd-cm", "data: " + data).orThrow();
    }

    /** Makes the lab's second cluster known to Argo CD by this name. */
    public void registerSpoke(String name) {
        byte[] authority = Text.read(lab.folder().resolve("tls.crt")).getBytes(StandardCharsets.UTF_8);
        lab.hub()
                .apply(
                        """
                        apiVersion: v1
                        kind: Secret
                        metadata: {name: spoke, labels: {argocd.argoproj.io/secret-type: cluster}}
                        stringData:
                          name: %s
                          server: https://127.0.0.1:6444
                          config: '{"bearerToken": "%s", "tlsClientConfig": {"caData": "%s"}}'
                        """
                                .formatted(
                                        name,
                                        Text.read(lab.folder().resolve("token")).strip(),
                                        Base64.getEncoder().encodeToString(authority)));
    }

    String describe() {
        return apps().stream().map(app -> "  " + app + "\n").collect(Collectors.joining());
    }

    private void annotate(String name, String key, String value) {
        Kube.Answer answer =
                lab.hub().patch("Application", name, "metadata: {annotations: {%s: '%s'}}".formatted(key, value));
        if (answer.code() != 404) {
            answer.orThrow();
        }
    }
}
