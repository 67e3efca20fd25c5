package dev.swell.webhook;

import static dev.swell.testing.Await.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.argocd.SwellMetadata;
import dev.swell.lab.Lab;
import dev.swell.lab.Webhook;
import dev.swell.testing.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The webhook when its watch, its API server or it itself is not well, and under an admin's switches. */
class OutagesLab {
    @RegisterExtension
    static final Lab lab = Lab.withApiServer();

    private static final String CACHED = "swell_webhook_cache_applications";

    private static Webhook webhook;
    private static Client client;

    @BeforeAll
    static void install() {
        webhook = Webhook.install(lab, 0);
        client = new Client(lab, webhook);
        Text.write(webhook.catalog().resolve("toys.yaml"), Text.read(Sample.TOYS));
    }

    @AfterEach
    void stop() {
        webhook.stop();
    }

    @Test
    void isNotReadyUntilSyncedAndChecksLiveWhatAStalledWatchHides() throws IOException {
        Path route = Text.write(lab.folder().resolve("to-api-server"), "");
        lab.start(
                "proxy", Map.of(), "python3", Path.of(".ci/lab/service.py").toAbsolutePath(), "127.0.0.1", 7443, route);
        Webhook.Replica replica =
                webhook.launch(Map.of("KUBECONFIG", webhook.kubeconfig(7443).toString()));
        await("it has tried", () -> replica.log().contains("watch-failed"));
        assertThat(replica.get("/healthz")).isEqualTo("ok\n");
        assertThat(replica.get("/readyz")).contains("not been read");
        Text.write(route, "6443");
        webhook.join(replica);
        webhook.awaitCalled();
        String ns = client.namespace("stalled");
        client.settle();
        double cached = replica.metric(CACHED);

        Path stalled = Text.write(route.resolveSibling("to-api-server.stalled"), "");
        client.admits(Sample.of(ns, "db").synced(), Sample.of(ns, "op").chart("op", "1.2.0"));
        client.admits(Sample.of(ns, "web").needs("db"));
        client.admits(Sample.of(ns, "user").chart("user", "1.0.0").rendered());
        assertThat(replica.metric(CACHED)).isEqualTo(cached);
        Files.delete(stalled);
        client.deniesDeleting(Sample.of(ns, "db"));
    }

    @Test
    void bothReplicasRecoverFromARestartOfTheApiServer() {
        Webhook.Replica first = webhook.launch(Map.of());
        webhook.start();
        webhook.join(first);
        String ns = client.namespace("restart");
        Sample db = Sample.of(ns, "db").synced();
        client.admits(db);
        lab.stopApiServer();
        await("both notice", () -> webhook.metric("swell_webhook_cache_current") == 0);
        assertThat(webhook.replicas()).allMatch(Webhook.Replica::ready);
        lab.startApiServer();
        webhook.awaitCalled();
        client.admits(Sample.of(ns, "web").needs("db"));
        client.deniesDeleting(db);
        await("both watch again", () -> webhook.metric("swell_webhook_cache_current") == 2);
    }

    @Test
    void startsFromAListWithALargeApplication() {
        webhook.start();
        Sample large = Sample.of(client.namespace("large"), "db").values("{text: " + "x".repeat(200 << 10) + "}");
        client.admits(large);
        webhook.stop();

        Webhook.Replica replica = webhook.start();

        assertThat(replica.metric(CACHED))
                .isEqualTo(lab.hub().list("Application").size());
        assertThat(replica.log()).doesNotContain("watch-failed");
        client.delete(large).orThrow();
    }

    @Test
    void whileItIsDownOnlyWhatItWouldJudgeIsHeldUp() {
        webhook.start();
        String ns = client.namespace("down");
        Sample held = Sample.of(ns, "held").needs("").with("{metadata: {finalizers: [a.example/x]}}");
        Sample leaving = Sample.of(ns, "leaving").with("{metadata: {finalizers: [a.example/x]}}");
        client.admits(held, leaving);
        client.delete(leaving).orThrow();
        webhook.stop();

        client.admits(held.synced(), held.with("{operation: {sync: {}}}"), held.with("{metadata: {finalizers: null}}"));
        client.admits(held.marked("argocd.argoproj.io/refresh", "hard"), leaving.version("v2"));
        client.admits(Sample.of(ns, "leaving"));
        assertThat(lab.hub().has("Application", leaving.id())).isFalse();
        for (Sample judged :
                new Sample[] {held.version("v2"), held.needs("x"), held.marked(SwellMetadata.SYNC_WAVE, "3")}) {
            assertThat(client.apply(judged).message()).contains("failed calling webhook");
        }
        assertThat(client.delete(held).message()).contains("failed calling webhook");
        String controller = "--as=system:serviceaccount:kube-system:namespace-controller";
        lab.run("kubectl", controller, "-n", ns, "delete", "application", "held", "--wait=false")
                .orThrow();
    }

    @Test
    void warnModeAndWaiversSwitchedOff() {
        Sample waived =
                Sample.of(client.namespace("switches"), "web").needs("db").marked(SwellMetadata.ALLOW, "not-ready: x");
        webhook.start("--no-waivers");
        client.denies(waived, "not-ready");
        webhook.stop();
        webhook.start("--mode=warn", "--no-waivers");
        assertThat(client.admits(waived)).anyMatch(warning -> warning.contains("(denied if enforcing)"));
        assertThat(webhook.metric("swell_webhook_verdicts_total{rule=\"not-ready\",verdict=\"would-deny\"}"))
                .isEqualTo(1);
    }
}
