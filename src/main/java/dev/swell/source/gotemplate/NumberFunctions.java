package dev.swell.source.gotemplate;

import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Sprig's arithmetic, which takes anything for a number, and text that is no number for zero. */
final class NumberFunctions {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(0|[1-9][0-9]{0,17})");

    private NumberFunctions() {}

    static void addTo(TemplateFunctions table) {
        table.add("int int64", 1, a -> whole(a.known(0)));
        table.add("atoi", 1, a -> a.text(0).matches("[-+]?[0-9]{1,18}") ? Long.parseLong(a.text(0)) : 0L);
        table.add("float64", 1, a -> fraction(a.known(0)));
        table.add("add1", 1, a -> whole(a.known(0)) + 1);
        table.addVariadic("add", 0, a -> wholes(a).sum());
        table.add("sub", 2, a -> whole(a.known(0)) - whole(a.known(1)));
        table.addVariadic("mul", 1, a -> wholes(a).reduce(1, (product, factor) -> product * factor));
        table.add("div", 2, a -> whole(a.known(0)) / divisor(a));
        table.add("mod", 2, a -> whole(a.known(0)) % divisor(a));
        table.addVariadic("max biggest", 1, a -> wholes(a).max().orElseThrow());
        table.addVariadic("min", 1, a -> wholes(a).min().orElseThrow());
        table.add("floor", 1, a -> Math.floor(fraction(a.known(0))));
        table.add("ceil", 1, a -> Math.ceil(fraction(a.known(0))));
    }

    private static LongStream wholes(Arguments call) {
        return call.values().stream().map(GoValues::known).mapToLong(NumberFunctions::whole);
    }

    private static long divisor(Arguments call) {
        long divisor = whole(call.known(1));
        if (divisor == 0) {
            throw new TemplateFailure(call.function() + " divides by zero");
        }
        return divisor;
    }

    static long whole(Object value) {
        if (value instanceof String text && DECIMAL.matcher(text).matches()) {
            return Long.parseLong(text);
        } else if (value instanceof String text && text.matches("[-+.]?[0-9].*")) {
            // Sprig's versions differ on octal and on fractions.
            throw new Undecidable();
        }
        return value instanceof Number number ? number.longValue() : value.equals(true) ? 1 : 0;
    }

    private static double fraction(Object value) {
        if (value instanceof String text && text.matches("[-+]?[0-9]+\\.[0-9]+")) {
            return Double.parseDouble(text);
        }
        return value instanceof Double number ? number : (double) whole(value);
    }
}
