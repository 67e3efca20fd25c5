package dev.swell.webhook;

import dev.swell.webhook.telemetry.JsonLog;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** The work that a replica repeats for as long as it runs. */
final class BackgroundTasks implements AutoCloseable {
    /** One for each task, since any of them may wait for the API server. */
    private static final int THREADS = 6;

    private static final Duration AFTER_FAILURE = Duration.ofSeconds(1);

    interface Task {
        /** Gives how long to wait before it runs again. */
        Duration run() throws IOException;
    }

    private final ScheduledExecutorService scheduler =
            Executors.newScheduledThreadPool(THREADS, daemonsNamed("swell-task"));
    private final JsonLog log;
    private volatile boolean broken;

    BackgroundTasks(JsonLog log) {
        this.log = log;
    }

    static ThreadFactory daemonsNamed(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** A task that fails leaves things as they were, and is logged once for each cause. */
    void repeat(String name, Duration first, Task task) {
        schedule(name, first, task, "");
    }

    /** Whether a task has ended for good. A restart is then better than a cache or a certificate that stands still. */
    boolean broken() {
        return broken;
    }

    void ended(String name, Error error) {
        broken = true;
        log.warn(
                "internal-error",
                "cause",
                name + " ended with " + error.getClass().getName());
    }

    @Override
    public void close() {
        scheduler.shutdownNow();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
    private void schedule(String name, Duration wait, Task task, String loggedCause) {
        scheduler.schedule(() -> run(name, task, loggedCause), wait.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void run(String name, Task task, String loggedCause) {
        try {
            schedule(name, task.run(), task, "");
        } catch (IOException | RuntimeException e) {
            if (scheduler.isShutdown()) {
                return;
            }
            String cause = JsonLog.cause(e);
            if (!cause.equals(loggedCause)) {
                log.warn(name + "-failed", "cause", cause);
            }
            schedule(name, AFTER_FAILURE, task, cause);
        } catch (Error e) {
            ended(name, e);
        }
    }
}
