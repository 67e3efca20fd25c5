package dev.swell.catalog;

import java.util.List;

/** Where a fact was read, and the edition that introduced it. */
public record Citation(List<String> urls, int edition) {
    public static final Citation NONE = new Citation(List.of(), 1);

    /** The URL that a finding shows; empty if there is none. */
    public String url() {
        return urls.isEmpty() ? "" : urls.get(0);
    }
}
