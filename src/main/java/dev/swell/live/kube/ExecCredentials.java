package dev.swell.live.kube;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import io.fabric8.kubernetes.client.Config;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a kubeconfig's {@code exec} as kubectl does, where fabric8 got nothing from it. fabric8 reads a plugin's stderr
 * as part of its answer, and after any failure goes on in silence with no credentials.
 */
final class ExecCredentials {
    private ExecCredentials() {}

    static void complete(Config config, @Nullable Path named) {
        if (config.getCurrentContext() == null
                || config.getCurrentContext().getContext() == null
                || Stream.of(
                                config.getOauthToken(),
                                config.getAutoOAuthToken(),
                                config.getClientCertData(),
                                config.getClientCertFile())
                        .anyMatch(credential -> credential != null && !credential.isEmpty())) {
            return;
        }
        String name = config.getCurrentContext().getContext().getUser();
        for (Path file : files(named)) {
            for (Node document : Yaml.read(file, Limits.MANIFESTS)) {
                for (Node user : document.get("users").items()) {
                    if (user.get("name").text().equals(name)) {
                        Node exec = user.at("user", "exec");
                        if (exec.isSet()) {
                            use(run(exec, file), config);
                        }
                        return;
                    }
                }
            }
        }
    }

    private static List<Path> files(@Nullable Path named) {
        if (named != null) {
            return List.of(named);
        }
        String listed = System.getenv("KUBECONFIG");
        return (listed == null || listed.isEmpty()
                        ? Stream.of(Path.of(System.getProperty("user.home"), ".kube", "config"))
                        : Arrays.stream(listed.split(File.pathSeparator)).map(Path::of))
                .filter(Files::isRegularFile)
                .toList();
    }

    private static void use(Node status, Config config) {
        if (status.get("token").truthy()) {
            config.setAutoOAuthToken(status.get("token").text());
        }
        if (status.get("clientCertificateData").truthy()) {
            config.setClientCertData(status.get("clientCertificateData").text());
            config.setClientKeyData(status.get("clientKeyData").text());
        }
    }

    private static Node run(Node exec, Path file) {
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
        builder.environment()
                .put(
                        "KUBERNETES_EXEC_INFO",
                        Json.write(Mapping.of(
                                "apiVersion",
                                exec.get("apiVersion"),
                                "kind",
                                "ExecCredential",
                                "spec",
                                Mapping.of("interactive", false))));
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
