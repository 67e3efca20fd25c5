package dev.swell.webhook;

import static dev.swell.testing.Await.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.lab.Lab;
import dev.swell.lab.Webhook;
import dev.swell.testing.Text;
import dev.swell.webhook.tls.IssuedCertificate;
import io.restassured.RestAssured;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The scenarios, and some of {@link UpgradeSafetyTest}'s sequences, through a real API server that shows a certificate. */
class LoopholesLab extends LoopholeScenarios {
    @RegisterExtension
    static final Lab lab = Lab.withApiServer();

    private static final List<ModelChart> CHARTS = Stream.of(1, 2, 3, 4)
            .map(seed -> ModelChart.random("model" + seed, new Random(seed * 7919L)))
            .toList();

    private static Webhook webhook;
    private static Client client;
    private static Path clientCa;

    @BeforeAll
    static void install() {
        Path catalog = lab.folder().resolve("webhook/catalog");
        Text.write(catalog.resolve("toys.yaml"), Text.read(Sample.TOYS));
        CHARTS.forEach(chart -> Text.write(catalog.resolve(chart.name() + ".yaml"), chart.catalogFile()));
        clientCa = Text.write(
                lab.folder().resolve("webhook/clients.crt"),
                Text.read(lab.folder().resolve("tls.crt")));
        webhook = Webhook.install(lab, 1, "--client-ca=" + clientCa);
        client = new Client(lab, webhook);
    }

    @Override
    GuardedCluster cluster() {
        return new LabCluster(client);
    }

    @Test
    void randomSequencesGetTheVerdictsThatTheyGetInMemory() {
        for (ModelChart chart : CHARTS) {
            long seed = chart.name().hashCode();
            List<String> inMemory = new RandomOperator(
                            new InMemoryCluster(ModelChart.catalog(List.of(chart))), chart, new Random(seed))
                    .run(14);
            assertThat(new RandomOperator(cluster(), chart, new Random(seed)).run(14))
                    .isEqualTo(inMemory);
        }
    }

    @Test
    void theCommandAtTheEndOfADenialLetsADeletionThrough() {
        String ns = client.namespace("pasted");
        Sample db = Sample.of(ns, "db")
                .marked("swell.dev/allow", "order: it's \\ \"fine\"")
                .synced();
        client.admits(db, Sample.of(ns, "web").needs("db"));
        lab.run("bash", "-c", client.deniesDeleting(db).replaceFirst("(?s).*first run: ", ""))
                .orThrow();
        client.delete(db).orThrow();
    }

    @Test
    void onlyAClientOfTheCaIsAnswered() {
        Sample probe = Sample.of("default", "probe");
        RestAssured.given()
                .relaxedHTTPSValidation()
                .body(Sample.review(null, probe, false))
                .post("https://127.0.0.1:"
                        + lab.forward(webhook.replicas().get(0).port()) + "/validate")
                .then()
                .statusCode(403);

        String trusted = Text.read(clientCa);
        Text.write(
                clientCa,
                IssuedCertificate.create(Set.of("a"), Instant.now(), Duration.ofDays(1))
                        .authority());
        webhook.stop();
        webhook.join(webhook.launch(Map.of()));
        assertThat(client.dryRun(probe).message()).contains("failed calling webhook");
        Text.write(clientCa, trusted);
        await(() -> assertThat(client.dryRun(probe).code()).isLessThan(300));
    }
}
