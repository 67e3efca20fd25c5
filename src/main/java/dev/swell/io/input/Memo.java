package dev.swell.io.input;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Remembers the answers of a function that depends on its argument alone, since the clusters of a fleet ask the same
 * things. It starts afresh when it is full and keeps no long text, so no input makes it grow without end.
 */
public final class Memo<K, V> {
    private static final int MOST = 1024;
    private static final int LONGEST = 256;

    private final Function<K, V> function;
    private final Map<K, V> known = new ConcurrentHashMap<>();

    /** An argument that holds text from the input. */
    public interface Text {
        int length();
    }

    public Memo(Function<K, V> function) {
        this.function = function;
    }

    public V get(K argument) {
        V answer = known.get(argument);
        if (answer == null) {
            answer = function.apply(argument);
            if (length(argument) > LONGEST) {
                return answer;
            } else if (known.size() >= MOST) {
                known.clear();
            }
            known.put(argument, answer);
        }
        return answer;
    }

    private static int length(Object argument) {
        return argument instanceof String string ? string.length() : argument instanceof Text text ? text.length() : 0;
    }
}
