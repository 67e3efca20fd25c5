package dev.swell.io.input;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** Finds what a misspelt name was meant to be. */
public final class Suggestion {
    private static final int FEW = 12;

    private Suggestion() {}

    /** The end of a message about an unknown name: the nearest valid one, and all of them if it is not close. */
    public static String forName(String name, Collection<String> valid) {
        Set<String> names = new TreeSet<>(valid);
        String typed = name.substring(0, Math.min(name.length(), 100)).toLowerCase(Locale.ROOT);
        String nearest = names.stream()
                .min(Comparator.comparingInt(candidate -> cost(typed, candidate)))
                .orElse(null);
        if (nearest == null) {
            return "";
        } else if (cost(typed, nearest) <= Math.max(2, typed.length() / 3)) {
            return "; did you mean '" + nearest + "'?";
        }
        return names.size() <= FEW
                ? "; expected one of: " + String.join(", ", names)
                : "; the nearest is '" + nearest + "'";
    }

    private static int cost(String typed, String candidate) {
        String name = candidate.toLowerCase(Locale.ROOT);
        int distance = distance(typed, name);
        boolean part = typed.length() > 2 && name.length() > 2 && (name.contains(typed) || typed.contains(name));
        return part ? Math.min(distance, 2) : distance;
    }

    /** Edit distance, in which swapping two neighbours is one edit. */
    private static int distance(String a, String b) {
        int[][] d = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    d[i][j] = i + j;
                    continue;
                }
                int change = a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1;
                d[i][j] = Math.min(d[i - 1][j - 1] + change, Math.min(d[i - 1][j], d[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
                }
            }
        }
        return d[a.length()][b.length()];
    }
}
