package dev.swell.source.gotemplate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Sprig's regular expressions, on Java's engine. An expression that the two may read differently is undecidable. */
final class RegexFunctions {
    /** POSIX classes, look-around, back references, possessive marks and nested sets. */
    private static final Pattern DIFFERS =
            Pattern.compile("\\[:|\\(\\?<?[=!>]|\\(\\?[a-z]*U|\\\\[1-9]|[*+?}]\\+|&&|\\[[^\\]]*\\[");

    private static final Pattern GROUP_NAME = Pattern.compile("\\$(?:\\$|\\{(\\w+)}|(\\w+))");

    private RegexFunctions() {}

    static void addTo(TemplateFunctions table) {
        table.add("regexMatch mustRegexMatch", 2, a -> !matches(a).isEmpty());
        table.add(
                "regexFind mustRegexFind",
                2,
                a -> matches(a).stream().map(MatchResult::group).findFirst().orElse(""));
        table.add("regexFindAll mustRegexFindAll", 3, a -> matches(a).stream()
                .map(MatchResult::group)
                .limit(a.integer(2) < 0 ? Long.MAX_VALUE : a.integer(2))
                .toList());
        table.add("regexReplaceAll mustRegexReplaceAll", 3, a -> replaced(a, match -> expanded(a.text(2), match)));
        table.add("regexReplaceAllLiteral mustRegexReplaceAllLiteral", 3, a -> replaced(a, match -> a.text(2)));
        table.add("regexSplit mustRegexSplit", 3, RegexFunctions::split);
        table.add("regexQuoteMeta", 1, a -> a.text(0).replaceAll("[\\\\.+*?()|\\[\\]{}^$]", "\\\\$0"));
    }

    /** Go drops an empty match that directly follows another match. */
    private static List<MatchResult> matches(Arguments call) {
        if (DIFFERS.matcher(call.text(0)).find()) {
            throw new Undecidable();
        }
        try {
            Matcher matcher =
                    Pattern.compile(call.text(0).replace("(?P<", "(?<")).matcher(new Metered(call.text(1)));
            List<MatchResult> found = new ArrayList<>();
            while (matcher.find()) {
                if (found.isEmpty()
                        || matcher.end() > found.get(found.size() - 1).end()) {
                    found.add(matcher.toMatchResult());
                }
            }
            return found;
        } catch (PatternSyntaxException | StackOverflowError beyondJava) {
            throw new Undecidable();
        }
    }

    private static String replaced(Arguments call, Function<MatchResult, String> replacement) {
        StringBuilder out = new StringBuilder();
        int copied = 0;
        for (MatchResult match : matches(call)) {
            out.append(call.copiedText(1), copied, match.start()).append(replacement.apply(match));
            copied = match.end();
            if (out.length() > Arguments.LARGEST) {
                throw new Undecidable();
            }
        }
        return out.append(call.text(1).substring(copied)).toString();
    }

    private static String expanded(String replacement, MatchResult match) {
        return GROUP_NAME.matcher(replacement).replaceAll(reference -> {
            String name = reference.group(1) != null ? reference.group(1) : reference.group(2);
            if (name != null && !name.matches("[0-9]{1,4}")) {
                throw new Undecidable();
            }
            String text = name == null
                    ? "$"
                    : Integer.parseInt(name) > match.groupCount() ? "" : match.group(Integer.parseInt(name));
            return Matcher.quoteReplacement(text == null ? "" : text);
        });
    }

    private static List<String> split(Arguments call) {
        List<String> parts = new ArrayList<>();
        int end = 0;
        for (MatchResult match : matches(call)) {
            if (match.start() == match.end()) {
                throw new Undecidable();
            } else if (parts.size() + 1 != call.integer(2)) {
                parts.add(call.text(1).substring(end, match.start()));
                end = match.end();
            }
        }
        parts.add(call.text(1).substring(end));
        return call.integer(2) == 0 ? List.of() : parts;
    }

    /** Java's engine backtracks and Go's does not, so a match that reads too much is given up. */
    private static final class Metered implements CharSequence {
        private final String text;
        private int reads;

        Metered(String text) {
            this.text = text;
        }

        @Override
        public char charAt(int index) {
            if (++reads > 4 * Arguments.LARGEST) {
                throw new Undecidable();
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
