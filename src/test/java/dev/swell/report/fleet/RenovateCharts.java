package dev.swell.report.fleet;

import com.sun.net.httpserver.HttpServer;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A Helm repository and a registry on loopback, in which Renovate looks versions up. */
final class RenovateCharts implements AutoCloseable {
    private static final Map<String, String> CHARTS = Map.of(
            "cert-manager", "v1.19.1 v1.19.6 v1.20.0 v1.20.3 v1.21.1 v1.22.0-alpha.0",
            "crossplane", "1.20.99 2.0.8 2.1.8",
            "argo-cd", "8.0.0 8.6.0",
            "reloader", "2.2.1 2.2.16",
            "karpenter", "1.8.0 1.8.1",
            "karpenter-crd", "1.8.0 1.8.1",
            "podinfo", "6.0.0-rc.1 6.0.0 6.7.1",
            "journal", "6.0.0 6.0.10",
            "dashboards", "1.0.0 1.0.1");
    private static final String DIGEST = "sha256:" + "a".repeat(64);

    private final HttpServer server;

    RenovateCharts() {
        Mapping.Builder entries = Mapping.builder();
        CHARTS.forEach((chart, versions) -> entries.put(
                chart,
                Stream.of(versions.split(" "))
                        .map(version -> Mapping.of(
                                "version", version, "created", "2025-01-01T00:00:00Z", "urls", List.of(chart + ".tgz")))
                        .toList()));
        Mapping manifest = Mapping.of(
                "schemaVersion",
                2,
                "mediaType",
                "application/vnd.oci.image.manifest.v1+json",
                "config",
                Mapping.of("mediaType", "application/vnd.cncf.helm.config.v1+json", "digest", DIGEST));
        Map<String, Mapping> pages = Map.of(
                "/index.yaml",
                Mapping.of("apiVersion", "v1", "entries", entries.build()),
                "/v2/",
                Mapping.EMPTY,
                "/v2/charts/web/tags/list",
                Mapping.of("tags", List.of("1.0.0", "1.4.0", "latest")),
                "/v2/charts/web/manifests/1.0.0",
                manifest,
                "/v2/charts/web/manifests/1.4.0",
                manifest);
        try {
            server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", exchange -> {
            Mapping page = pages.get(exchange.getRequestURI().getPath());
            byte[] body = exchange.getRequestMethod().equals("HEAD")
                    ? new byte[0]
                    : Json.write(page == null ? Mapping.EMPTY : page).getBytes(StandardCharsets.UTF_8);
            exchange.getResponseHeaders().set("Docker-Content-Digest", DIGEST);
            exchange.sendResponseHeaders(page == null ? 404 : 200, body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** A component's field that takes the chart from the Helm repository. */
    String mirror(String chart) {
        return "chart: {repoURL: '" + url() + "', name: " + chart + "}";
    }

    /** A component's field for the registry's one chart. */
    String oci() {
        return "chart: {repoURL: '" + url().replace("http:", "oci:") + "/charts', name: web}";
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
