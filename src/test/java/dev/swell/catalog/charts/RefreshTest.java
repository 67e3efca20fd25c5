package dev.swell.catalog.charts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Ran;
import dev.swell.io.input.Limits;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RefreshTest {
    private static final String INDEX =
            """
            apiVersion: v1
            entries:
              stranger:
                - {version: 9.0.0}
              cert-manager:
                - {version: v1.23.0-alpha.0, appVersion: v1.23.0-alpha.0}
                - {version: v1.22.3, removed: true}
                - {version: v1.22.2, appVersion: v1.22.2, kubeVersion: ">= 1.36.0-0"}
                - {version: v1.22.1, appVersion: v1.22.1, kubeVersion: ">= 1.25.0-0"}
                - {version: v1.22.0, appVersion: v1.22.0, kubeVersion: ">= 1.25.0-0"}
                - {version: v1.21.1, appVersion: v1.21.1, kubeVersion: ">= 1.22.0-0"}
                - {version: v1.17.9, appVersion: v1.17.9, kubeVersion: ">= 1.22.0-0"}
                - {version: v1.5.0, appVersion: v1.5.0}
                - {version: v1.24.0, kubeVersion: newest}
                - {version: nightly}
            """;

    @TempDir
    Path folder;

    private HttpServer server;
    private String url;

    @BeforeEach
    void serveARepository() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        url = "http://127.0.0.1:" + server.getAddress().getPort();
        serve("/charts/index.yaml", INDEX);
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private void serve(String path, String body) {
        server.createContext(path, exchange -> {
            exchange.sendResponseHeaders(200, 0);
            try (OutputStream out = exchange.getResponseBody()) {
                out.write(body.getBytes(UTF_8));
            }
        });
    }

    private static Node releases(String overlay) {
        return Yaml.parse(overlay).at("spec", "releases");
    }

    @Test
    void writesOnlyNewStableReleasesAndSplitsALineWhereItsLimitChanges() {
        Ran ran = Ran.swell("catalog", "refresh", url + "/charts/index.yaml");
        assertThat(ran.code()).as(ran.err()).isZero();
        assertThat(Yaml.read(ran.out(), "stdout", Limits.SPEC)).hasSize(1);
        assertThat(releases(ran.out()))
                .isEqualTo(Yaml.parse(
                        """
                - {from: v1.17.9, latest: v1.17.9, app: v1.17.9, kubeVersion: ">= 1.22.0-0", source: "URL"}
                - {from: v1.22.0, latest: v1.22.1, app: v1.22.0, appLatest: v1.22.1, kubeVersion: ">= 1.25.0-0", source: "URL"}
                - {from: v1.22.2, latest: v1.22.2, app: v1.22.2, kubeVersion: ">= 1.36.0-0", source: "URL"}
                """
                                .replace("URL", url + "/charts/index.yaml")));
        assertThat(ran.err())
                .contains("4 new, up to v1.22.2", "left out v1.24.0", "left out 'nightly'", "matched by name");
    }

    @Test
    void theRulesJudgeByWhatItWrote() throws IOException {
        Mapping components = Mapping.of("cert-manager", "v1.22.2");
        Ran.spec(folder, Mapping.of("components", components));
        assertThat(Ran.swell("check", folder, "--format", "json").rules("warning"))
                .contains("unknown-version");

        Ran refresh = Ran.swell("catalog", "refresh", url + "/charts", "--out", folder.resolve("catalog/new.yaml"));
        assertThat(refresh.out()).isEmpty();
        Ran.spec(folder, Mapping.of("components", components, "catalogs", Yaml.parse("[catalog]")));
        Ran check = Ran.swell("check", folder, "--format", "json");
        assertThat(check.rules("error")).containsExactly("kubernetes-version");
        assertThat(check.rules("warning")).doesNotContain("unknown-version");
    }

    @Test
    void aNewPatchKeepsTheSupportOfItsLine() throws IOException {
        Ran.swell("catalog", "refresh", url + "/charts/", "--out", folder.resolve("catalog/new.yaml"));
        Ran.spec(
                folder,
                Yaml.parse("{catalogs: [catalog], components: {cert-manager: v1.17.9}}")
                        .asMapping());
        assertThat(Ran.swell("check", folder).out()).contains("1.29-1.33", "2025-10-07");
    }

    @Test
    void aSecondRunKeepsWhatTheFirstWrote() throws IOException {
        Path file = folder.resolve("new.yaml");
        Ran.swell("catalog", "refresh", url + "/charts", "--catalog", folder, "--out", file);
        String first = Files.readString(file);
        Ran.swell("catalog", "refresh", url + "/charts", "--catalog", folder, "--out", file);
        assertThat(file).hasContent(first).content().contains("v1.22.2");
        assertThat(folder.toFile().list()).containsExactly("new.yaml");
        assertThat(Ran.swell("catalog", "refresh", url + "/charts", "--catalog", folder)
                        .err())
                .contains("cert-manager: nothing new");
    }

    @Test
    void readsAFileFarLargerThanASpecMayBe() throws IOException {
        String filler = "    - {version: v0.1.0, description: " + "x".repeat(100) + "}\n";
        Path index = Files.writeString(folder.resolve("index.yaml"), INDEX + filler.repeat(40_000));
        assertThat(Files.size(index)).isGreaterThan(Limits.SPEC.bytes());
        assertThat(releases(Ran.swell("catalog", "refresh", index).out()).items())
                .hasSize(3);
    }

    @Test
    void aComponentsOwnRepositoryIsNotSearchedForOtherCharts() {
        ChartIndex index = ChartIndex.parse(
                INDEX + "  reloader: [{version: 9.0.0}]\n", "index", "https://charts.jetstack.io/index.yaml");
        assertThat(index.overlay(Catalog.builtIn()).text())
                .contains("cert-manager")
                .doesNotContain("reloader");
    }

    @Test
    void followsARedirectAndKeepsATokenOutOfTheFile() {
        server.createContext("/moved", exchange -> {
            exchange.getResponseHeaders().add("Location", "/charts/index.yaml");
            exchange.sendResponseHeaders(302, -1);
            exchange.close();
        });
        assertThat(Ran.swell("catalog", "refresh", url + "/moved?token=hush").out())
                .contains("v1.22.2")
                .doesNotContain("hush");
    }

    @Test
    void aFailureLeavesTheFileAsItWas() throws IOException {
        serve("/page", "<html>Sign in</html>");
        server.createContext("/stalls", exchange -> {
            exchange.sendResponseHeaders(200, 1000);
            exchange.getResponseBody().flush();
        });
        server.createContext("/endless", exchange -> {
            exchange.sendResponseHeaders(200, 0);
            try (OutputStream out = exchange.getResponseBody()) {
                for (int mebibytes = 0; mebibytes < 70; mebibytes++) {
                    out.write(new byte[1 << 20]);
                }
            }
        });
        assertRefused("HTTP 404", url + "/absent", 60);
        assertRefused("is not a Helm repository's index", url + "/page", 60);
        assertRefused("did not arrive in 1 s", url + "/stalls", 1);
        assertRefused("over the size limit of 64 MiB", url + "/endless", 60);
        assertRefused("may not hold credentials", url.replace("//", "//me:hush@"), 60);
        assertRefused("an OCI registry has no index", url.replace("http", "oci"), 60);
        assertRefused("no such file", folder.resolve("absent.yaml").toString(), 60);
    }

    private void assertRefused(String why, String index, int timeout) throws IOException {
        Path file = Files.writeString(folder.resolve("new.yaml"), "# before");
        Ran ran = Ran.swell("catalog", "refresh", index, "--out", file, "--timeout", timeout);
        assertThat(ran.code()).as(index).isEqualTo(2);
        assertThat(ran.err()).contains(why).doesNotContain("hush");
        assertThat(file).hasContent("# before");
    }
}
