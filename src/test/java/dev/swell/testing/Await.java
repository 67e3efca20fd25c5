package dev.swell.testing;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Waiting for a cluster. The limit only ends a failed test: it says nothing of speed. */
public final class Await {
    private static final Duration LIMIT =
            Duration.ofSeconds(Long.parseLong(System.getenv().getOrDefault("SWELL_LAB_TIMEOUT", "240")));
    private static final Duration POLL = Duration.ofMillis(300);

    private Await() {}

    public static void await(String what, BooleanSupplier condition) {
        await(() -> {
            if (!condition.getAsBoolean()) {
                throw new AssertionError("never happened: " + what);
            }
        });
    }

    /** Repeats the assertions until they pass, through lost connections too. */
    public static void await(Runnable assertions) {
        long deadline = System.nanoTime() + LIMIT.toNanos();
        while (true) {
            try {
                assertions.run();
                return;
            } catch (AssertionError | UncheckedIOException e) {
                if (System.nanoTime() > deadline) {
                    throw new AssertionError("after " + LIMIT.toSeconds() + " s: " + e.getMessage(), e);
                }
            }
            sleep(POLL);
        }
    }

    /** The assertions must pass all this while. */
    public static void during(Duration period, Runnable assertions) {
        long end = System.nanoTime() + period.toNanos();
        while (System.nanoTime() < end) {
            assertions.run();
            sleep(POLL);
        }
        assertions.run();
    }

    public static void sleep(Duration period) {
        try {
            Thread.sleep(period.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    public static void inBackground(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
    }
}
