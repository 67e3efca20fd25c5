package dev.swell.webhook;

import dev.swell.catalog.Catalog;
import dev.swell.live.kube.StreamingClient;
import dev.swell.webhook.admission.AdmissionDecider;
import dev.swell.webhook.admission.LiveRecheck;
import dev.swell.webhook.admission.VerdictRecorder;
import dev.swell.webhook.cache.ApiDiscovery;
import dev.swell.webhook.cache.ApplicationClient;
import dev.swell.webhook.cache.ApplicationWatcher;
import dev.swell.webhook.cache.CatalogReloader;
import dev.swell.webhook.telemetry.JsonLog;
import dev.swell.webhook.telemetry.Metrics;
import dev.swell.webhook.tls.CertificateSource;
import dev.swell.webhook.tls.IssuedCertificate;
import dev.swell.webhook.tls.ManagedCertificates;
import dev.swell.webhook.tls.PemKeyPair;
import dev.swell.webhook.tls.ReloadingKeys;
import dev.swell.webhook.tls.SuppliedCertificates;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One running replica: its parts put together, started and stopped. */
final class Server implements AutoCloseable {
    private static final Duration SOON = Duration.ofMillis(500);
    private static final Duration LAST_ANSWERS = Duration.ofSeconds(5);

    private interface Task {
        /** Gives how long to wait before it runs again. */
        Duration run() throws IOException;
    }

    private final WebhookSettings settings;
    private final Vertx vertx;
    private final JsonLog log;
    private final WebhookEndpoints routes;
    private final ReloadingKeys keys = new ReloadingKeys();
    private final ThreadPoolExecutor workers = pool("swell-review", 16, 512);
    private final ThreadPoolExecutor events = pool("swell-event", 1, 1024);
    private final List<Thread> threads = new CopyOnWriteArrayList<>();
    private volatile @Nullable HttpListener secure;
    private volatile @Nullable HttpListener plain;
    private volatile @Nullable PemKeyPair identity;

    private Server(WebhookSettings settings, Vertx vertx, AdmissionDecider judge, StreamingClient api) {
        this.settings = settings;
        this.vertx = vertx;
        this.log = judge.log();
        this.routes = new WebhookEndpoints(judge, new VerdictRecorder(judge.metrics(), log, api, events), workers);
    }

    /** @throws dev.swell.io.input.BadInput if a file cannot be used, or a port cannot be opened */
    static Server start(WebhookSettings settings, Vertx vertx, StreamingClient api, JsonLog log) {
        Optional<CatalogReloader> folder =
                Optional.ofNullable(settings.catalog()).map(CatalogReloader::new);
        Catalog catalog = folder.flatMap(CatalogReloader::changed).orElseGet(Catalog::builtIn);
        Metrics metrics = new Metrics();
        ApiDiscovery discovery = new ApiDiscovery(api, log);
        ApplicationClient applications = new ApplicationClient(api, settings.policy());
        ApplicationWatcher mirror = new ApplicationWatcher(catalog, applications, discovery, metrics, log);
        AdmissionDecider judge = new AdmissionDecider(
                settings.policy(), mirror, new LiveRecheck(applications, discovery, api), metrics, log);
        Server server = new Server(settings, vertx, judge, api);
        metrics.gauge("cache_applications", "Applications in the cache.", () -> mirror.cache()
                .size());
        metrics.gauge("cache_current", "1 while the watch is running.", () -> mirror.current() ? 1 : 0);
        metrics.gauge("certificate_expiry_timestamp_seconds", "When the served certificate expires.", server::expiry);
        server.listen(api);
        server.spawn("watch", mirror);
        Duration halfMinute = Duration.ofSeconds(30);
        server.repeat("discovery", halfMinute, () -> {
            discovery.refresh(StreamingClient.PATIENCE);
            return halfMinute;
        });
        Duration often = Duration.ofSeconds(2);
        folder.ifPresent(files -> server.repeat("catalog", often, () -> {
            files.changed().ifPresent(changed -> {
                log.info("catalog-reloaded");
                mirror.use(changed);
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
        routes.drain();
        try {
            Thread.sleep(settings.shutdownDelay().toMillis());
            long deadline = System.nanoTime() + LAST_ANSWERS.toNanos();
            while (!routes.idle() && System.nanoTime() < deadline) {
                Thread.sleep(10);
            }
            threads.forEach(Thread::interrupt);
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

    private void listen(StreamingClient api) {
        CertificateSource certificates;
        if (settings.tls() instanceof WebhookSettings.Supplied files) {
            SuppliedCertificates supplied = new SuppliedCertificates(files, vertx);
            supplied.poll().ifPresent(this::serve);
            certificates = supplied;
        } else {
            certificates = new ManagedCertificates(
                    (WebhookSettings.Managed) settings.tls(), api, vertx, InstantSource.system(), log);
            // So that probes are answered before the API server is. Nothing else comes here until it is ready.
            keys.use(IssuedCertificate.create(Set.of("localhost"), Instant.now(), Duration.ofHours(1))
                    .identity()
                    .keys(vertx));
        }
        secure = HttpListener.open(vertx, settings.address(), settings.port(), keys, routes::secure);
        if (settings.metricsPort() != null) {
            plain = HttpListener.open(vertx, settings.address(), settings.metricsPort(), null, routes::plain);
        }
        log.info("listening", "port", port(), "mode", settings.policy().enforce() ? "enforce" : "warn");
        repeat("certificate", Duration.ZERO, () -> {
            Optional<PemKeyPair> now = certificates.poll();
            now.ifPresent(this::serve);
            return now.isPresent() ? certificates.interval() : SOON;
        });
    }

    private void serve(PemKeyPair next) {
        if (next.equals(identity)) {
            return;
        }
        keys.use(next.keys(vertx));
        identity = next;
        routes.certified();
        log.info("certificate-loaded", "expires", next.expiry());
    }

    private long expiry() {
        PemKeyPair served = identity;
        return served == null ? 0 : served.expiry().getEpochSecond();
    }

    /** A task that fails leaves things as they were, and is logged once for each cause. */
    private void repeat(String name, Duration first, Task task) {
        spawn(name, () -> {
            String logged = "";
            Duration wait = first;
            try {
                while (true) {
                    Thread.sleep(wait.toMillis());
                    try {
                        wait = task.run();
                        logged = "";
                    } catch (IOException | RuntimeException e) {
                        String cause = JsonLog.cause(e);
                        if (!cause.equals(logged) && !Thread.currentThread().isInterrupted()) {
                            log.warn(name + "-failed", "cause", cause);
                        }
                        logged = cause;
                        wait = Duration.ofSeconds(1);
                    }
                }
            } catch (InterruptedException stopping) {
                Thread.currentThread().interrupt();
            }
        });
    }

    private void spawn(String name, Runnable work) {
        Thread thread = daemon("swell-" + name, work);
        // Only an Error gets here, such as lack of memory. A restart is better than a cache that stands still.
        thread.setUncaughtExceptionHandler((dead, error) -> {
            routes.broken();
            log.warn(
                    "internal-error",
                    "cause",
                    name + " ended with " + error.getClass().getName());
        });
        threads.add(thread);
        thread.start();
    }

    private static ThreadPoolExecutor pool(String name, int threads, int waiting) {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                threads, threads, 30, TimeUnit.SECONDS, new ArrayBlockingQueue<>(waiting), work -> daemon(name, work));
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    private static Thread daemon(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }
}
