package dev.swell.live;

import dev.swell.argocd.Application;
import dev.swell.argocd.Destination;
import dev.swell.argocd.SwellMetadata;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.io.ByteArrayInputStream;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Whether the webhook is registered, trusted and answering. */
record WebhookChecks(ClusterApi hub, String namespace, Instant now) {
    private static final String NAME = "applications.swell.dev";

    private Optional<Node> registration() {
        return hub
                .get("/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations")
                .get("items")
                .items()
                .stream()
                .flatMap(configuration -> configuration.get("webhooks").items().stream())
                .filter(webhook -> webhook.get("name").text().equals(NAME))
                .findFirst();
    }

    /** A dry run that draws a warning from Swell shows the whole way: the Service, the serving certificate and a replica. */
    Diagnosis answers() {
        if (registration().isEmpty()) {
            return Diagnosis.warning(
                    "webhook",
                    "the webhook is not installed, so nothing in the cluster judges an upgrade path",
                    "apply Swell's manifests/webhook");
        }
        ClusterApi.Trial trial = hub.dryRun(
                ClusterApi.applicationsPath(namespace),
                Mapping.of(
                        "apiVersion",
                        Application.API_VERSION,
                        "kind",
                        "Application",
                        "metadata",
                        Mapping.of(
                                "generateName",
                                "swell-doctor-",
                                "annotations",
                                Mapping.of(SwellMetadata.DEPENDS_ON, "swell-doctor-absent")),
                        "spec",
                        Mapping.of(
                                "project",
                                "default",
                                "destination",
                                Mapping.of("server", Destination.IN_CLUSTER_SERVER))));
        String fix = "look at the webhook's pods and their logs; the runbook has the way around it";
        if (trial.failure().contains(NAME)) {
            return Diagnosis.failed(
                    "webhook", "the webhook does not answer, so no Application can change: " + trial.failure(), fix);
        } else if (!trial.failure().isEmpty()) {
            return new Diagnosis(
                    "webhook", Diagnosis.Result.UNKNOWN, "something else refused the dry run: " + trial.failure(), "");
        }
        return trial.warned()
                ? Diagnosis.ok("webhook", "the webhook answers")
                : Diagnosis.failed(
                        "webhook", "the webhook is registered, but did not judge a dry run in " + namespace, fix);
    }

    List<Diagnosis> certificate() {
        return registration()
                .map(webhook ->
                        certificate(webhook.at("clientConfig", "caBundle").text()))
                .stream()
                .toList();
    }

    private Diagnosis certificate(String bundle) {
        String check = "webhook-certificate";
        String fix =
                "the webhook renews its own, so see that it runs and may patch its configuration; renew one that you supply";
        X509Certificate newest = newest(bundle);
        if (newest == null) {
            return Diagnosis.failed(check, "the webhook's configuration has no certificate in its caBundle", fix);
        }
        Instant end = newest.getNotAfter().toInstant();
        Duration life = Duration.between(newest.getNotBefore().toInstant(), end);
        if (end.isBefore(now)) {
            return Diagnosis.failed(check, "the webhook's CA expired at " + end, fix);
        }
        return end.minus(life.dividedBy(10)).isBefore(now)
                ? Diagnosis.warning(check, "the webhook's CA expires at " + end, fix)
                : Diagnosis.ok(check, "the webhook's CA is valid until " + end);
    }

    private static @Nullable X509Certificate newest(String bundle) {
        try {
            return CertificateFactory.getInstance("X.509")
                    .generateCertificates(
                            new ByteArrayInputStream(Base64.getDecoder().decode(bundle)))
                    .stream()
                    .map(X509Certificate.class::cast)
                    .max(Comparator.comparing(X509Certificate::getNotAfter))
                    .orElse(null);
        } catch (CertificateException | IllegalArgumentException unreadable) {
            return null;
        }
    }
}
