package dev.swell.io.progress;

import java.io.PrintWriter;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Counts a piece of long work, on one line of a terminal that is wiped when the work ends. It says nothing unless the
 * command line has given it a terminal, nor about work that is soon over. Of nested pieces, the outermost shows.
 */
public final class ProgressMeter implements AutoCloseable {
    private static final long QUIET_MILLIS = 500;
    private static final long REDRAW_MILLIS = 100;
    private static final String WIPE = "\r\033[K";
    private static final AtomicReference<@Nullable Terminal> FREE = new AtomicReference<>();

    private final @Nullable Terminal terminal;
    private final String work;
    private final int total;
    private int done;
    private long nextDraw;
    private boolean drawn;

    /** Where to draw, and the clock in milliseconds. */
    public record Terminal(PrintWriter out, LongSupplier clock) {}

    private ProgressMeter(@Nullable Terminal terminal, String work, int total) {
        this.terminal = terminal;
        this.work = work;
        this.total = total;
        this.nextDraw = terminal == null ? 0 : terminal.clock().getAsLong() + QUIET_MILLIS;
    }

    /** For the whole process. */
    public static void showOn(@Nullable Terminal terminal) {
        FREE.set(terminal);
    }

    /** @param work such as "planning clusters" */
    public static ProgressMeter start(String work, int total) {
        return new ProgressMeter(total > 1 ? FREE.getAndSet(null) : null, work, total);
    }

    /** Does one part of the work, on any thread. */
    public <T extends @Nullable Object> T count(Supplier<T> part) {
        try {
            return part.get();
        } finally {
            if (terminal != null) {
                advance(terminal);
            }
        }
    }

    private synchronized void advance(Terminal on) {
        done++;
        long now = on.clock().getAsLong();
        if (now >= nextDraw) {
            on.out().append(WIPE + work + ": " + done + " of " + total).flush();
            nextDraw = now + REDRAW_MILLIS;
            drawn = true;
        }
    }

    @Override
    public synchronized void close() {
        if (terminal != null) {
            terminal.out().append(drawn ? WIPE : "").flush();
            FREE.set(terminal);
        }
    }
}
