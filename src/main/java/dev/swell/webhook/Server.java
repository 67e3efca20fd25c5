package dev.swell.webhook;

import dev.swell.catalog.Catalog;
import dev.swell.live.kube.ApiClient;
import dev.swell.live.kube.Deadline;
import dev.swell.webhook.admission.AdmissionDecider;
import dev.swell.webhook.admission.AdmissionRequest;
import dev.swell.webhook.admission.LiveRecheck;
import dev.swell.webhook.admission.VerdictRecorder;
import dev.swell.webhook.cache.ApiDiscovery;
import dev.swell.webhook.cache.ApplicationClient;
import dev.swell.webhook.cache.ApplicationWatcher;
import dev.swell.webhook.cache.CatalogReloader;
import dev.swell.webhook.telemetry.JsonLog;
import dev.swell.webhook.telemetry.Metrics;
import dev.swell.webhook.tls.CertificateSource;
import dev.swell.webhook.tls.ClientAuthorities;
import dev.swell.webhook.tls.IssuedCertificate;
import dev.swell.webhook.tls.ManagedCertificates;
import dev.swell.webhook.tls.PemKeyPair;
import dev.swell.webhook.tls.ReloadingKeys;
import dev.swell.webhook.tls.SuppliedCertificates;
import dev.swell.webhook.tls.TlsSettings;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One running replica: its parts put together, started and stopped. */
final class Server implements AutoCloseable {
    private static final Duration SOON = Duration.ofMillis(500);
    private static final Duration LAST_ANSWERS = Duration.ofSeconds(5);

    private final WebhookSettings settings;
    private final Vertx vertx;
    private final JsonLog log;
    private final WebhookEndpoints endpoints;
    private final ReloadingKeys keys = new ReloadingKeys();
    private final ThreadPoolExecutor workers = pool("swell-review", 16, 512);
    private final ThreadPoolExecutor events = pool("swell-event", 1, 1024);
    private final BackgroundTasks tasks;
    private final ApplicationWatcher watcher;
    private volatile @Nullable HttpListener secure;
    private volatile @Nullable HttpListener plain;
    private volatile @Nullable PemKeyPair identity;

    private Server(
            WebhookSettings settings, Vertx vertx, AdmissionDecider decider, ApiClient api, BackgroundTasks tasks) {
        this.tasks = tasks;
        this.watcher = decider.watcher();
        this.settings = settings;
        this.vertx = vertx;
        this.log = decider.log();
        this.endpoints = new WebhookEndpoints(
                decider,
                new VerdictRecorder(decider.metrics(), log, api, events),
                workers,
                tasks,
                settings.clientCa() != null);
    }

    /** @throws dev.swell.io.input.BadInput if a file cannot be used, or a port cannot be opened */
    static Server start(WebhookSettings settings, Vertx vertx, ApiClient api, JsonLog log) {
        Optional<CatalogReloader> folder =
                Optional.ofNullable(settings.catalog()).map(CatalogReloader::new);
        Catalog catalog = folder.flatMap(CatalogReloader::changed).orElseGet(Catalog::builtIn);
        Metrics metrics = new Metrics(AdmissionRequest.OPERATIONS);
        ApiDiscovery discovery = new ApiDiscovery(api);
        BackgroundTasks tasks = new BackgroundTasks(log);
        ApplicationClient applications = new ApplicationClient(api, settings.policy());
        ApplicationWatcher watcher = new ApplicationWatcher(
                catalog, applications, discovery, metrics, log, error -> tasks.ended("watch", error));
        AdmissionDecider decider = new AdmissionDecider(
                settings.policy(), watcher, new LiveRecheck(applications, discovery, api), metrics, log);
        Server server = new Server(settings, vertx, decider, api, tasks);
        metrics.gauge("cache.applications", "Applications in the cache.", () -> watcher.cache()
                .size());
        metrics.gauge("cache.current", "1 while the watch is running.", () -> watcher.current() ? 1 : 0);
        metrics.gauge("certificate.expiry.timestamp.seconds", "When the served certificate expires.", server::expiry);
        server.listen(api);
        tasks.repeat("watch", Duration.ZERO, () -> {
            watcher.supervise();
            return ApplicationWatcher.INTERVAL;
        });
        HeapTrimmer.start(tasks);
        Duration halfMinute = Duration.ofSeconds(30);
        tasks.repeat("discovery", halfMinute, () -> {
            discovery.refresh(Deadline.standard());
            return halfMinute;
        });
        Duration often = Duration.ofSeconds(2);
        folder.ifPresent(files -> tasks.repeat("catalog", often, () -> {
            files.changed().ifPresent(changed -> {
                log.info("catalog-reloaded");
                watcher.use(changed);
            });
            return often;
        }));
        return server;
    }

    /** The HTTPS port, once it is open. */
    int port() {
        return Objects.requireNonNull(secure).port();
    }

    /** Goes on answering while the Service's endpoints catch up, then finishes what has begun. */
    @Override
    public void close() {
        log.info("stopping");
        endpoints.drain();
        try {
            Thread.sleep(settings.shutdownDelay().toMillis());
            long deadline = System.nanoTime() + LAST_ANSWERS.toNanos();
            while (!endpoints.idle() && System.nanoTime() < deadline) {
                Thread.sleep(10);
            }
            tasks.close();
            watcher.close();
            Optional.ofNullable(secure).ifPresent(HttpListener::close);
            Optional.ofNullable(plain).ifPresent(HttpListener::close);
            workers.shutdown();
            events.shutdown();
            if (!events.awaitTermination(2, TimeUnit.SECONDS)) {
                log.warn("event-failed", "cause", "some were still waiting at shutdown");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void listen(ApiClient api) {
        CertificateSource certificates;
        if (settings.tls() instanceof TlsSettings.Supplied files) {
            SuppliedCertificates supplied = new SuppliedCertificates(files, vertx);
            supplied.poll().ifPresent(this::serve);
            certificates = supplied;
        } else {
            certificates = new ManagedCertificates(
                    (TlsSettings.Managed) settings.tls(), api, vertx, InstantSource.system(), log);
            // So that probes are answered before the API server is. Nothing else comes here until it is ready.
            keys.use(IssuedCertificate.create(Set.of("localhost"), Instant.now(), Duration.ofHours(1))
                    .identity()
                    .keys(vertx));
        }
        secure = HttpListener.open(
                vertx, settings.address(), settings.port(), keys, clientAuthorities(), endpoints::secure);
        if (settings.metricsPort() != null) {
            plain = HttpListener.open(vertx, settings.address(), settings.metricsPort(), null, null, endpoints::plain);
        }
        log.info("listening", "port", port(), "mode", settings.policy().enforce() ? "enforce" : "warn");
        tasks.repeat("certificate", Duration.ZERO, () -> {
            Optional<PemKeyPair> now = certificates.poll();
            now.ifPresent(this::serve);
            return now.isPresent() ? certificates.interval() : SOON;
        });
    }

    private @Nullable ClientAuthorities clientAuthorities() {
        if (settings.clientCa() == null) {
            return null;
        }
        ClientAuthorities authorities = new ClientAuthorities(settings.clientCa(), vertx);
        Duration second = Duration.ofSeconds(1);
        tasks.repeat("client-ca", second, () -> {
            if (authorities.reload()) {
                log.info("client-ca-loaded");
            }
            return second;
        });
        return authorities;
    }

    private void serve(PemKeyPair next) {
        if (next.equals(identity)) {
            return;
        }
        keys.use(next.keys(vertx));
        identity = next;
        endpoints.certified();
        log.info("certificate-loaded", "expires", next.expiry());
    }

    private long expiry() {
        PemKeyPair served = identity;
        return served == null ? 0 : served.expiry().getEpochSecond();
    }

    private static ThreadPoolExecutor pool(String name, int threads, int waiting) {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                threads,
                threads,
                30,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(waiting),
                BackgroundTasks.daemonsNamed(name));
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }
}
