package dev.swell.webhook;

import dev.swell.catalog.Catalog;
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

    private final Settings settings;
    private final Vertx vertx;
    private final Log log;
    private final Routes routes;
    private final ServedKeys keys = new ServedKeys();
    private final ThreadPoolExecutor workers = pool("swell-review", 16, 512);
    private final ThreadPoolExecutor events = pool("swell-event", 1, 1024);
    private final List<Thread> threads = new CopyOnWriteArrayList<>();
    private volatile @Nullable Listener secure;
    private volatile @Nullable Listener plain;
    private volatile @Nullable Identity identity;

    private Server(Settings settings, Vertx vertx, Judge judge, ApiServer api) {
        this.settings = settings;
        this.vertx = vertx;
        this.log = judge.log();
        this.routes = new Routes(judge, new Audit(judge.metrics(), log, api, events), workers);
    }

    /** @throws dev.swell.yaml.BadInput if a file cannot be used, or a port cannot be opened */
    static Server start(Settings settings, Vertx vertx, ApiServer api, Log log) {
        Optional<CatalogFolder> folder = Optional.ofNullable(settings.catalog()).map(CatalogFolder::new);
        Catalog catalog = folder.flatMap(CatalogFolder::changed).orElseGet(Catalog::builtIn);
        Metrics metrics = new Metrics();
        Discovery discovery = new Discovery(api, log);
        Applications applications = new Applications(api, settings.policy());
        Mirror mirror = new Mirror(catalog, applications, discovery, metrics, log);
        Judge judge =
                new Judge(settings.policy(), mirror, new Confirmation(applications, discovery, api), metrics, log);
        Server server = new Server(settings, vertx, judge, api);
        metrics.gauge("cache_applications", "Applications in the cache.", () -> mirror.cache()
                .size());
        metrics.gauge("cache_current", "1 while the watch is running.", () -> mirror.current() ? 1 : 0);
        metrics.gauge("certificate_expiry_timestamp_seconds", "When the served certificate expires.", server::expiry);
        server.listen(api);
        server.spawn("watch", mirror);
        Duration halfMinute = Duration.ofSeconds(30);
        server.repeat("discovery", halfMinute, () -> {
            discovery.refresh(ApiServer.PATIENCE);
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
            Optional.ofNullable(secure).ifPresent(Listener::close);
            Optional.ofNullable(plain).ifPresent(Listener::close);
            workers.shutdown();
            events.shutdown();
            if (!events.awaitTermination(2, TimeUnit.SECONDS)) {
                log.warn("event-failed", "cause", "some were still waiting at shutdown");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void listen(ApiServer api) {
        Certificates certificates;
        if (settings.tls() instanceof Settings.Supplied files) {
            SuppliedCertificates supplied = new SuppliedCertificates(files, vertx);
            supplied.poll().ifPresent(this::serve);
            certificates = supplied;
        } else {
            certificates =
                    new ManagedCertificates((Settings.Managed) settings.tls(), api, vertx, InstantSource.system(), log);
            // So that probes are answered before the API server is. Nothing else comes here until it is ready.
            keys.use(Issued.create(Set.of("localhost"), Instant.now(), Duration.ofHours(1))
                    .identity()
                    .keys(vertx));
        }
        secure = Listener.open(vertx, settings.address(), settings.port(), keys, routes::secure);
        if (settings.metricsPort() != null) {
            plain = Listener.open(vertx, settings.address(), settings.metricsPort(), null, routes::plain);
        }
        log.info("listening", "port", port(), "mode", settings.policy().enforce() ? "enforce" : "warn");
        repeat("certificate", Duration.ZERO, () -> {
            Optional<Identity> now = certificates.poll();
            now.ifPresent(this::serve);
            return now.isPresent() ? certificates.interval() : SOON;
        });
    }

    private void serve(Identity next) {
        if (next.equals(identity)) {
            return;
        }
        keys.use(next.keys(vertx));
        identity = next;
        routes.certified();
        log.info("certificate-loaded", "expires", next.expiry());
    }

    private long expiry() {
        Identity served = identity;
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
                        String cause = Log.cause(e);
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
