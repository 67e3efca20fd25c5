package dev.swell.catalog;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An address of a user's own that serves copies of charts or of git repositories.
 *
 * @param url it stands for every address beneath it too
 * @param upstream what it is a copy of; empty if a chart there is the catalog's chart of the same name
 */
public record Mirror(String url, String upstream) {
    private static final Pattern AROUND = Pattern.compile("^[A-Za-z+]+://|/+$");

    /** From {@code URL} or {@code URL=UPSTREAM}. */
    public static Mirror parse(String text) {
        String[] sides = text.strip().split("\\s*=\\s*", -1);
        if (sides.length > 2 || Stream.of(sides).map(Mirror::bare).anyMatch(side -> !side.matches("\\S+"))) {
            throw new IllegalArgumentException("a mirror is written as URL, or as URL=UPSTREAM");
        }
        return new Mirror(sides[0], sides.length == 2 ? sides[1] : "");
    }

    /** What follows this mirror's own address in a URL; null if the URL is not at or beneath it. */
    @Nullable
    String rest(String other) {
        String own = bare(url).replaceFirst("\\.git$", "");
        String whole = bare(other);
        String rest = whole.regionMatches(true, 0, own, 0, own.length()) ? whole.substring(own.length()) : null;
        return rest != null && rest.matches("(\\.git)?([/?].*)?") ? rest : null;
    }

    static String bare(String url) {
        return AROUND.matcher(url).replaceAll("");
    }
}
