package dev.swell.rules.inventory;

import org.jspecify.annotations.Nullable;

/** Tells the entries of one inventory apart. Ids are compared and sorted, and never taken apart. */
public record EntryId(String text) implements Comparable<EntryId> {
    /** The id of the Application of this name. */
    public static EntryId of(String namespace, String name) {
        return new EntryId(namespace + "/" + name);
    }

    @Override
    public int compareTo(EntryId other) {
        return text.compareTo(other.text);
    }

    // Written out, because a record's generated methods slow the start of a JVM.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EntryId that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
