package dev.swell.io.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;

/** Renames that happen all together or not at all. */
public final class AtomicRenames {
    public static final Mover RENAME = (from, to) -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);

    /** Nothing is at {@code to} when its turn comes. */
    public record Rename(Path from, Path to) {}

    /** One rename. */
    public interface Mover {
        void move(Path from, Path to) throws IOException;
    }

    /** A rename failed, and so did taking the earlier ones back. What was set aside must not be deleted. */
    static final class Stuck extends IOException {
        private static final long serialVersionUID = 1L;

        Stuck(IOException first, IOException second) {
            super(FileTrees.why(first) + "; undoing the change failed too: " + FileTrees.why(second), first);
        }
    }

    private AtomicRenames() {}

    static void all(List<Rename> moves, Mover mover) throws IOException {
        // Ctrl-C waits for the renames, which take no time, rather than leave them half done.
        ReentrantLock busy = new ReentrantLock();
        Thread wait = new Thread(busy::lock);
        busy.lock();
        try {
            Runtime.getRuntime().addShutdownHook(wait);
            run(moves, mover);
        } finally {
            busy.unlock();
            forget(wait);
        }
    }

    private static boolean forget(Thread hook) {
        try {
            return Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException exiting) {
            return false;
        }
    }

    private static void run(List<Rename> moves, Mover mover) throws IOException {
        int done = 0;
        try {
            for (Rename move : moves) {
                mover.move(move.from(), move.to());
                done++;
            }
        } catch (IOException failure) {
            try {
                for (int i = done - 1; i >= 0; i--) {
                    mover.move(moves.get(i).to(), moves.get(i).from());
                }
            } catch (IOException again) {
                throw new Stuck(failure, again);
            }
            throw failure;
        }
    }
}
