package dev.swell.tools.fetch;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Work that several threads may ask for at once, and that is done once for each key. A failure is kept too. */
public final class OncePerKey<K, V> {
    private final Map<K, CompletableFuture<V>> results = new ConcurrentHashMap<>();

    public V get(K key, Supplier<V> work) {
        CompletableFuture<V> mine = new CompletableFuture<>();
        CompletableFuture<V> earlier = results.putIfAbsent(key, mine);
        if (earlier == null) {
            try {
                mine.complete(work.get());
            } catch (RuntimeException | Error e) {
                mine.completeExceptionally(e);
            }
        }
        return join(earlier == null ? mine : earlier);
    }

    /** Throws what the work threw. */
    public static <V> V join(CompletableFuture<V> result) {
        try {
            return result.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
