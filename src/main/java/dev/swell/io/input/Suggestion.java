package dev.swell.io.input;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a misspelt name was probably meant to be. {@link #toString} gives the end of a message about the name.
 *
 * @param names the name that is suggested, or for {@link Kind#CHOICES} all valid names
 */
public record Suggestion(Kind kind, List<String> names) {
    private static final int FEW = 12;

    /** How good the suggestion is. */
    public enum Kind {
        /** No name is valid. */
        NONE,
        /** One name is close enough to be the one that was meant. */
        CLOSE,
        /** No name is close, and the valid names are few enough to list. */
        CHOICES,
        /** No name is close, and there are too many to list. */
        NEAREST
    }

    public static Suggestion forName(String name, Collection<String> valid) {
        Set<String> names = new TreeSet<>(valid);
        String typed = name.substring(0, Math.min(name.length(), 100)).toLowerCase(Locale.ROOT);
        String nearest = names.stream()
                .min(Comparator.comparingInt(candidate -> cost(typed, candidate)))
                .orElse(null);
        if (nearest == null) {
            return new Suggestion(Kind.NONE, List.of());
        } else if (cost(typed, nearest) <= Math.max(2, typed.length() / 3)) {
            return new Suggestion(Kind.CLOSE, List.of(nearest));
        }
        return names.size() <= FEW
                ? new Suggestion(Kind.CHOICES, List.copyOf(names))
                : new Suggestion(Kind.NEAREST, List.of(nearest));
    }

    /** The name that was meant, if one is close. */
    public Optional<String> meant() {
        return kind == Kind.CLOSE ? Optional.of(names.get(0)) : Optional.empty();
    }

    @Override
    public String toString() {
        return switch (kind) {
            case NONE -> "";
            case CLOSE -> "; did you mean '" + names.get(0) + "'?";
            case CHOICES -> "; expected one of: " + String.join(", ", names);
            case NEAREST -> "; the nearest is '" + names.get(0) + "'";
        };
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
