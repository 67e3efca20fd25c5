package dev.swell.tools.fetch;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.BasicAuthenticator;
import com.sun.net.httpserver.HttpServer;
import dev.swell.Repo;
import dev.swell.Specs;
import dev.swell.io.files.Sha256;
import dev.swell.lab.Lab;
import dev.swell.testing.Await;
import dev.swell.testing.Output;
import dev.swell.tools.render.RenderBench;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Charts from a Helm repository and a real OCI registry on loopback, each behind a password. It needs no cluster. */
class ChartSourcesLab {
    private static final String PASSWORD = "correct-horse";
    /** Of that password, as the registry's htpasswd file wants it. */
    private static final String BCRYPT = "$2a$10$R/w.y72T6O9kCIEeBhkqIe1ZcM3vRqoVmqxb5.IRCi9HvQ1XZjt1e";

    private RenderBench bench;
    private Path www;

    @BeforeEach
    void start(@TempDir Path dir) {
        bench = new RenderBench(dir);
        www = dir.resolve("www");
    }

    private void helm(String... words) {
        bench.run(Lab.tool("helm"), words).orThrow();
    }

    /** A chart that fails with its version, which shows which one was rendered. */
    private Path archive(String version) {
        helm(
                "package",
                bench.chart("web", version, "templates/a.yaml", "{{ fail \"rendered " + version + "\" }}")
                        .toString(),
                "-d",
                www.toString());
        return www.resolve("web-" + version + ".tgz");
    }

    private Output check(String source, String more) {
        bench.repo().app("web", null, source);
        return bench.swell("check --render" + more);
    }

    @Test
    void aHelmRepositoryIsReadWithHelmsLoginIntoTheCache() throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        List<String> requests = new CopyOnWriteArrayList<>();
        server.createContext("/", exchange -> {
                    requests.add(exchange.getRequestURI().getPath());
                    byte[] body = Files.readAllBytes(
                            www.resolve(exchange.getRequestURI().getPath().substring(1)));
                    exchange.sendResponseHeaders(200, body.length);
                    exchange.getResponseBody().write(body);
                    exchange.close();
                })
                .setAuthenticator(new BasicAuthenticator("charts") {
                    @Override
                    public boolean checkCredentials(String user, String password) {
                        return password.equals(PASSWORD);
                    }
                });
        server.start();
        try {
            String url = "http://127.0.0.1:" + server.getAddress().getPort();
            archive("1.0.0");
            Path newest = archive("1.1.0");
            helm("repo", "index", www.toString());
            String exact = Repo.chart(url, "web", "1.0.0", "");

            assertThat(check(exact, ""))
                    .matches(run -> run.exit() == 2
                            && run.err().contains("web 1.0.0")
                            && run.err().contains("401"));
            assertThat(check(Repo.chart(url.replace("//", "//me:wrong-horse@"), "web", "1.0.0", ""), "")
                            .err())
                    .contains("cannot be had")
                    .doesNotContain("horse");
            helm("repo", "add", "acme", url, "--username", "me", "--password", PASSWORD);
            assertThat(check(exact, "").out()).contains("rendered 1.0.0");
            assertThat(check(Repo.chart(url, "web", "1.x", ""), "").out()).contains("rendered 1.1.0");
            assertThat(bench.home().resolve("cache/swell/charts/" + Sha256.hex(Files.readAllBytes(newest)) + ".tgz"))
                    .exists();
            assertThat(check(Repo.chart(url, "web", "3.0.0", ""), "").exit()).isEqualTo(2);

            requests.clear();
            assertThat(check(exact, "").out()).contains("rendered 1.0.0");
            assertThat(check(Repo.chart(url, "web", "1.x", ""), " --offline").out())
                    .contains("rendered 1.1.0");
            assertThat(check(Repo.chart(url, "web", "1.1.0", ""), " --offline --charts ../www")
                            .out())
                    .contains("rendered 1.1.0");
            assertThat(requests).isEmpty();

            republishedChartsAreSeenByTheLock(url);
        } finally {
            server.stop(0);
        }
    }

    private void republishedChartsAreSeenByTheLock(String url) throws IOException {
        Specs.write(
                bench.repo().root().resolve("acme"),
                "components: {db: {chart: {repoURL: '" + url + "', name: db}, version: 1.0.0}}");
        for (String data : List.of("a: first", "a: second")) {
            helm(
                    "package",
                    bench.chart("db", "1.0.0", "templates/a.yaml", RenderBench.configMap("db", data))
                            .toString(),
                    "-d",
                    www.toString());
            helm("repo", "index", www.toString());
            if (data.endsWith("first")) {
                bench.swell("lock acme").orThrow();
                assertThat(bench.repo().text("acme/swell.lock"))
                        .contains("sha256:" + Sha256.hex(Files.readAllBytes(www.resolve("db-1.0.0.tgz"))));
            }
        }
        assertThat(bench.swell("lock acme --check"))
                .matches(run -> run.exit() == 1 && run.out().contains("! db 1.0.0"));
    }

    @Test
    void anOciRegistryIsReadWithHelmsLogin() throws IOException {
        String host;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            host = "127.0.0.1:" + free.getLocalPort();
        }
        Path settings = Specs.file(
                bench.home().resolve("registry.yaml"),
                """
                version: 0.1
                storage: {filesystem: {rootdirectory: "%s"}}
                http: {addr: "%s"}
                auth: {htpasswd: {realm: charts, path: "%s"}}
                """
                        .formatted(
                                bench.home().resolve("registry"),
                                host,
                                Specs.file(bench.home().resolve("htpasswd"), "me:" + BCRYPT + "\n")));
        Process registry = new ProcessBuilder("docker-registry", "serve", settings.toString())
                .redirectErrorStream(true)
                .redirectOutput(bench.home().resolve("registry.log").toFile())
                .start();
        try {
            Await.await(
                    () -> helm("registry", "login", host, "--plain-http", "--username", "me", "--password", PASSWORD));
            helm("push", archive("1.0.0").toString(), "oci://" + host + "/charts", "--plain-http");
            helm("push", archive("1.1.0").toString(), "oci://" + host + "/charts", "--plain-http");

            assertThat(check(Repo.chart(host + "/charts", "web", "1.0.0", ""), "")
                            .out())
                    .contains("rendered 1.0.0");
            assertThat(check("{repoURL: 'oci://" + host + "/charts/web', path: ., targetRevision: 1.x}", "")
                            .out())
                    .contains("rendered 1.1.0");
            helm("registry", "logout", host);
            assertThat(check(Repo.chart(host + "/charts", "web", "1.1.0", ""), ""))
                    .matches(run -> run.exit() == 2 && run.err().contains("web 1.1.0"));
        } finally {
            registry.destroy();
        }
    }
}
