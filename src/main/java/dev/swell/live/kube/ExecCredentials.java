package dev.swell.live.kube;

import dev.swell.io.files.TextFile;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.OAuthTokenProvider;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs a kubeconfig's {@code exec} as kubectl does. fabric8 reads a plugin's stderr as part of its answer, tells it
 * nothing of the cluster, and after any failure goes on in silence with no credentials.
 */
final class ExecCredentials implements OAuthTokenProvider {
    /** How long a token is used that does not say when it expires. */
    private static final Duration UNSTATED_LIFE = Duration.ofMinutes(1);

    private static final String EXTENSION = "client.authentication.k8s.io/exec";

    private final Node exec;
    private final Path file;
    private final Node cluster;
    private String token = "";
    private Instant expiry = Instant.MIN;

    /** @param file the kubeconfig that holds {@code exec} */
    ExecCredentials(Node exec, Path file, Node cluster) {
        this.exec = exec;
        this.file = file;
        this.cluster = cluster;
    }

    void addTo(Config config) {
        Node status = run();
        if (status.get("token").truthy()) {
            keep(status);
            config.setOauthTokenProvider(this);
        }
        if (status.get("clientCertificateData").truthy()) {
            config.setClientCertData(status.get("clientCertificateData").text());
            config.setClientKeyData(status.get("clientKeyData").text());
            config.setClientKeyAlgo(Config.getKeyAlgorithm(null, config.getClientKeyData()));
        }
    }

    @Override
    public synchronized String getToken() {
        if (Instant.now().isAfter(expiry)) {
            keep(run());
        }
        return token;
    }

    private synchronized void keep(Node status) {
        token = status.get("token").text();
        try {
            expiry = OffsetDateTime.parse(status.get("expirationTimestamp").text())
                    .toInstant();
        } catch (DateTimeParseException unstated) {
            expiry = Instant.now().plus(UNSTATED_LIFE);
        }
    }

    /** The plugin's input. */
    private Mapping execInfo() {
        Mapping spec = Mapping.of("interactive", false);
        if (exec.get("provideClusterInfo").text().matches("(?i)true|yes|on")) {
            Mapping.Builder info = Mapping.builder();
            Stream.of("server", "tls-server-name", "insecure-skip-tls-verify", "proxy-url", "disable-compression")
                    .forEach(key -> info.put(key, cluster.get(key)));
            info.putUnlessEmpty("certificate-authority-data", authority());
            cluster.get("extensions").items().stream()
                    .filter(extension -> extension.get("name").text().equals(EXTENSION))
                    .forEach(extension -> info.put("config", extension.get("extension")));
            spec = spec.with("cluster", info.build());
        }
        return Mapping.of("apiVersion", exec.get("apiVersion"), "kind", "ExecCredential", "spec", spec);
    }

    private String authority() {
        Node path = cluster.get("certificate-authority");
        return cluster.get("certificate-authority-data").truthy() || !path.truthy()
                ? cluster.get("certificate-authority-data").text()
                : Base64.getEncoder()
                        .encodeToString(
                                TextFile.read(Path.of(path.text()), Limits.SPEC).getBytes(StandardCharsets.UTF_8));
    }

    private Node run() {
        String command = exec.get("command").text();
        List<String> words = new ArrayList<>(exec.get("args").texts());
        words.add(
                0,
                command.contains(File.separator)
                        ? file.toAbsolutePath().resolveSibling(command).toString()
                        : command);
        ProcessBuilder builder = new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.INHERIT);
        exec.get("env").items().forEach(variable -> builder.environment()
                .put(variable.get("name").text(), variable.get("value").text()));
        builder.environment().put("KUBERNETES_EXEC_INFO", Json.write(execInfo()));
        try {
            Process process = builder.start();
            process.getOutputStream().close();
            byte[] answer = process.getInputStream().readAllBytes();
            int code = process.onExit().join().exitValue();
            Node status = code == 0 ? status(answer) : Node.ABSENT;
            if (!status.get("token").truthy()
                    && !status.get("clientCertificateData").truthy()) {
                throw failed(
                        command,
                        code == 0 ? "gave no credentials" : "failed with exit code " + code + "; log in again");
            }
            return status;
        } catch (IOException e) {
            throw failed(
                    command,
                    "cannot be run; "
                            + exec.get("installHint").textOr("is it installed?").strip());
        }
    }

    /** A parser's message could quote a token. */
    private static Node status(byte[] answer) {
        try {
            return Json.read(answer, "").get("status");
        } catch (BadInput unreadable) {
            return Node.ABSENT;
        }
    }

    private static BadInput failed(String command, String how) {
        return new BadInput(Position.NONE, "the kubeconfig's credential plugin '" + command + "' " + how);
    }
}
