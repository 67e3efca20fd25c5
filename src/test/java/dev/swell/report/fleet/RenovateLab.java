package dev.swell.report.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.swell.Fleet;
import dev.swell.Specs;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.testing.Output;
import dev.swell.testing.Text;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** The real Renovate on its local platform, against repositories on loopback. {@code .ci/try-renovate} runs it. */
@EnabledIfEnvironmentVariable(named = "SWELL_RENOVATE", matches = ".+")
class RenovateLab {
    private static final Map<String, String> CHARTS = Map.of(
            "cert-manager",
            "v1.19.1 v1.19.6 v1.20.0 v1.20.3 v1.21.1 v1.22.0-alpha.0",
            "crossplane",
            "1.20.99 2.0.8 2.1.8",
            "argo-cd",
            "8.0.0 8.6.0",
            "reloader",
            "2.2.1 2.2.16",
            "podinfo",
            "6.0.0 6.7.1",
            "dashboards",
            "1.0.0 1.0.1");

    @TempDir
    Path root;

    @TempDir
    Path scratch;

    private HttpServer server;
    private String host;

    @BeforeEach
    void serve() throws IOException {
        Mapping.Builder entries = Mapping.builder();
        CHARTS.forEach((chart, versions) -> entries.put(
                chart,
                Stream.of(versions.split(" "))
                        .map(version -> Mapping.of(
                                "version", version, "created", "2025-01-01T00:00:00Z", "urls", List.of(chart + ".tgz")))
                        .toList()));
        Map<String, Mapping> pages = Map.of(
                "/index.yaml", Mapping.of("apiVersion", "v1", "entries", entries.build()),
                "/v2/", Mapping.EMPTY,
                "/v2/charts/web/tags/list", Mapping.of("tags", List.of("1.0.0", "1.4.0", "latest")));
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        server.createContext("/", exchange -> {
            Mapping page = pages.get(exchange.getRequestURI().getPath());
            byte[] body = Json.write(page == null ? Mapping.EMPTY : page).getBytes(StandardCharsets.UTF_8);
            exchange.sendResponseHeaders(page == null ? 404 : 200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
        host = "127.0.0.1:" + server.getAddress().getPort();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private String mirror(String chart) {
        return "chart: {repoURL: 'http://" + host + "', name: " + chart + "}";
    }

    @Test
    void itFindsEveryPinAndProposesTheFirstStagesNextStop() {
        Fleet fleet = Fleet.in(root);
        fleet.layer(
                "base",
                Fleet.GITOPS
                        + """
                components:
                  cert-manager: {%s}
                  crossplane: {%s}
                  argo-cd: {%s}
                  reloader: {%s, version: 2.2.1}
                  ranged: {%s, version: ">=6.0.0"}
                  metrics-server: {external: true, version: 3.12.2}
                """
                                .formatted(
                                        mirror("cert-manager"),
                                        mirror("crossplane"),
                                        mirror("argo-cd"),
                                        mirror("reloader"),
                                        mirror("podinfo")));
        fleet.file(
                "layers/dev (eu).yaml",
                "\uFEFF"
                        + (Fleet.LAYER
                                        + """
                  extends: [base.yaml]
                  stage: dev
                  components:
                    cert-manager: v1.19.1   # not the newest patch
                    crossplane:
                      version: "1.20.99"
                    argo-cd: 8.0.0
                """)
                                .replace("\n", "\r\n"));
        fleet.layer(
                "prod",
                "extends: [base.yaml]\nstage: {name: prod, after: dev}\ncomponents: {cert-manager: v1.19.1, crossplane: 1.20.99, argo-cd: 8.0.0}");
        fleet.layer("dev", "extends: [dev (eu).yaml]");
        fleet.cluster("dev-a", "", "dev", "");
        fleet.cluster(
                "dev-b",
                "",
                "dev",
                "components:\n  cert-manager: v1.19.6\n  web: {chart: {repoURL: 'oci://" + host
                        + "/charts', name: web}, version: 1.0.0}");
        fleet.cluster(
                "prod-a",
                "",
                "prod",
                "components:\n  shop: {" + mirror("podinfo") + ", version: 6.0.0, sources: [{path: /extras}, {"
                        + mirror("dashboards") + ", version: 1.0.0}]}");
        fleet.file("extras/map.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: extra}}");
        Specs.Result config = fleet.run("renovate");
        assertThat(config.code()).as(config.err()).isZero();
        fleet.file("renovate.json", config.out());
        fleet.commit();

        run("renovate-config-validator", "--strict");
        assertThat(proposals())
                .containsExactlyInAnyOrder(
                        "layers/base.yaml reloader 2.2.1 disabled",
                        "layers/dev (eu).yaml cert-manager v1.19.1 [v1.19.6]",
                        "layers/dev (eu).yaml crossplane 1.20.99 [2.0.8]",
                        "layers/dev (eu).yaml argo-cd 8.0.0 [8.6.0]",
                        "layers/prod.yaml cert-manager v1.19.1 disabled",
                        "layers/prod.yaml crossplane 1.20.99 disabled",
                        "layers/prod.yaml argo-cd 8.0.0 disabled",
                        "clusters/dev-b/swell.yaml cert-manager v1.19.6 [v1.20.3]",
                        "clusters/dev-b/swell.yaml web 1.0.0 [1.4.0]",
                        "clusters/prod-a/swell.yaml shop 6.0.0 [6.7.1]",
                        "clusters/prod-a/swell.yaml shop/dashboards 1.0.0 [1.0.1]");
    }

    private List<String> proposals() {
        Path report = scratch.resolve("report.json");
        run(
                "renovate",
                "--platform=local",
                "--report-type=file",
                "--report-path=" + report,
                "--host-rules="
                        + Json.write(Node.of(List.of(Mapping.of("matchHost", "127.0.0.1", "insecureRegistry", true)))));
        List<String> found = new ArrayList<>();
        for (Node file : Json.read(Text.read(report), "report")
                .at("repositories", "local", "packageFiles", "jsonata")
                .items()) {
            for (Node pin : file.get("deps").items()) {
                assertThat(pin.get("warnings").items()).isEmpty();
                found.add(String.join(
                        " ",
                        file.get("packageFile").text(),
                        pin.get("depName").text(),
                        pin.get("currentValue").text(),
                        pin.get("skipReason")
                                .textOr(pin.get("updates").items().stream()
                                        .map(update -> update.get("newValue").text())
                                        .toList()
                                        .toString())));
            }
        }
        return found;
    }

    private void run(String program, String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getenv("SWELL_RENOVATE"), program).toString());
        builder.command().addAll(List.of(arguments));
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().putAll(Map.of("RENOVATE_BASE_DIR", scratch.toString(), "RENOVATE_X_IGNORE_RE2", "true"));
        Output output = Output.of(builder.directory(root.toFile()));
        assertThat(output.exit()).as(output.out() + output.err()).isZero();
        assertThat(output.out()).doesNotContain("WARN", "ERROR");
    }
}
