package dev.swell.report.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.testing.Await;
import dev.swell.testing.Output;
import dev.swell.testing.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** The Gitea in {@code SWELL_GITEA}, on loopback, for Renovate to open pull requests on. */
final class RenovateHost {
    static final String OWNER = "acme";

    private static final boolean ROOT = System.getProperty("user.name").equals("root");

    private final HttpClient http = HttpClient.newHttpClient();
    private final Path home;
    private final String address;
    private final String token;
    private final Process process;

    RenovateHost(Path home) throws IOException {
        this.home = home;
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            port = free.getLocalPort();
        }
        address = "127.0.0.1:" + port;
        Text.write(
                home.resolve("custom/conf/app.ini"),
                """
                [server]
                HTTP_ADDR = 127.0.0.1
                HTTP_PORT = %d
                ROOT_URL = http://%s/
                DISABLE_SSH = true
                OFFLINE_MODE = true
                [database]
                DB_TYPE = sqlite3
                [security]
                INSTALL_LOCK = true
                [cron.update_checker]
                ENABLED = false
                """
                        .formatted(port, address));
        // Gitea needs a user other than root, who may be unable to read the folder that it is installed in.
        Files.copy(Path.of(System.getenv("SWELL_GITEA")), home.resolve("gitea"));
        if (ROOT) {
            Output.of(new ProcessBuilder("chown", "-R", "nobody", home.toString()))
                    .orThrow();
        }
        Output.of(gitea("migrate")).orThrow();
        Output.of(gitea("admin user create --username " + OWNER
                        + " --email bot@example.com --random-password --must-change-password=false"))
                .orThrow();
        token = Output.of(gitea("admin user generate-access-token --raw --scopes all --username " + OWNER))
                .orThrow()
                .strip();
        process = gitea("web")
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("web.log").toFile())
                .start();
    }

    private ProcessBuilder gitea(String arguments) {
        ProcessBuilder builder = new ProcessBuilder(home.resolve("gitea").toString());
        if (ROOT) {
            builder.command().addAll(0, List.of("setpriv", "--reuid=nobody", "--regid=65534", "--clear-groups"));
        }
        builder.command().addAll(List.of(arguments.split(" ")));
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().put("HOME", home.toString());
        return builder.directory(home.toFile());
    }

    String url() {
        return "http://" + address;
    }

    String token() {
        return token;
    }

    /** Makes an empty public repository, and gives the address to push to. */
    String create(String name) {
        Await.await(() -> api("GET", "version", Mapping.EMPTY));
        api("POST", "user/repos", Mapping.of("name", name, "default_branch", "main"));
        return "http://" + OWNER + ":" + token + "@" + address + "/" + OWNER + "/" + name + ".git";
    }

    /** Gitea takes a push in after it has answered it. */
    void awaitMain(String name) {
        Await.await(() -> {
            api("GET", "repos/" + OWNER + "/" + name + "/branches/main", Mapping.EMPTY);
            assertThat(api("GET", "repos/" + OWNER + "/" + name, Mapping.EMPTY)
                            .get("empty")
                            .truthy())
                    .isFalse();
        });
    }

    /** The branches of the open pull requests. */
    List<String> pullRequests(String name) {
        return api("GET", "repos/" + OWNER + "/" + name + "/pulls?state=open", Mapping.EMPTY).items().stream()
                .map(pull -> pull.at("head", "ref").text())
                .toList();
    }

    private Node api(String method, String path, Mapping body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url() + "/api/v1/" + path))
                .header("Authorization", "token " + token)
                .header("Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(Json.write(body)))
                .build();
        try {
            HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
            assertThat(response.statusCode()).as(response.body()).isBetween(200, 201);
            return Json.read(response.body(), path);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    void stop() {
        process.destroy();
        process.onExit().join();
    }
}
