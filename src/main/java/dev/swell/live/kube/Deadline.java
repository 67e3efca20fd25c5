package dev.swell.live.kube;

import java.time.Duration;

/** The moment by which the API server must have answered. Several requests may share one. */
public record Deadline(long nanoTime) {
    public static Deadline in(Duration time) {
        return new Deadline(System.nanoTime() + time.toNanos());
    }

    /** For a request that no review waits for. */
    public static Deadline standard() {
        return in(Duration.ofSeconds(10));
    }

    long nanosLeft() {
        return nanoTime - System.nanoTime();
    }
}
