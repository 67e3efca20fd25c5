package dev.swell.webhook;

import static dev.swell.testing.Await.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.io.yaml.Node;
import dev.swell.lab.Kube;
import dev.swell.lab.Lab;
import dev.swell.lab.Webhook;
import dev.swell.testing.Await;
import dev.swell.testing.Output;
import dev.swell.testing.Text;
import dev.swell.testing.Trust;
import dev.swell.webhook.tls.CertificateSecret;
import dev.swell.webhook.tls.PemKeyPair;
import java.io.IOException;
import java.nio.file.Path;
import java.security.cert.Certificate;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.net.ssl.SSLSocket;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Certificates and replicas are replaced while the API server keeps calling. */
class CertificatesLab {
    @RegisterExtension
    static final Lab lab = Lab.withApiServer();

    private static final Sample PROBE = Sample.of("default", "probe").needs("absent");

    private static Webhook webhook;
    private static Client client;

    @BeforeAll
    static void install() {
        webhook = Webhook.install(lab, 0);
        client = new Client(lab, webhook);
    }

    @AfterEach
    void stop() {
        webhook.stop();
        lab.hub().delete("Secret", Webhook.SECRET);
    }

    @Test
    void twoReplicasRotateTheirCaAndAreReplacedWithNoFailedRequest() {
        String[] options = {"--tls-validity=80s", "--shutdown-delay=2s"};
        List<Webhook.Replica> pair = List.of(webhook.launch(Map.of(), options), webhook.launch(Map.of(), options));
        pair.forEach(webhook::join);
        webhook.awaitCalled();
        Certificate authority = Trust.certificates(bundle()).get(0);
        Certificate first = served(pair.get(0), bundle());
        assertThat(served(pair.get(1), bundle())).isEqualTo(first);

        List<Kube.Answer> answers = new CopyOnWriteArrayList<>();
        AtomicBoolean calling = new AtomicBoolean(true);
        CompletableFuture<Void> caller = CompletableFuture.runAsync(
                () -> {
                    while (calling.get()) {
                        answers.add(client.dryRun(PROBE));
                        // The API server keeps its connections, so new handshakes are tried beside it.
                        served(pair.get(1), bundle());
                        Await.sleep(Duration.ofMillis(100));
                    }
                },
                work -> new Thread(work).start());
        try {
            await("the first CA is dropped", () -> !Trust.certificates(bundle()).contains(authority));
            assertThat(pair).allMatch(replica -> !served(replica, bundle()).equals(first));
            webhook.start(options);
            webhook.stop(pair.get(0));
            int sofar = answers.size();
            await("more calls", () -> caller.isDone() || answers.size() > sofar + 5);
        } finally {
            calling.set(false);
        }
        caller.join();
        assertThat(answers)
                .hasSizeGreaterThan(20)
                .allMatch(answer ->
                        answer.ok() && answer.warnings().stream().anyMatch(warning -> warning.contains("not-ready")));
        assertThat(pair.get(0).log()).contains("\"stopping\"");
        assertThat(webhook.log()).doesNotContain("certificate-failed");

        patchBundle("");
        await("the bundle is put back", () -> !bundle().isEmpty());
        webhook.awaitCalled();
    }

    @Test
    void suppliedCertificatesOfEveryKindAreReloaded() {
        Path folder = Text.write(lab.folder().resolve("supplied/.empty"), "").getParent();
        Path certificate = folder.resolve("tls.crt");
        Path key = folder.resolve("tls.key");
        List<String> kinds = List.of(
                "genrsa -traditional 2048",
                "genrsa 2048",
                "ecparam -genkey -name prime256v1",
                "genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-384");
        List<PemKeyPair> identities =
                kinds.stream().map(kind -> selfSigned(kind, folder)).toList();
        assertThat(identities)
                .map(identity ->
                        identity.key().lines().findFirst().orElseThrow().replace("-", ""))
                .containsExactly(
                        "BEGIN RSA PRIVATE KEY", "BEGIN PRIVATE KEY", "BEGIN EC PARAMETERS", "BEGIN PRIVATE KEY");
        String all =
                String.join("", identities.stream().map(PemKeyPair::certificate).toList());
        patchBundle(all);
        String[] options = {"--tls-cert=" + certificate, "--tls-key=" + key};

        Text.write(certificate, identities.get(0).certificate());
        Text.write(key, identities.get(1).key());
        Webhook.Replica mismatched = webhook.launch(Map.of(), options);
        assertThat(mismatched.process().onExit().join().exitValue()).isEqualTo(2);
        assertThat(mismatched.log()).contains("tls.key: the key does not go with the certificate");

        Text.write(key, identities.get(0).key());
        Webhook.Replica replica = webhook.start(options);
        Certificate before = served(replica, all);
        for (PemKeyPair next : identities.subList(1, identities.size())) {
            int logged = replica.log().length();
            Text.write(certificate, next.certificate());
            await(
                    "half a pair is refused",
                    () -> replica.log().substring(logged).contains("certificate-failed"));
            assertThat(served(replica, all)).isEqualTo(before);
            Text.write(key, next.key());
            before = Trust.certificates(next.certificate()).get(0);
            Certificate wanted = before;
            await("the new pair is served", () -> served(replica, all).equals(wanted));
            client.dryRun(PROBE).orThrow();
        }
        assertThat(bundle()).isEqualTo(all);
        assertThat(lab.hub().has("Secret", Webhook.SECRET)).isFalse();
    }

    private static PemKeyPair selfSigned(String kind, Path folder) {
        String key = openssl(kind);
        Path file = Text.write(folder.resolve("new.key"), key);
        return new PemKeyPair(
                openssl("req -x509 -days 1 -key " + file + " -subj /CN=" + Math.abs(kind.hashCode())
                        + " -addext subjectAltName=DNS:swell-webhook.swell-system.svc"),
                key);
    }

    private static String openssl(String arguments) {
        return Output.of(new ProcessBuilder(("openssl " + arguments).split(" ")))
                .orThrow();
    }

    private static Certificate served(Webhook.Replica replica, String trusted) {
        try (SSLSocket socket = (SSLSocket)
                Trust.in(trusted).getSocketFactory().createSocket("127.0.0.1", lab.forward(replica.port()))) {
            socket.startHandshake();
            return socket.getSession().getPeerCertificates()[0];
        } catch (IOException e) {
            throw new AssertionError(replica.name() + " serves nothing that is trusted", e);
        }
    }

    private static String bundle() {
        return CertificateSecret.decoded(Node.of(lab.hub()
                .get("ValidatingWebhookConfiguration", Webhook.CONFIGURATION)
                .at("/webhooks/0/clientConfig/caBundle")
                .asText()));
    }

    private static void patchBundle(String pem) {
        lab.hub()
                .request(
                        "PATCH",
                        "/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations/swell",
                        "application/json-patch+json",
                        "[{\"op\": \"add\", \"path\": \"/webhooks/0/clientConfig/caBundle\", \"value\": \"%s\"}]"
                                .formatted(CertificateSecret.encoded(pem)))
                .orThrow();
    }
}
