package dev.swell.source.gotemplate;

import dev.swell.argocd.Unknown;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints values as Go's fmt does. */
public final class GoFormat {
    private static final Pattern VERB = Pattern.compile("(?s)%([-0]*)([0-9]{0,4})(?:\\.([0-9]{1,2}))?(.?)");

    private GoFormat() {}

    /** As {@code %v}. */
    public static String text(Object value) {
        if (value instanceof GoMap map) {
            return map.isOpen()
                    ? Unknown.VALUE
                    : map.entries().entrySet().stream()
                            .map(entry -> entry.getKey() + ":" + text(entry.getValue()))
                            .collect(Collectors.joining(" ", "map[", "]"));
        } else if (value instanceof List<?> items) {
            return items.stream().map(GoFormat::text).collect(Collectors.joining(" ", "[", "]"));
        } else if (value instanceof Double number && Double.isFinite(number)) {
            return shortest(BigDecimal.valueOf(number).stripTrailingZeros());
        }
        return value == GoValues.Nil.NIL ? "<nil>" : value.toString();
    }

    /** A million is {@code 1e+06}. */
    private static String shortest(BigDecimal number) {
        int exponent = number.precision() - number.scale() - 1;
        return exponent >= -4 && exponent < 6
                ? number.toPlainString()
                : number.movePointLeft(exponent).stripTrailingZeros().toPlainString()
                        + String.format(Locale.ROOT, "e%+03d", exponent);
    }

    /** As {@code %q}. */
    static String quoted(String text) {
        StringBuilder out = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int escape = "\"\\\n\t\r".indexOf(c);
            if (escape >= 0) {
                out.append('\\').append("\"\\ntr".charAt(escape));
            } else if (Character.isISOControl(c)) {
                throw new Undecidable();
            } else {
                out.append(c);
            }
        }
        return out.append('"').toString();
    }

    /** As {@code print}, which puts a space between two operands if neither is a string. */
    static String print(List<Object> values) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < values.size(); i++) {
            boolean spaced = i > 0 && !(values.get(i) instanceof String) && !(values.get(i - 1) instanceof String);
            out.append(spaced ? " " : "").append(text(values.get(i)));
        }
        return out.toString();
    }

    static String printf(String format, List<Object> values) {
        Iterator<Object> next = values.iterator();
        String result = VERB.matcher(format).replaceAll(verb -> {
            if (verb.group(4).equals("%")) {
                return "%";
            }
            return Matcher.quoteReplacement(
                    next.hasNext() ? padded(verb, next.next()) : "%!" + verb.group(4) + "(MISSING)");
        });
        if (next.hasNext()) {
            throw new Undecidable();
        }
        return result;
    }

    private static String padded(MatchResult verb, Object value) {
        String text = formatted(verb.group(4), verb.group(3), value);
        if (verb.group(2).isEmpty()) {
            return text;
        }
        GoValues.known(text);
        int gap = Math.max(0, Integer.parseInt(verb.group(2)) - text.codePointCount(0, text.length()));
        if (verb.group(1).contains("-")) {
            return text + " ".repeat(gap);
        }
        int sign = value instanceof Number && text.startsWith("-") ? 1 : 0;
        return verb.group(1).isEmpty()
                ? " ".repeat(gap) + text
                : text.substring(0, sign) + "0".repeat(gap) + text.substring(sign);
    }

    private static String formatted(String verb, @Nullable String precision, Object value) {
        if (verb.equals("f") && value instanceof Double number && Double.isFinite(number)) {
            return new BigDecimal(number)
                    .setScale(precision == null ? 6 : Integer.parseInt(precision), RoundingMode.HALF_EVEN)
                    .toPlainString();
        } else if (precision != null && verb.equals("s") && GoValues.known(value) instanceof String text) {
            return text.substring(0, Math.min(text.length(), Integer.parseInt(precision)));
        } else if (precision != null) {
            throw new Undecidable();
        }
        return switch (verb + " " + GoValues.kind(value)) {
            case "s string", "d int", "t bool" -> text(value);
            case "q string" -> quoted(text(value));
            case "x int" -> Long.toString((Long) value, 16);
            case "s invalid", "d invalid" -> "%!" + verb + "(<nil>)";
            case "s float64", "d float64", "s bool" ->
                "%!" + verb + "(" + GoValues.kind(value) + "=" + text(value) + ")";
            default -> {
                if (!verb.equals("v")) {
                    throw new Undecidable();
                }
                yield text(value);
            }
        };
    }
}
