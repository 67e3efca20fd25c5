package dev.swell.webhook;

import static dev.swell.testing.Await.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.io.yaml.Json;
import dev.swell.testing.Text;
import dev.swell.testing.Trust;
import dev.swell.webhook.tls.CertificateSecret;
import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLSocket;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * {@code swell webhook} from the packaged build, or from {@code $SWELL}: Quarkus starts it, and SIGTERM stops it. The
 * golden files hold a denial and the released series; {@code -Dswell.record=true} writes them anew.
 */
class PackagedWebhookIT {
    private static final Path GOLDEN = Path.of("src/test/golden/webhook");
    private static final String SWELL = System.getenv().getOrDefault("SWELL", "./swell");

    @TempDir
    Path folder;

    private final FakeCluster cluster = new FakeCluster();
    private Process webhook;
    private int port;

    @AfterEach
    void stop() {
        if (webhook != null) {
            webhook.destroyForcibly();
        }
        cluster.close();
    }

    @Test
    void issuesItsCertificateDeniesCountsAndStops() throws Exception {
        Sample running = Sample.of("a", "op").chart("op", "1.1.0").synced();
        cluster.put(running);
        start();

        String denial = https().contentType("application/json")
                .body(Sample.review(running, running.version("1.3.0"), false))
                .post("/validate")
                .then()
                .statusCode(200)
                .extract()
                .asString();
        List<String> metrics = https().get("/metrics")
                .asString()
                .lines()
                .map(line -> line.replaceFirst(
                        "^([^#]*(_bucket\\{le=\"[0-9.]+\"}|_sum|_timestamp_seconds)) [0-9.]+$", "$1 N"))
                .toList();
        if (Boolean.getBoolean("swell.record")) {
            Text.write(GOLDEN.resolve("denial.json"), denial + "\n");
            Text.write(GOLDEN.resolve("metrics.txt"), String.join("\n", metrics) + "\n");
        }
        assertThat(denial).isEqualTo(Text.read(GOLDEN.resolve("denial.json")).strip());
        assertThat(metrics)
                .containsAll(Text.read(GOLDEN.resolve("metrics.txt")).lines().toList());

        String authority = CertificateSecret.decoded(cluster.objects
                .get("/api/v1/namespaces/swell-system/secrets/swell-webhook-tls")
                .at("data", "ca.crt"));
        try (SSLSocket socket =
                (SSLSocket) Trust.in(authority).getSocketFactory().createSocket("127.0.0.1", port)) {
            assertThat(socket.getSession().getPeerPrincipal().getName()).isEqualTo("CN=swell-webhook");
        }

        webhook.destroy();
        assertThat(webhook.waitFor(1, TimeUnit.MINUTES)).isTrue();
        assertThat(log())
                .map(line -> Json.read(line, "the log").get("event").text())
                .contains("synced", "certificate-loaded", "denied")
                .endsWith("stopping");
    }

    private void start() throws IOException {
        ProcessBuilder command = new ProcessBuilder(
                        SWELL, "webhook", "--address=127.0.0.1", "--port=0", "--catalog=" + Sample.TOYS.getParent())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile());
        Path kubeconfig = Text.write(folder.resolve("kubeconfig"), cluster.kubeconfig());
        command.environment().put("KUBECONFIG", kubeconfig.toString());
        webhook = command.start();
        await(() -> assertThat(log()).anyMatch(line -> line.contains("\"listening\"")));
        port = log().stream()
                .filter(line -> line.contains("\"listening\""))
                .mapToInt(line ->
                        Integer.parseInt(Json.read(line, "the log").get("port").text()))
                .findFirst()
                .orElseThrow();
        await("it is ready", () -> https().get("/readyz").statusCode() == 200);
        await("it watches", () -> https().get("/metrics").asString().contains("cache_current 1\n"));
    }

    private List<String> log() {
        return Text.read(folder.resolve("log")).lines().toList();
    }

    private RequestSpecification https() {
        return RestAssured.given().relaxedHTTPSValidation().baseUri("https://127.0.0.1:" + port);
    }
}
