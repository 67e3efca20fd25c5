package dev.swell.webhook.cache;

import dev.swell.catalog.Catalog;
import dev.swell.io.yaml.Node;
import dev.swell.live.kube.ApiClient;
import dev.swell.live.kube.ApplicationInformer;
import dev.swell.live.kube.Deadline;
import dev.swell.webhook.telemetry.JsonLog;
import dev.swell.webhook.telemetry.Metrics;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Fills the cache from an informer, and replaces the informer when the catalog changes or its watch stays away. */
public final class ApplicationWatcher implements AutoCloseable {
    /** How often {@link #supervise} is to be called. */
    public static final Duration INTERVAL = Duration.ofMillis(100);

    /** The gap between one watch and the next is no outage. */
    private static final Duration RENEWAL_GAP = Duration.ofMillis(500);

    /** fabric8 tries a lost watch again for ever and in silence, also from a version that the API server never had. */
    private static final Duration OUTAGE = Duration.ofSeconds(10);

    private final ApiClient api;
    private final AdmissionPolicy policy;
    private final ApiDiscovery discovery;
    private final Metrics metrics;
    private final JsonLog log;
    private final Consumer<Error> broken;
    private final CountDownLatch synced = new CountDownLatch(1);
    private volatile ApplicationCache cache;
    private volatile boolean current;
    private @Nullable Feed feed;
    private boolean closed;

    /** @param broken told of an error after which the cache cannot be trusted */
    public ApplicationWatcher(
            Catalog catalog,
            ApplicationClient applications,
            ApiDiscovery discovery,
            Metrics metrics,
            JsonLog log,
            Consumer<Error> broken) {
        this.api = applications.api();
        this.policy = applications.policy();
        this.discovery = discovery;
        this.metrics = metrics;
        this.log = log;
        this.broken = broken;
        this.cache = new ApplicationCache(catalog, policy, discovery::facts);
    }

    public ApplicationCache cache() {
        return cache;
    }

    /** Whether the watch is running. While it is not, every verdict is checked by live reads. */
    public boolean current() {
        return current;
    }

    public boolean synced() {
        return synced.getCount() == 0;
    }

    public boolean awaitSynced(Duration limit) {
        try {
            return synced.await(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Reads everything again by another catalog. The old cache answers until the new one is full. */
    public synchronized void use(Catalog catalog) {
        restart(new ApplicationCache(catalog, discovery::facts, cache));
    }

    /** Starts the informer at the first call. */
    public synchronized void supervise() {
        Feed running = feed;
        if (running == null) {
            restart(cache);
            return;
        }
        if (!running.inUse && (running.informer.listed() || running.crdMissing)) {
            refreshDiscovery();
            running.inUse = true;
            running.watchingAt = System.nanoTime();
            cache = running.into;
            log.info("synced", "applications", cache.size());
        }
        long now = System.nanoTime();
        boolean watching = running.inUse && running.informer.watching();
        if (watching || !running.informer.listed()) {
            running.watchingAt = now;
        }
        current = watching || (current && now - running.watchingAt < RENEWAL_GAP.toNanos());
        if (running.inUse) {
            synced.countDown();
        }
        boolean silent = running.informer.silent();
        if (silent || now - running.watchingAt > OUTAGE.toNanos()) {
            running.failed(silent ? "the API server has fallen silent" : "the watch cannot be resumed");
            restart(running.into);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (feed != null) {
            feed.informer.close();
        }
    }

    private void restart(ApplicationCache into) {
        current = false;
        if (feed != null) {
            feed.informer.close();
        }
        if (!closed) {
            feed = new Feed(into);
            feed.informer.start();
        }
    }

    private void refreshDiscovery() {
        try {
            discovery.refresh(Deadline.standard());
        } catch (IOException e) {
            log.warn("discovery-failed", "cause", JsonLog.cause(e));
        }
    }

    /** One informer, and the cache that it fills. */
    private final class Feed implements ApplicationInformer.Receiver {
        final ApplicationCache into;
        final ApplicationInformer informer = new ApplicationInformer(api, policy.namespace(), this);
        volatile boolean crdMissing;
        boolean inUse;
        long watchingAt = System.nanoTime();

        Feed(ApplicationCache into) {
            this.into = into;
        }

        /** One Application that cannot be read must not stop the others from being seen. */
        @Override
        public void put(Node application) {
            try {
                into.put(application);
            } catch (RuntimeException e) {
                metrics.internalError();
                log.warn("internal-error", "application", ApplicationCache.id(application), "cause", JsonLog.cause(e));
            }
        }

        @Override
        public void remove(String id) {
            into.remove(id);
        }

        @Override
        public List<String> ids() {
            return into.ids();
        }

        @Override
        public void failed(String cause) {
            metrics.watchFailure();
            log.warn("watch-failed", "cause", cause);
        }

        @Override
        public void notInstalled() {
            ids().forEach(this::remove);
            crdMissing = true;
        }

        @Override
        public void broken(Error error) {
            broken.accept(error);
        }
    }
}
