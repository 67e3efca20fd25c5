package dev.swell.webhook.tls;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Yaml;
import dev.swell.testing.Trust;
import dev.swell.webhook.FakeCluster;
import dev.swell.webhook.telemetry.JsonLog;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Two replicas on a clock that the test moves. */
class ManagedCertificatesTest {
    private static final String CONFIGURATION =
            "/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations/swell";
    private static final String SECRET = "/api/v1/namespaces/swell-system/secrets/tls";

    private final FakeCluster cluster = new FakeCluster();
    private final List<ManagedCertificates> replicas = List.of(replica(), replica());
    private final PemKeyPair[] served = new PemKeyPair[2];
    private final Set<PemKeyPair> seen = new HashSet<>();

    /** Certificates from 2050 on write their dates differently. */
    private Instant now = Instant.parse("2049-12-31T23:00:00Z");

    @BeforeEach
    void register() {
        register("service: {name: hook, namespace: elsewhere}");
    }

    @AfterEach
    void close() {
        cluster.close();
    }

    @Test
    void whateverEitherServesIsTrustedAndValidThroughEveryRotation() throws IOException {
        run(150);
        assertThat(seen).hasSizeBetween(5, 6).allMatch(identity -> identity.covers(Set.of("hook.elsewhere.svc")));
        assertThat(Trust.certificates(bundle())).hasSizeLessThanOrEqualTo(2);
    }

    @Test
    void deletingTheSecretRotatesAndEndsTrustInTheOldKey() throws IOException {
        run(2);
        PemKeyPair old = served[0];
        cluster.objects.remove(SECRET);
        run(10);
        assertThat(served[0]).isEqualTo(served[1]).isNotEqualTo(old);
        assertThat(Trust.signed(bundle(), old.certificate())).isFalse();
    }

    @Test
    void aDamagedOrExpiredSecretIsReplaced() throws IOException {
        cluster.store(SECRET, Mapping.of("data", Mapping.of("ca.crt", "eA==", "tls.crt", "eA==", "tls.key", "!")));
        run(2);
        now = now.plus(Duration.ofDays(9));
        served[1] = null;
        run(2);
        assertThat(seen).hasSize(2);
    }

    @Test
    void followsAConfigurationThatIsReplaced() throws IOException {
        run(2);
        register("url: 'https://[::1]:8443/validate'");
        run(3);
        assertThat(served[0].covers(Set.of("0:0:0:0:0:0:0:1"))).isTrue();
        register("url: 'https://[::1]:8443/validate'");
        run(1);
        assertThat(seen).hasSize(2);
    }

    private void run(int minutes) throws IOException {
        for (int poll = 0; poll < 2 * minutes; poll++) {
            now = now.plusSeconds(30);
            served[poll % 2] = replicas.get(poll % 2).poll().orElseThrow();
            seen.add(served[poll % 2]);
            for (PemKeyPair identity : served) {
                assertThat(identity == null
                                || (Trust.signed(bundle(), identity.certificate()) && now.isBefore(identity.expiry())))
                        .as("trusted and valid at " + now)
                        .isTrue();
            }
        }
    }

    private ManagedCertificates replica() {
        return new ManagedCertificates(
                new TlsSettings.Managed("tls", "swell", Duration.ofHours(1)),
                cluster.api,
                cluster.vertx,
                () -> now,
                new JsonLog(new PrintStream(OutputStream.nullOutputStream())));
    }

    private void register(String target) {
        cluster.store(
                CONFIGURATION,
                Yaml.parse("{webhooks: [{clientConfig: {" + target + "}}]}").asMapping());
    }

    private String bundle() {
        return CertificateSecret.decoded(cluster.objects
                .get(CONFIGURATION)
                .get("webhooks")
                .items()
                .get(0)
                .at("clientConfig", "caBundle"));
    }
}
