package dev.swell.version;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A version constraint with the meaning that Helm gives it, which differs from npm's and so from the Java libraries. */
public final class Range {
    private static final String NUMBER = "([0-9]{1,18}|[xX*])";
    private static final String IDENTIFIERS = "[0-9A-Za-z-]++(?:\\.[0-9A-Za-z-]++)*+";
    private static final String VERSION = "v?" + NUMBER + "(?:\\." + NUMBER + ")?(?:\\." + NUMBER + ")?(?:-("
            + IDENTIFIERS + "))?(?:\\+" + IDENTIFIERS + ")?";
    private static final Pattern TERM =
            Pattern.compile("\\s*(!=|>=|=>|<=|=<|~>|[=<>~^]|)\\s*" + VERSION + "(?:\\s*,(?=.)|\\s+|$)");
    private static final Pattern PADDED_NUMBER = Pattern.compile("(?:^|\\.)0[0-9]+(?:\\.|$)");

    /** Like Helm's, it swallows the space before it, so only a comma can join a hyphen range to an earlier term. */
    private static final Pattern HYPHEN = Pattern.compile("\\s*+([^\\s,]+)\\s+-\\s+([^\\s,]+)");

    public static final Range ANY = parse("*");

    private final String text;
    private final List<List<Term>> alternatives;

    /** @param given how many of major, minor and patch are numbers, and not left out or wildcards */
    private record Term(String operator, Version bound, int given) {
        boolean admits(Version v) {
            int order = v.compareTo(bound);
            return switch (operator) {
                case "!=" -> given == 3 ? order != 0 : differs(v);
                case ">" -> order > 0 && (given == 3 || given == 0 || !shares(v, given));
                case "<" -> order < 0;
                case ">=", "=>" -> order >= 0;
                case "<=", "=<" -> order <= 0 || (given < 3 && shares(v, given == 1 ? 1 : 2));
                case "~", "~>" -> tilde(v);
                case "^" ->
                    order >= 0
                            && shares(v, bound.major() > 0 || given == 1 ? 1 : bound.minor() > 0 || given == 2 ? 2 : 3);
                default -> given == 3 ? order == 0 : tilde(v);
            };
        }

        private boolean differs(Version v) {
            if (given == 0) {
                return v.compareTo(bound) != 0;
            }
            return !shares(v, given) || (given == 2 && !v.pre().equals(bound.pre()));
        }

        private boolean tilde(Version v) {
            boolean anything = given == 0 || (given == 3 && bound.release().equals(Version.of(0, 0, 0)));
            return !v.isBefore(bound) && (anything || shares(v, Math.min(given, 2)));
        }

        private boolean shares(Version v, int parts) {
            return v.major() == bound.major()
                    && (parts < 2 || v.minor() == bound.minor())
                    && (parts < 3 || v.patch() == bound.patch());
        }
    }

    private Range(String text, List<List<Term>> alternatives) {
        this.text = text;
        this.alternatives = alternatives;
    }

    public static @Nullable Range tryParse(String text) {
        List<List<Term>> alternatives = new ArrayList<>();
        for (String alternative : HYPHEN.matcher(text).replaceAll(">=$1 <=$2").split("\\|\\|", -1)) {
            List<Term> terms = new ArrayList<>();
            Matcher m = TERM.matcher(alternative);
            int end = 0;
            while (end < alternative.length()
                    && m.region(end, alternative.length()).lookingAt()) {
                if (m.group(5) != null && PADDED_NUMBER.matcher(m.group(5)).find()) {
                    return null;
                }
                terms.add(term(m));
                end = m.end();
            }
            if (terms.isEmpty() || end < alternative.length()) {
                return null;
            }
            alternatives.add(List.copyOf(terms));
        }
        return new Range(text, List.copyOf(alternatives));
    }

    public static Range parse(String text) {
        Range range = tryParse(text);
        if (range == null) {
            throw new IllegalArgumentException("'" + text + "' is not a version range, such as >=1.2.0 <2.0.0");
        }
        return range;
    }

    private static Term term(Matcher m) {
        long[] parts = new long[3];
        int given = 0;
        while (given < 3
                && m.group(given + 2) != null
                && Character.isDigit(m.group(given + 2).charAt(0))) {
            parts[given] = Long.parseLong(m.group(given + 2));
            given++;
        }
        String pre = m.group(5) == null ? "" : m.group(5);
        return new Term(
                m.group(1),
                new Version(parts[0], parts[1], parts[2], pre, m.group().trim()),
                given);
    }

    /** As Helm: a pre-release passes only an alternative that names a pre-release itself. */
    public boolean admits(Version version) {
        for (int i = 0; i < alternatives.size(); i++) {
            if (admits(alternatives.get(i), version)) {
                return true;
            }
        }
        return false;
    }

    private static boolean admits(List<Term> terms, Version version) {
        boolean considered = version.pre().isEmpty();
        for (int i = 0; i < terms.size(); i++) {
            Term term = terms.get(i);
            if (!term.admits(version)) {
                return false;
            }
            considered = considered || !term.bound().pre().isEmpty();
        }
        return considered;
    }

    /** The lowest version that it admits of those at or next to its bounds. */
    public Optional<Version> edge() {
        return edges().stream().filter(version -> version.pre().isEmpty()).min(Comparator.naturalOrder());
    }

    /** The versions that it admits of those at or next to its bounds. */
    public List<Version> edges() {
        return turns().stream().filter(this::admits).toList();
    }

    /** The versions at or next to its bounds, where it may start or cease to admit. */
    public List<Version> turns() {
        return alternatives.stream()
                .flatMap(List::stream)
                .map(Term::bound)
                .flatMap(v -> Stream.of(
                        v.pre().isEmpty()
                                ? Version.of(v.major(), v.minor(), v.patch())
                                : new Version(v.major(), v.minor(), v.patch(), v.pre(), v.release() + "-" + v.pre()),
                        Version.of(v.major(), v.minor(), v.patch()),
                        Version.of(v.major(), v.minor(), v.patch() + 1),
                        Version.of(v.major(), v.minor() + 1, 0),
                        Version.of(v.major() + 1, 0, 0),
                        Version.of(v.major(), Math.max(0, v.minor() - 1), 0),
                        Version.of(Math.max(0, v.major() - 1), 0, 0)))
                .toList();
    }

    /** For facts, which hold for a pre-release as they do for the release it leads to. */
    public boolean covers(Version version) {
        return admits(version.release()) || text.equals("*");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Range that && text.equals(that.text);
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
