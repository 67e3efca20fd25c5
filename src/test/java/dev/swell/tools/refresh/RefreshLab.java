package dev.swell.tools.refresh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Repo;
import dev.swell.Specs;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.lab.Lab;
import dev.swell.testing.Await;
import dev.swell.testing.Output;
import dev.swell.tools.render.RenderBench;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code catalog refresh} with the real Helm and a real OCI registry on loopback. It needs no cluster. */
class RefreshLab {
    private static String deployment(String label) {
        return "{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {selector: {matchLabels: {app: "
                + label + "}}}}";
    }

    @Test
    void aComponentIsLearntFromItsAddressAndSampleValues(@TempDir Path dir) {
        RenderBench bench = new RenderBench(dir);
        String crd = "{{ required \"set a token\" .Values.token | trunc 0 }}\n" + RenderBench.crd("Widget", "v1");
        bench.chart("op", "1.0.0", "templates/a.yaml", crd, "templates/b.yaml", deployment("a"));
        bench.chart("op", "1.2.0", "templates/a.yaml", crd, "templates/b.yaml", deployment("b"));
        bench.repo().file("index.yaml", "entries: {op: [{version: 1.2.0}, {version: 1.1.0}, {version: 1.0.0}]}");
        Function<String, Output> refresh = fields -> {
            bench.repo()
                    .file(
                            "catalog/op.yaml",
                            "{apiVersion: swell.dev/v1alpha1, kind: Component, metadata: {name: op}, spec: {chart: {repoURL: '%s', name: op}, %s}}"
                                    .formatted(RenderBench.CHARTS, fields));
            return bench.swell("catalog refresh index.yaml --catalog catalog --render --offline --charts "
                    + dir.resolve("charts"));
        };
        assertThat(refresh.apply("").err()).contains("2 releases from 1.0.0 to 1.2.0", "sampleValues", "set a token");
        Output learnt = refresh.apply("sampleValues: {token: x}");
        assertThat(learnt.err()).contains("passed over 1.1.0", "opened 2 of 3 releases");
        assertThat(learnt.orThrow()).contains("Widget", "spec.selector of the Deployment a");
    }

    @Test
    void newReleasesOfARegistryAreOpenedAndThenJudged(@TempDir Path dir) throws IOException {
        RenderBench bench = new RenderBench(dir);
        String host;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            host = "127.0.0.1:" + free.getLocalPort();
        }
        Path settings = Specs.file(
                dir.resolve("registry.yaml"),
                "{version: 0.1, storage: {filesystem: {rootdirectory: '%s'}}, http: {addr: '%s'}}"
                        .formatted(dir.resolve("registry"), host));
        bench.repo()
                .file(
                        "catalog/op.yaml",
                        """
                apiVersion: swell.dev/v1alpha1
                kind: Component
                metadata: {name: op}
                spec:
                  chart: {repoURL: "oci://%s/charts", name: op}
                  version: 1.0.0
                  releases: [{from: 1.0.0, latest: 1.0.0}]
                  provides: [{api: acme.example/v1, kinds: [Widget, Relic]}]
                """
                                .formatted(host));
        bench.repo().file("own/a.yaml", "{apiVersion: acme.example/v1, kind: Widget, metadata: {name: a}}");
        Function<String, Path> spec = version -> Specs.write(
                bench.repo().root(),
                "edition: 2\ncatalogs: [catalog]\ncomponents: {op: " + version + ", own: {path: own}}");
        spec.apply("1.0.0");
        String rendered = bench.swell("generate .").orThrow();
        String relic = RenderBench.crd("Relic", "v1");
        Process registry = new ProcessBuilder("docker-registry", "serve", settings.toString())
                .redirectErrorStream(true)
                .redirectOutput(dir.resolve("registry.log").toFile())
                .start();
        try {
            Map.of(
                            "1.0.0", List.of(RenderBench.crd("Widget", "v1"), relic, deployment("a")),
                            "1.1.0", List.of(RenderBench.crd("Widget", "v1", "v2"), relic, deployment("a")),
                            "1.2.0", List.of("{{ fail \"set a token\" }}"),
                            "2.0.0", List.of(RenderBench.crd("Widget", "v2"), deployment("b"), Repo.ISSUER))
                    .forEach((version, objects) -> {
                        Path chart = bench.chart("op", version, "templates/a.yaml", String.join("\n---\n", objects));
                        bench.run(Lab.tool("helm"), "package", chart.toString(), "-d", dir.toString())
                                .orThrow();
                        Await.await(() -> bench.run(
                                        Lab.tool("helm"),
                                        "push",
                                        dir.resolve("op-" + version + ".tgz").toString(),
                                        "oci://" + host + "/charts",
                                        "--plain-http")
                                .orThrow());
                    });
            Output refresh = bench.swell("catalog refresh op --render --catalog catalog --out catalog/refreshed.yaml");
            assertThat(refresh.err()).contains("op: 3 new, up to 2.0.0", "breaks of 1.2.0 are unknown", "set a token");
        } finally {
            registry.destroy();
        }
        Node learnt = Yaml.parse(bench.repo().text("catalog/refreshed.yaml")).get("spec");
        assertThat(learnt.get("provides").items())
                .map(fact -> fact.get("api").text() + " " + fact.get("versions").text() + " "
                        + fact.get("inactive").isSet())
                .containsExactly("acme.example/v1 >=2.0.0 true", "acme.example/v2 >=1.1.0 false");
        assertThat(learnt.get("upgrade").items())
                .map(fact -> fact.get("at").text() + " " + fact.get("change").text())
                .satisfiesExactly(
                        change -> assertThat(change).contains("2.0.0", "CRD of Relic"),
                        change -> assertThat(change).contains("2.0.0", "no longer serve acme.example/v1"),
                        change -> assertThat(change).contains("2.0.0", "ClusterIssuer"),
                        change -> assertThat(change).contains("2.0.0", "spec.selector"));
        assertThat(bench.swell("generate .").orThrow()).isEqualTo(rendered);
        spec.apply("2.0.0");
        assertThat(bench.swell("check .").out()).contains("error[missing-api]", "no longer serves");
    }
}
