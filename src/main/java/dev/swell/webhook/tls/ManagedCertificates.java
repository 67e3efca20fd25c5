package dev.swell.webhook.tls;

import dev.swell.argocd.SwellMetadata;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.live.kube.ApiClient;
import dev.swell.live.kube.Deadline;
import dev.swell.webhook.telemetry.JsonLog;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The webhook's own certificate, shared through a Secret. A rotation takes three steps with a pause between them, so
 * the API server trusts whatever any replica serves: trust the next CA, serve the next certificate, drop the old CA.
 * There is no leader. Any replica may take a step, and the resource version lets only one succeed.
 */
public final class ManagedCertificates implements CertificateSource {
    private final TlsSettings.Managed settings;
    private final ApiClient api;
    private final Vertx vertx;
    private final InstantSource clock;
    private final JsonLog log;
    private final String secrets;
    private final String secretName;
    private final String service;
    private @Nullable CertificateSecret published;
    private Instant publishedAt = Instant.MAX;
    private boolean unregistered;

    public ManagedCertificates(
            TlsSettings.Managed settings, ApiClient api, Vertx vertx, InstantSource clock, JsonLog log) {
        this.settings = settings;
        this.api = api;
        this.vertx = vertx;
        this.clock = clock;
        this.log = log;
        int slash = settings.secret().indexOf('/');
        String namespace = slash < 0 ? api.namespace() : settings.secret().substring(0, slash);
        this.secrets = "/api/v1/namespaces/" + namespace + "/secrets";
        this.secretName = settings.secret().substring(slash + 1);
        this.service = "swell-webhook." + namespace + ".svc";
    }

    @Override
    public Duration interval() {
        return Collections.min(List.of(Duration.ofSeconds(5), pause().dividedBy(4)));
    }

    @Override
    public Optional<PemKeyPair> poll() throws IOException {
        // In this order, a bundle made from an old Secret fails on the configuration's resource version.
        Node configuration = api.get(configurationPath(), Deadline.standard());
        Node secret = api.get(secrets + "/" + secretName, Deadline.standard());
        CertificateSecret stored = CertificateSecret.read(secret.get("data"));
        CertificateSecret wanted = wanted(stored, configuration);
        if (!wanted.equals(stored) && !store(secret, wanted)) {
            return Optional.empty();
        }
        boolean trusted = trusts(configuration, wanted);
        if (!trusted && !publish(configuration, wanted)) {
            return Optional.empty();
        }
        if (!trusted || !wanted.equals(published)) {
            published = wanted;
            publishedAt = clock.instant();
        }
        if (!configuration.isSet() && !unregistered) {
            log.warn(
                    "not-registered",
                    "cause",
                    "no ValidatingWebhookConfiguration is named " + settings.configuration());
        }
        unregistered = !configuration.isSet();
        return Optional.of(wanted.current().identity());
    }

    /** Long enough for every API server and every replica to have seen a step. */
    private Duration pause() {
        return Collections.min(
                List.of(Duration.ofMinutes(2), settings.validity().dividedBy(8)));
    }

    private CertificateSecret wanted(@Nullable CertificateSecret stored, Node configuration) {
        Set<String> hosts = hosts(configuration);
        Instant now = clock.instant();
        if (stored == null || !(stored.equals(published) ? unexpired(stored.current()) : usable(stored.current()))) {
            IssuedCertificate fresh = IssuedCertificate.create(hosts, now, settings.validity());
            if (published != null && unexpired(published.current())) {
                return new CertificateSecret(published.current(), fresh, published.previous());
            }
            // Another replica may still be serving under what is trusted now.
            Node first =
                    configuration.get("webhooks").items().stream().findFirst().orElse(Node.ABSENT);
            return new CertificateSecret(fresh, null, CertificateSecret.decoded(first.at("clientConfig", "caBundle")));
        }
        IssuedCertificate current = stored.current();
        IssuedCertificate next = stored.next();
        boolean seenByAll =
                stored.equals(published) && trusts(configuration, stored) && !now.isBefore(publishedAt.plus(pause()));
        if (next != null && usable(next) && next.identity().covers(hosts)) {
            // A certificate for the wrong host serves nobody, so there is no reason to wait.
            boolean due = seenByAll || !current.identity().covers(hosts);
            return due ? new CertificateSecret(next, null, current.authority()) : stored;
        }
        Instant renewal = current.identity().expiry().minus(settings.validity().dividedBy(2));
        if (next != null || now.isAfter(renewal) || !current.identity().covers(hosts)) {
            return new CertificateSecret(
                    current, IssuedCertificate.create(hosts, now, settings.validity()), stored.previous());
        }
        return seenByAll ? new CertificateSecret(current, null, "") : stored;
    }

    private boolean unexpired(IssuedCertificate issued) {
        return clock.instant().isBefore(issued.identity().expiry());
    }

    private boolean usable(IssuedCertificate issued) {
        return unexpired(issued) && issued.identity().fault(vertx).isEmpty();
    }

    /** The names by which the API server calls, and loopback for a port-forward. */
    private Set<String> hosts(Node configuration) {
        Set<String> hosts = new TreeSet<>(Set.of(service, "localhost", "127.0.0.1"));
        for (Node webhook : configuration.get("webhooks").items()) {
            Node target = webhook.at("clientConfig", "service");
            String host = target.isSet()
                    ? target.get("name").text() + "." + target.get("namespace").text() + ".svc"
                    : URI.create(webhook.at("clientConfig", "url").text()).getHost();
            if (host != null) {
                hosts.add(IssuedCertificate.host(host));
            }
        }
        return hosts;
    }

    private boolean store(Node secret, CertificateSecret contents) throws IOException {
        Mapping metadata =
                Mapping.of("name", secretName, "labels", Mapping.of(SwellMetadata.MANAGED_BY, "swell-webhook"));
        Mapping blank = Mapping.of("apiVersion", "v1", "kind", "Secret", "metadata", metadata);
        Node stored = secret.isSet()
                ? api.write(
                        "PUT", secrets + "/" + secretName, secret.asMapping().with("data", contents.data()))
                : api.write("POST", secrets, blank.with("data", contents.data()));
        return stored.isSet();
    }

    private static boolean trusts(Node configuration, CertificateSecret contents) {
        String bundle = CertificateSecret.encoded(contents.bundle());
        return configuration.get("webhooks").items().stream()
                .allMatch(
                        webhook -> webhook.at("clientConfig", "caBundle").text().equals(bundle));
    }

    private boolean publish(Node configuration, CertificateSecret contents) throws IOException {
        List<Node> patch = new ArrayList<>();
        Node version = configuration.at("metadata", "resourceVersion");
        patch.add(Mapping.of("op", "replace", "path", "/metadata/resourceVersion", "value", version));
        for (int i = 0; i < configuration.get("webhooks").items().size(); i++) {
            String path = "/webhooks/" + i + "/clientConfig/caBundle";
            patch.add(Mapping.of("op", "add", "path", path, "value", CertificateSecret.encoded(contents.bundle())));
        }
        return api.write("PATCH", configurationPath(), Node.of(patch)).isSet();
    }

    private String configurationPath() {
        return "/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations/" + settings.configuration();
    }
}
