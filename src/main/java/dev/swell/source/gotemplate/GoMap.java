package dev.swell.source.gotemplate;

import dev.swell.argocd.Unknown;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A Go map with string keys, which may hold more keys than Swell can see. Sprig's {@code set} changes one in place. */
public final class GoMap {
    private final SortedMap<String, Object> entries = new TreeMap<>();
    private final Set<String> openPrefixes = new TreeSet<>();
    private final boolean ofStrings;

    private GoMap(boolean ofStrings) {
        this.ofStrings = ofStrings;
    }

    /** A {@code map[string]any}. */
    public static GoMap ofAny() {
        return new GoMap(false);
    }

    /** A {@code map[string]string}. Its zero value is the empty text, and Sprig's dictionary functions refuse it. */
    public static GoMap ofStrings() {
        return new GoMap(true);
    }

    boolean holdsOnlyStrings() {
        return ofStrings;
    }

    public GoMap put(String key, Object value) {
        entries.put(key, value);
        return this;
    }

    /** Says that any key with this prefix may be there, with an unknown value. */
    public GoMap open(String prefix) {
        openPrefixes.add(prefix);
        return this;
    }

    public boolean isOpen() {
        return !openPrefixes.isEmpty();
    }

    /** Whether a key is not among the known entries, and may be there all the same. */
    public boolean isOpenTo(String key) {
        return !entries.containsKey(key) && get(key) != null;
    }

    /** The entries that are known to be there, in the order of their keys. */
    public SortedMap<String, Object> entries() {
        return entries;
    }

    /** A value, an unknown one if the key may be there, or null if it is not. */
    public @Nullable Object get(String key) {
        Object value = entries.get(key);
        if (value != null) {
            return value;
        }
        for (String prefix : openPrefixes) {
            if (key.startsWith(prefix)) {
                return Unknown.of(key);
            }
        }
        return null;
    }

    /** A copy with another map laid over it, and maps within both merged in the same way. */
    public GoMap overlaid(GoMap over) {
        GoMap merged = copy();
        merged.openPrefixes.addAll(over.openPrefixes);
        over.entries.forEach((key, value) -> merged.put(
                key,
                value instanceof GoMap inner && entries.get(key) instanceof GoMap under
                        ? under.overlaid(inner)
                        : value));
        return merged;
    }

    public GoMap copy() {
        GoMap copy = new GoMap(ofStrings);
        copy.entries.putAll(entries);
        copy.openPrefixes.addAll(openPrefixes);
        return copy;
    }

    /** The values under dotted keys, as text: {@code a.b} and {@code list.0}. */
    public GoMap flattened() {
        GoMap flat = ofAny();
        flatten("", flat);
        return flat;
    }

    private void flatten(String prefix, GoMap into) {
        openPrefixes.forEach(open -> into.open(prefix + open));
        entries.forEach((key, value) -> flatten(prefix + key, value, into));
    }

    private static void flatten(String key, Object value, GoMap into) {
        if (value instanceof GoMap map) {
            map.flatten(key + ".", into);
        } else if (value instanceof List<?> items) {
            for (int i = 0; i < items.size(); i++) {
                flatten(key + "." + i, items.get(i), into);
            }
        } else {
            into.put(key, GoFormat.text(value));
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GoMap that && entries.equals(that.entries);
    }

    @Override
    public int hashCode() {
        return entries.hashCode();
    }
}
