package dev.swell.version;

import org.jspecify.annotations.Nullable;

/** Reads one version. A pattern is too slow for that in a native image. */
final class VersionParser {
    private final String text;
    private final long[] numbers = new long[3];
    private int given;
    private int at;

    private VersionParser(String text) {
        this.text = text;
    }

    /** @param least how many of major, minor and patch it must have */
    static @Nullable Version semver(String text, int least) {
        VersionParser parser = new VersionParser(text);
        if (!parser.numbers(18, 18) || parser.given < least) {
            return null;
        }
        String pre = parser.skip('-') ? parser.identifiers() : "";
        if (pre == null || (parser.skip('+') && parser.identifiers() == null)) {
            return null;
        }
        return parser.at == text.length() ? parser.version(pre) : null;
    }

    static @Nullable Version kubernetes(String text) {
        VersionParser parser = new VersionParser(text);
        if (!parser.numbers(4, 6) || parser.given < 2) {
            return null;
        }
        if (parser.skip('-') || parser.skip('+')) {
            do {
                parser.word();
            } while (parser.skip('+') || parser.skip('.') || parser.skip('_'));
        }
        return parser.at == text.length() ? parser.version("") : null;
    }

    private Version version(String pre) {
        return new Version(numbers[0], numbers[1], numbers[2], pre, text);
    }

    private boolean numbers(int digits, int patchDigits) {
        skip('v');
        do {
            int start = at;
            for (; isDigit(next()); at++) {
                numbers[given] = numbers[given] * 10 + (next() - '0');
            }
            if (at == start || at - start > (given == 2 ? patchDigits : digits)) {
                return false;
            }
        } while (++given < 3 && skip('.'));
        return true;
    }

    private @Nullable String identifiers() {
        int start = at;
        do {
            if (!word()) {
                return null;
            }
        } while (skip('.'));
        return text.substring(start, at);
    }

    private boolean word() {
        int start = at;
        for (char c = next(); isDigit(c) || c == '-' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); c = next()) {
            at++;
        }
        return at > start;
    }

    private boolean skip(char wanted) {
        boolean found = next() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private char next() {
        return at < text.length() ? text.charAt(at) : '\0';
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
