package dev.swell.webhook.cache;

import com.fasterxml.jackson.core.JsonParser;
import dev.swell.catalog.Catalog;
import dev.swell.io.yaml.Node;
import dev.swell.live.kube.PruningJsonReader;
import dev.swell.live.kube.StreamedResponse;
import dev.swell.webhook.telemetry.JsonLog;
import dev.swell.webhook.telemetry.Metrics;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Keeps the cache in step with the API server: list, watch, and list again when the watch cannot go on. */
public final class ApplicationWatcher implements Runnable {
    private static final long LONGEST_PAUSE_MILLIS = 4000;

    private final ApplicationClient applications;
    private final ApiDiscovery discovery;
    private final Metrics metrics;
    private final JsonLog log;
    private final CountDownLatch synced = new CountDownLatch(1);
    private final AtomicReference<@Nullable ApplicationCache> replacement = new AtomicReference<>();
    private volatile ApplicationCache cache;
    private volatile boolean current;
    private volatile @Nullable StreamedResponse watch;
    private String version = "";

    public ApplicationWatcher(
            Catalog catalog, ApplicationClient applications, ApiDiscovery discovery, Metrics metrics, JsonLog log) {
        this.applications = applications;
        this.discovery = discovery;
        this.metrics = metrics;
        this.log = log;
        this.cache = new ApplicationCache(catalog, applications.policy(), discovery::destination);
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
    public void use(Catalog catalog) {
        replacement.set(new ApplicationCache(catalog, applications.policy(), discovery::destination));
        StreamedResponse running = watch;
        if (running != null) {
            running.close();
        }
    }

    /** Until the thread is interrupted. */
    @Override
    public void run() {
        long pause = 0;
        while (pause(pause)) {
            long started = System.nanoTime();
            try {
                if (version.isEmpty() || replacement.get() != null) {
                    list();
                }
                if (!version.isEmpty()) {
                    watch();
                }
            } catch (IOException | RuntimeException e) {
                current = false;
                if (replacement.get() == null && !Thread.currentThread().isInterrupted()) {
                    metrics.watchFailure();
                    log.warn("watch-failed", "cause", JsonLog.cause(e));
                }
            }
            boolean lasted = System.nanoTime() - started > TimeUnit.SECONDS.toNanos(10);
            pause = lasted ? 0 : Math.min(LONGEST_PAUSE_MILLIS, pause * 2 + 100);
            current &= lasted;
        }
    }

    private void list() throws IOException {
        current = false;
        version = "";
        discovery.refreshOrKeep();
        ApplicationCache next = replacement.get();
        ApplicationCache filling = next == null ? cache : next;
        Set<String> listed = new HashSet<>();
        String from = applications.list(!synced(), object -> {
            listed.add(ApplicationCache.id(object));
            put(filling, object);
        });
        filling.retain(listed);
        cache = filling;
        replacement.compareAndSet(next, null);
        version = from;
        if (!from.isEmpty() || !synced()) {
            log.info("synced", "applications", filling.size());
        }
        current = !from.isEmpty();
        synced.countDown();
    }

    private void watch() throws IOException {
        try (StreamedResponse reply = applications.watch(version)) {
            watch = reply;
            if (replacement.get() != null) {
                return;
            } else if (reply.code() == 410 || reply.code() == 404 || reply.code() == 504) {
                version = "";
                return;
            }
            reply.expectSuccess();
            current = true;
            try (JsonParser parser = PruningJsonReader.parser(reply)) {
                for (Node event = PruningJsonReader.next(parser);
                        event.isSet();
                        event = PruningJsonReader.next(parser)) {
                    Node object = event.get("object");
                    switch (event.get("type").text()) {
                        case "ADDED", "MODIFIED" -> put(cache, object);
                        case "DELETED" -> cache.remove(ApplicationCache.id(object));
                        case "BOOKMARK" -> {}
                        default -> {
                            // The API server no longer has the events since this version.
                            version = "";
                            return;
                        }
                    }
                    version = object.at("metadata", "resourceVersion").textOr(version);
                }
            }
        }
    }

    /** One Application that cannot be read must not stop the others from being seen. */
    private void put(ApplicationCache into, Node object) {
        try {
            into.put(object);
        } catch (RuntimeException e) {
            metrics.failure();
            log.warn("internal-error", "application", ApplicationCache.id(object), "cause", JsonLog.cause(e));
        }
    }

    private static boolean pause(long millis) {
        try {
            Thread.sleep(millis - ThreadLocalRandom.current().nextLong(millis / 2 + 1));
            return true;
        } catch (InterruptedException stopping) {
            return false;
        }
    }
}
