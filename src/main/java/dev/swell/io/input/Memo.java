package dev.swell.io.input;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Remembers the answers of a function that depends on its argument alone, since the clusters of a fleet ask the same
 * things. It starts afresh when it is full, so no input makes it grow without end.
 */
public final class Memo<K, V> {
    private static final int MOST = 1024;

    private final Function<K, V> function;
    private final Map<K, V> known = new ConcurrentHashMap<>();

    public Memo(Function<K, V> function) {
        this.function = function;
    }

    public V get(K argument) {
        V answer = known.get(argument);
        if (answer == null) {
            answer = function.apply(argument);
            if (known.size() >= MOST) {
                known.clear();
            }
            known.put(argument, answer);
        }
        return answer;
    }
}
