package dev.swell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.swell.Specs;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Status and doctor against canned answers, for the states and the kubeconfigs that the lab does not make. */
class LiveCommandsTest {
    @TempDir
    Path folder;

    private final Map<String, String> answers = new ConcurrentHashMap<>();
    private final List<String> credentials = new CopyOnWriteArrayList<>();
    private HttpServer server;
    private String user = "{token: t}";

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        Headers headers = exchange.getRequestHeaders();
        credentials.add(headers.getFirst("Authorization")
                + (headers.containsKey("Impersonate-User")
                        ? " as " + headers.get("Impersonate-User") + " in " + headers.get("Impersonate-Group")
                        : ""));
        String path = exchange.getRequestURI().getPath();
        String last = path.substring(path.lastIndexOf('/') + 1);
        byte[] body =
                Json.write(Yaml.parse(answers.getOrDefault(last, "items: []"))).getBytes(StandardCharsets.UTF_8);
        exchange.sendResponseHeaders(last.equals("version") ? 403 : 200, body.length);
        exchange.getResponseBody().write(body);
        exchange.close();
    }

    private Specs.Result run(Object... command) {
        Path file = Specs.file(
                folder.resolve("config"),
                """
                current-context: c
                contexts: [{name: c, context: {cluster: c, user: u}}]
                clusters: [{name: c, cluster: {server: "http://127.0.0.1:%d"}}]
                users: [{name: u, user: %s}]
                """
                        .formatted(server.getAddress().getPort(), user));
        return Specs.run(Stream.concat(Stream.of(command), Stream.of("--kubeconfig", file, "--format", "json"))
                .toArray());
    }

    private void plugin(String script) {
        Path file = Specs.file(folder.resolve("bin/login"), "#!/bin/sh\n" + script + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
        user =
                "{exec: {apiVersion: client.authentication.k8s.io/v1, command: bin/login, args: [a b], env: [{name: WHO, value: me}]}}";
    }

    @Test
    void aCredentialPluginIsFoundBesideItsKubeconfigAndMayWriteToStderr() {
        plugin("echo >&2 a newer version is out; echo \"{\\\"status\\\": {\\\"token\\\": \\\"$WHO-$#\\\"}}\"");

        assertThat(run("status").code()).isZero();
        assertThat(credentials).containsOnly("Bearer me-1");
    }

    @Test
    void aCredentialPluginIsRunOnceAndToldOfTheClusterIfItAsks() throws IOException {
        Path told = folder.resolve("told");
        plugin("echo \"$KUBERNETES_EXEC_INFO\" >> " + told + "; echo '{\"status\": {\"token\": \"x\"}}'");
        run("status");
        user = user.replace("args:", "provideClusterInfo: true, args:");
        run("status");

        assertThat(Files.readAllLines(told))
                .map(line ->
                        Json.read(line, "told").at("spec", "cluster", "server").text())
                .containsExactly("", "http://127.0.0.1:" + server.getAddress().getPort());
    }

    @Test
    void aTokenFileIsFoundBesideItsKubeconfigAndWinsOverAToken() {
        user = "{tokenFile: secret/token}";
        assertThat(run("status").err()).contains("secret/token");
        assertThat(credentials).isEmpty();

        Specs.file(folder.resolve("secret/token"), "from-file\r\n");
        user = "{tokenFile: secret/token, token: inline}";
        assertThat(run("status").code()).isZero();
        assertThat(credentials).containsOnly("Bearer from-file");
    }

    @Test
    void aUserMayImpersonateAnother() {
        user = "{token: t, as: ada, as-groups: [ops]}";

        assertThat(run("status").code()).isZero();
        assertThat(credentials).containsOnly("Bearer t as [ada] in [ops]");
    }

    @ParameterizedTest
    @CsvSource({"exit 3, failed with exit code 3", "echo secret, gave no credentials"})
    void aCredentialPluginThatFailsIsNamedAndNothingIsAsked(String script, String message) {
        plugin(script);

        Specs.Result result = run("status");

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains("'bin/login' " + message).doesNotContain("secret");
        assertThat(credentials).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Running, waiting for healthy state of argoproj.io/Application/late and 1 more resources, Synced, late",
        "Running, waiting for healthy state of argoproj.io/Application/early, Synced, early",
        "Running, waiting for completion of hook batch/Job/migrate, Synced, root",
        "Running, waiting for healthy state of /PersistentVolumeClaim/data, Synced, root",
        "Failed, one or more objects failed to apply, SyncFailed, root",
        "Succeeded, successfully synced, Synced, early"
    })
    void theBlockerIsWhatTheSyncWaitsFor(String phase, String message, String other, String blocker) {
        answers.put(
                "applications",
                """
                items:
                - metadata: {name: root, namespace: argocd}
                  status:
                    sync: {status: OutOfSync}
                    resources:
                    - {group: argoproj.io, kind: Application, namespace: argocd, name: early, syncWave: 1}
                    - {group: argoproj.io, kind: Application, namespace: argocd, name: late, syncWave: 9999999999}
                    operationState:
                      phase: %s
                      message: %s
                      syncResult: {resources: [{kind: ConfigMap, name: settings, status: %s}]}
                - metadata: {name: early, namespace: argocd}
                  status: {sync: {status: Synced}, health: {status: Progressing}}
                - metadata: {name: late, namespace: argocd}
                  status: {sync: {status: Synced}, health: {status: Progressing}}
                """
                        .formatted(phase, message, other));

        Node root =
                Json.read(run("status").out(), "stdout").get("roots").items().get(0);

        assertThat(root.at("blocker", "name").text()).isEqualTo(blocker);
        assertThat(root.at("blocker", "detail").text()).isEqualTo(blocker.equals("root") ? message : "");
    }

    @ParameterizedTest
    @CsvSource({"Never, failed", "Always, warning"})
    void doctorSeesAnImportedRootAndANativeSidecarThoughItMayNotAskForTheVersion(String restart, String result) {
        answers.put(
                "applications",
                "items: [{metadata: {name: root, namespace: argocd}, spec: {sources: [{path: apps}, {plugin: {name: swell}}]}}]");
        answers.put(
                "deployments",
                """
                items:
                - metadata: {name: argocd-repo-server}
                  spec: {template: {spec: {initContainers: [{name: swell, image: swell, restartPolicy: %s}]}}}
                """
                        .formatted(restart));

        assertThat(Json.read(run("doctor").out(), "stdout").get("checks").items())
                .filteredOn(check -> check.get("check").text().equals("sidecar"))
                .extracting(check -> check.get("result").text())
                .containsExactly(result);
    }

    @Test
    void doctorPassesOverASpecThatTheSettingsExclude() {
        Specs.file(folder.resolve(".git/config"), "");
        Specs.file(folder.resolve(".swellrc.yaml"), "exclude: [testdata]");
        Specs.write(folder.resolve("acme"), "components: {reloader: true}");
        Specs.write(folder.resolve("testdata"), "nonsense: 1");

        assertThat(run("doctor", folder).out()).contains("\"sidecar\"");
        assertThat(run("doctor", folder.resolve("testdata")).err()).contains("nonsense");
    }
}
