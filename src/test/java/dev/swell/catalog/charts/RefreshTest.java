package dev.swell.catalog.charts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.swell.Specs;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.CatalogFile;
import dev.swell.catalog.CatalogLoader;
import dev.swell.catalog.Component;
import dev.swell.catalog.ComponentSource;
import dev.swell.catalog.Ran;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.cluster.render.ClusterObjects;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.tools.ProcessRunner;
import dev.swell.tools.fetch.CacheFolder;
import dev.swell.tools.fetch.FetchOptions;
import dev.swell.tools.refresh.CatalogRefresh;
import dev.swell.tools.render.RenderTools;
import dev.swell.version.Version;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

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
                - {from: v1.17.9, latest: v1.17.9, app: v1.17.9, kubeVersion: ">= 1.22.0-0", edition: 3, source: "URL"}
                - {from: v1.22.0, latest: v1.22.1, app: v1.22.0, appLatest: v1.22.1, kubeVersion: ">= 1.25.0-0", edition: 3, source: "URL"}
                - {from: v1.22.2, latest: v1.22.2, app: v1.22.2, kubeVersion: ">= 1.36.0-0", edition: 3, source: "URL"}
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
        assertThat(index.components(Catalog.builtIn())).map(Component::name).containsExactly("cert-manager");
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
        assertRefused("end it with the chart's name", url.replace("http", "oci") + "/charts", 60);
        assertRefused("HTTP 404", url.replace("http", "oci") + "/charts/keda", 60);
        assertRefused("no credentials", url.replace("http://", "oci://me:hush@") + "/charts/keda", 60);
        assertRefused("is not a chart", "cert-issuers", 60);
        assertRefused("no such file", folder.resolve("absent.yaml").toString(), 60);
    }

    private void assertRefused(String why, String index, int timeout) throws IOException {
        Path file = Files.writeString(folder.resolve("new.yaml"), "# before");
        Ran ran = Ran.swell("catalog", "refresh", index, "--out", file, "--timeout", timeout);
        assertThat(ran.code()).as(index).isEqualTo(2);
        assertThat(ran.err()).contains(why).doesNotContain("hush");
        assertThat(file).hasContent("# before");
    }

    @Test
    void aRegistrysTagsAreListedPageByPageWithAnAnonymousToken(@TempDir Path charts) {
        serve("/token", "{\"token\": \"guest\"}");
        server.createContext("/v2/acme/keda/tags/list", exchange -> {
            boolean second = exchange.getRequestURI().getQuery() != null;
            boolean admitted =
                    "Bearer guest".equals(exchange.getRequestHeaders().getFirst("Authorization"));
            exchange.getResponseHeaders()
                    .add("WWW-Authenticate", "Bearer realm=\"" + url + "/token\",scope=\"repository:acme/keda:pull\"");
            if (!second) {
                exchange.getResponseHeaders().add("Link", "</v2/acme/keda/tags/list?last=x>; rel=\"next\"");
            }
            exchange.sendResponseHeaders(admitted ? 200 : 401, 0);
            try (OutputStream out = exchange.getResponseBody()) {
                out.write((second
                                ? "{\"tags\": [\"9.0.0\", \"9.1.0-rc.1\"]}"
                                : "{\"tags\": [\"2.20.2\", \"artifacthub.io\"]}")
                        .getBytes(UTF_8));
            }
        });
        Specs.file(
                charts.resolve("keda/Chart.yaml"),
                "{apiVersion: v2, name: keda, version: 9.0.0, kubeVersion: '>=1.40.0'}");
        String registry = url.replace("http", "oci") + "/acme/keda";
        Ran ran = Ran.swell("catalog", "refresh", registry, "--charts", charts, "--offline", "--cache", folder);
        assertThat(releases(ran.out()))
                .as(ran.err())
                .isEqualTo(Yaml.parse("[{from: 9.0.0, latest: 9.0.0, kubeVersion: '>=1.40.0', edition: 3, source: '"
                        + registry + "'}]"));
    }

    /** For every chart: a patch of each line, and a new major version. */
    @ParameterizedTest
    @MethodSource("dev.swell.cli.ExampleRepository#examples")
    void aRefreshChangesNoSpecsObjects(Path example) {
        Mapping.Builder charts = Mapping.builder();
        for (Component component : Catalog.builtIn().components()) {
            if (component.content() instanceof ComponentSource.Chart chart) {
                charts.put(
                        chart.name(),
                        Stream.concat(
                                        component.facts().latest().stream()
                                                .map(v -> Version.of(v.major(), v.minor(), v.patch() + 1)
                                                        .text()),
                                        Stream.of("999.0.0"))
                                .map(version -> Mapping.of("version", version))
                                .toList());
            }
        }
        Path index = Specs.file(folder.resolve("index.yaml"), Json.write(Mapping.of("entries", charts.build())));
        Ran.swell("catalog", "refresh", index, "--out", folder.resolve("new.yaml"));
        Catalog refreshed = CatalogLoader.load(CatalogLoader.read(List.of(folder.resolve("new.yaml"))));
        assertThat(refreshed.component("cert-manager").facts().latest())
                .map(Version::text)
                .contains("999.0.0");
        Function<Catalog, Object> objects = catalog -> ClusterObjects.of(
                new Planner(catalog, SpecEnvironment.local(example)).plan(example.resolve("swell.yaml")));
        assertThat(objects.apply(refreshed)).isEqualTo(objects.apply(Catalog.builtIn()));
    }

    @Test
    void aRepositoryThatIsDownKeepsWhatWasFoundBefore() {
        Catalog own = Specs.catalog(
                Catalog.EMPTY,
                """
        stranger: {chart: {repoURL: "HOME/charts", name: stranger}, version: 1.0.0}
        down: {chart: {repoURL: "HOME/absent", name: down}, version: 1.0.0}
        """
                        .replace("HOME", url));
        CatalogRefresh refresh = new CatalogRefresh(
                own,
                new RenderTools(
                        Catalog.builtIn(),
                        new FetchOptions(new CacheFolder(folder), List.of(), true, false),
                        new ProcessRunner(Map.of(), Duration.ofSeconds(60))),
                false,
                null,
                Duration.ofSeconds(60));
        Mapping earlier = Yaml.parse("releases: [{from: 2.0.0}]").asMapping();
        assertThat(refresh.fromEveryRepository(List.of(new CatalogFile(false, "down", earlier, Position.NONE))))
                .isFalse();
        assertThat(refresh.text()).contains("name: down", "2.0.0", "name: stranger", "9.0.0");
        assertThat(refresh.remarks())
                .anyMatch(remark -> remark.startsWith("down: not refreshed") && remark.contains("404"));
    }
}
