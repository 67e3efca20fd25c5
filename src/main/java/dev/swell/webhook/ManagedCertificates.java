package dev.swell.webhook;

import dev.swell.argo.Marks;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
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
final class ManagedCertificates implements Certificates {
    private final Settings.Managed settings;
    private final ApiServer api;
    private final Vertx vertx;
    private final InstantSource clock;
    private final Log log;
    private final String secrets;
    private final String secretName;
    private final String service;
    private @Nullable Keyring published;
    private Instant publishedAt = Instant.MAX;
    private boolean unregistered;

    ManagedCertificates(Settings.Managed settings, ApiServer api, Vertx vertx, InstantSource clock, Log log) {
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
    public Optional<Identity> poll() throws IOException {
        // In this order, a bundle made from an old Secret fails on the configuration's resource version.
        Node configuration = api.get(configurationPath(), ApiServer.PATIENCE);
        Node secret = api.get(secrets + "/" + secretName, ApiServer.PATIENCE);
        Keyring stored = Keyring.read(secret.get("data"));
        Keyring wanted = wanted(stored, configuration);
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

    private Keyring wanted(@Nullable Keyring stored, Node configuration) {
        Set<String> hosts = hosts(configuration);
        Instant now = clock.instant();
        if (stored == null || !(stored.equals(published) ? unexpired(stored.current()) : usable(stored.current()))) {
            Issued fresh = Issued.create(hosts, now, settings.validity());
            if (published != null && unexpired(published.current())) {
                return new Keyring(published.current(), fresh, published.previous());
            }
            // Another replica may still be serving under what is trusted now.
            Node first =
                    configuration.get("webhooks").items().stream().findFirst().orElse(Node.ABSENT);
            return new Keyring(fresh, null, Keyring.decoded(first.at("clientConfig", "caBundle")));
        }
        Issued current = stored.current();
        Issued next = stored.next();
        boolean seenByAll =
                stored.equals(published) && trusts(configuration, stored) && !now.isBefore(publishedAt.plus(pause()));
        if (next != null && usable(next) && next.identity().covers(hosts)) {
            // A certificate for the wrong host serves nobody, so there is no reason to wait.
            boolean due = seenByAll || !current.identity().covers(hosts);
            return due ? new Keyring(next, null, current.authority()) : stored;
        }
        Instant renewal = current.identity().expiry().minus(settings.validity().dividedBy(2));
        if (next != null || now.isAfter(renewal) || !current.identity().covers(hosts)) {
            return new Keyring(current, Issued.create(hosts, now, settings.validity()), stored.previous());
        }
        return seenByAll ? new Keyring(current, null, "") : stored;
    }

    private boolean unexpired(Issued issued) {
        return clock.instant().isBefore(issued.identity().expiry());
    }

    private boolean usable(Issued issued) {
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
                hosts.add(Issued.host(host));
            }
        }
        return hosts;
    }

    private boolean store(Node secret, Keyring keyring) throws IOException {
        Mapping metadata = Mapping.of("name", secretName, "labels", Mapping.of(Marks.MANAGED_BY, "swell-webhook"));
        Mapping blank = Mapping.of("apiVersion", "v1", "kind", "Secret", "metadata", metadata);
        Node stored = secret.isSet()
                ? api.write(
                        "PUT", secrets + "/" + secretName, secret.asMapping().with("data", keyring.data()))
                : api.write("POST", secrets, blank.with("data", keyring.data()));
        return stored.isSet();
    }

    private static boolean trusts(Node configuration, Keyring keyring) {
        String bundle = Keyring.encoded(keyring.bundle());
        return configuration.get("webhooks").items().stream()
                .allMatch(
                        webhook -> webhook.at("clientConfig", "caBundle").text().equals(bundle));
    }

    private boolean publish(Node configuration, Keyring keyring) throws IOException {
        List<Node> patch = new ArrayList<>();
        Node version = configuration.at("metadata", "resourceVersion");
        patch.add(Mapping.of("op", "replace", "path", "/metadata/resourceVersion", "value", version));
        for (int i = 0; i < configuration.get("webhooks").items().size(); i++) {
            String path = "/webhooks/" + i + "/clientConfig/caBundle";
            patch.add(Mapping.of("op", "add", "path", path, "value", Keyring.encoded(keyring.bundle())));
        }
        return api.write("PATCH", configurationPath(), Node.of(patch)).isSet();
    }

    private String configurationPath() {
        return "/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations/" + settings.configuration();
    }
}
