package dev.swell.source.gotemplate;

import dev.swell.argocd.KubernetesNames;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The functions on strings and paths. */
final class TextFunctions {
    private static final Pattern WORD_START = Pattern.compile("(?<![\\p{L}\\p{Nd}_])\\p{L}");
    private static final Pattern PLAIN_WORDS = Pattern.compile("[A-Za-z][a-z]+([-_ ]?[A-Z][a-z]+|[-_ ][a-z]+)*");
    private static final int SLUG_LENGTH = 50;

    private TextFunctions() {}

    static void addTo(TemplateFunctions table) {
        table.addVariadic("print", 0, a -> GoFormat.print(a.values()));
        table.addVariadic(
                "println", 0, a -> a.values().stream().map(GoFormat::text).collect(Collectors.joining(" ", "", "\n")));
        table.addVariadic("printf", 1, a -> GoFormat.printf(a.text(0), a.from(1)));
        table.add("toString", 1, a -> GoFormat.text(a.any(0)));
        table.addVariadic("cat", 0, a -> String.join(" ", texts(a.values())));
        table.addVariadic("quote", 0, a -> texts(a.values()).stream()
                .map(GoFormat::quoted)
                .collect(Collectors.joining(" ")));
        table.addVariadic("squote", 0, a -> texts(a.values()).stream()
                .map(text -> "'" + text + "'")
                .collect(Collectors.joining(" ")));
        table.add("indent", 2, TextFunctions::indented);
        table.add("nindent", 2, a -> "\n" + indented(a));
        table.add("lower", 1, a -> a.text(0).toLowerCase(Locale.ROOT));
        table.add("upper", 1, a -> a.text(0).toUpperCase(Locale.ROOT));
        table.add("title", 1, a -> WORD_START.matcher(a.text(0)).replaceAll(letter -> letter.group()
                .toUpperCase(Locale.ROOT)));
        table.add("kebabcase", 1, a -> String.join("-", words(a.text(0))));
        table.add("snakecase", 1, a -> String.join("_", words(a.text(0))));
        table.add("trim", 1, a -> a.text(0).strip());
        table.add("trimAll trimall", 2, a -> trimmed(a.text(1), a.text(0)));
        table.add("trimPrefix", 2, a -> a.text(1)
                .substring(a.text(1).startsWith(a.text(0)) ? a.text(0).length() : 0));
        table.add("trimSuffix", 2, a -> a.text(1)
                .substring(
                        0,
                        a.text(1).length()
                                - (a.text(1).endsWith(a.text(0)) ? a.text(0).length() : 0)));
        table.add("nospace", 1, a -> a.text(0).replaceAll("\\s", ""));
        table.add("trunc", 2, a -> truncated(ascii(a.text(1)), a.integer(0)));
        table.add("substr", 3, TextFunctions::substring);
        table.add("repeat", 2, a -> repeated(a.text(1), a.integer(0)));
        table.add("replace", 3, a -> replaced(a.text(2), a.text(0), a.text(1)));
        table.add("contains", 2, a -> a.text(1).contains(a.text(0)));
        table.add("hasPrefix", 2, a -> a.text(1).startsWith(a.text(0)));
        table.add("hasSuffix", 2, a -> a.text(1).endsWith(a.text(0)));
        table.add("plural", 3, a -> a.copiedText(a.integer(2) == 1 ? 0 : 1));
        table.add("splitList", 2, a -> split(a.text(1), a.text(0), -1));
        table.add("split", 2, a -> numbered(split(a.text(1), a.text(0), -1)));
        table.add(
                "splitn", 3, a -> numbered(a.integer(1) == 0 ? List.of() : split(a.text(2), a.text(0), a.integer(1))));
        table.add("join", 2, a -> String.join(a.copiedText(0), items(a.any(1))));
        table.add("toStrings", 1, a -> items(a.any(0)));
        table.add("sortAlpha", 1, a -> items(a.known(0)).stream().sorted().toList());
        table.add("base osBase", 1, a -> base(a.text(0)));
        table.add("dir osDir", 1, a -> clean(a.text(0).substring(0, a.text(0).lastIndexOf('/') + 1)));
        table.add("clean osClean", 1, a -> clean(a.text(0)));
        table.add(
                "ext osExt",
                1,
                a -> a.text(0).lastIndexOf('.') > a.text(0).lastIndexOf('/')
                        ? a.text(0).substring(a.text(0).lastIndexOf('.'))
                        : "");
        table.add("isAbs osIsAbs", 1, a -> a.text(0).startsWith("/"));
        table.add("normalize", 1, a -> KubernetesNames.normalized(a.text(0)));
        table.addVariadic("slugify", 1, TextFunctions::slug);
    }

    private static List<String> texts(List<?> values) {
        return values.stream()
                .filter(value -> value != GoValues.Nil.NIL)
                .map(GoFormat::text)
                .toList();
    }

    private static List<String> items(Object value) {
        return texts(value instanceof List<?> items ? items : List.of(GoValues.known(value)));
    }

    private static String indented(Arguments call) {
        String pad = repeated(" ", call.integer(0));
        return pad + replaced(call.copiedText(1), "\n", "\n" + pad);
    }

    private static String repeated(String text, int times) {
        if (times < 0) {
            throw new TemplateFailure("a text cannot be repeated " + times + " times");
        } else if ((long) text.length() * times > Arguments.LARGEST) {
            throw new Undecidable();
        }
        return text.repeat(times);
    }

    private static String replaced(String text, String old, String replacement) {
        if ((long) text.length() * replacement.length() > 64L * Arguments.LARGEST) {
            throw new Undecidable();
        }
        return text.replace(old, replacement);
    }

    /** Sprig's rules for digits and runs of capitals differ between its versions, so only plain words are split. */
    private static List<String> words(String text) {
        if (text.length() > KubernetesNames.OBJECT || !PLAIN_WORDS.matcher(text).matches()) {
            throw new Undecidable();
        }
        return Stream.of(text.split("[-_ ]|(?<=[a-z])(?=[A-Z])"))
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    private static String trimmed(String text, String characters) {
        int start = 0;
        int end = text.length();
        while (start < end && characters.indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        while (end > start && characters.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(start, end);
    }

    /** Go cuts strings by bytes. */
    static String ascii(String text) {
        if (text.getBytes(StandardCharsets.UTF_8).length != text.length()) {
            throw new Undecidable();
        }
        return text;
    }

    private static String truncated(String text, int length) {
        return length < 0
                ? text.substring(Math.max(0, text.length() + length))
                : text.substring(0, Math.min(length, text.length()));
    }

    private static String substring(Arguments call) {
        String text = ascii(call.text(2));
        int start = call.integer(0);
        int end = start >= 0 && (call.integer(1) < 0 || call.integer(1) > text.length())
                ? text.length()
                : call.integer(1);
        CollectionFunctions.checkBounds(call, Math.max(0, start), end, text.length());
        return text.substring(Math.max(0, start), end);
    }

    private static List<String> split(String text, String separator, int parts) {
        return separator.isEmpty()
                ? text.codePoints().mapToObj(Character::toString).toList()
                : List.of(text.split(Pattern.quote(separator), parts));
    }

    private static GoMap numbered(List<String> parts) {
        GoMap map = GoMap.ofStrings();
        for (int i = 0; i < parts.size(); i++) {
            map.put("_" + i, parts.get(i));
        }
        return map;
    }

    private static String base(String path) {
        String trimmed = trimmed(path, "/");
        return path.isEmpty() ? "." : trimmed.isEmpty() ? "/" : trimmed.substring(trimmed.lastIndexOf('/') + 1);
    }

    private static String clean(String path) {
        boolean rooted = path.startsWith("/");
        Deque<String> steps = new ArrayDeque<>();
        for (String step : path.split("/", -1)) {
            if (step.equals("..") && !steps.isEmpty() && !steps.getLast().equals("..")) {
                steps.removeLast();
            } else if (!step.isEmpty() && !step.equals(".") && !(rooted && step.equals(".."))) {
                steps.add(step);
            }
        }
        return rooted ? "/" + String.join("/", steps) : steps.isEmpty() ? "." : String.join("/", steps);
    }

    /** Argo CD's {@code slugify [length [atWordEnd]] text}. */
    private static String slug(Arguments call) {
        int length = call.size() > 1 ? call.integer(0) : SLUG_LENGTH;
        boolean atWordEnd = call.size() < 3 || call.flag(1);
        String name = KubernetesNames.normalized(call.text(call.size() - 1));
        String slug = trimmed((atWordEnd ? name : truncated(name, length)).replaceAll("[-.]+", "-"), "-");
        if (length <= 0 || slug.length() <= length) {
            return slug;
        }
        int dash = slug.lastIndexOf('-', length);
        return slug.substring(0, dash < 0 ? length : dash);
    }
}
