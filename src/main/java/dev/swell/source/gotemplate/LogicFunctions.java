package dev.swell.source.gotemplate;

import dev.swell.source.gotemplate.GoValues.Nil;
import dev.swell.version.Range;
import dev.swell.version.Version;
import java.util.List;

/** Comparisons, defaults and tests of a value's type. {@code and} and {@code or} are in {@link TemplateRun}. */
final class LogicFunctions {
    private LogicFunctions() {}

    static void addTo(TemplateFunctions table) {
        table.add("not empty", 1, a -> !GoValues.truth(a.any(0)));
        table.addVariadic("eq", 2, a -> a.from(1).stream().anyMatch(other -> equal(a, a.any(0), other)));
        table.add("ne", 2, a -> !equal(a, a.any(0), a.any(1)));
        table.add("lt", 2, a -> order(a) < 0);
        table.add("le", 2, a -> order(a) <= 0);
        table.add("gt", 2, a -> order(a) > 0);
        table.add("ge", 2, a -> order(a) >= 0);
        table.addVariadic("default", 1, a -> a.size() > 1 && GoValues.truth(a.any(1)) ? a.any(1) : a.any(0));
        table.addVariadic(
                "coalesce",
                0,
                a -> a.values().stream().filter(GoValues::truth).findFirst().orElse(Nil.NIL));
        table.addVariadic("all", 0, a -> a.values().stream().allMatch(GoValues::truth));
        table.addVariadic("any", 0, a -> a.values().stream().anyMatch(GoValues::truth));
        table.add("ternary", 3, a -> a.flag(2) ? a.any(0) : a.any(1));
        table.add("deepEqual", 2, a -> a.known(0).equals(a.known(1)));
        table.add("kindOf", 1, a -> kind(a.any(0)));
        table.add("kindIs", 2, a -> a.text(0).equals(kind(a.any(1))));
        table.add("semverCompare", 2, LogicFunctions::semverCompare);
        table.add("fail", 1, a -> {
            throw new TemplateFailure("it calls fail: " + a.copiedText(0));
        });
    }

    /** Go has several kinds of integer, which Swell does not tell apart. */
    private static String kind(Object value) {
        if (GoValues.isUnknown(value) || value instanceof Long) {
            throw new Undecidable();
        }
        return GoValues.kind(value);
    }

    private static boolean equal(Arguments call, Object one, Object other) {
        GoValues.known(one);
        GoValues.known(other);
        if (one != Nil.NIL && other != Nil.NIL) {
            requireComparable(call, one, other);
        }
        return one.equals(other);
    }

    private static int order(Arguments call) {
        requireComparable(call, call.known(0), call.known(1));
        if (call.any(0) instanceof Number one && call.any(1) instanceof Number other) {
            return one instanceof Long
                    ? Long.compare(one.longValue(), other.longValue())
                    : Double.compare(one.doubleValue(), other.doubleValue());
        }
        return call.text(0).compareTo(call.text(1));
    }

    private static void requireComparable(Arguments call, Object one, Object other) {
        if (!GoValues.kind(one).equals(GoValues.kind(other)) || one instanceof GoMap || one instanceof List) {
            throw new TemplateFailure(call.function() + " cannot compare " + GoValues.describe(one) + " with "
                    + GoValues.describe(other));
        }
    }

    private static Object semverCompare(Arguments call) {
        Range range = Range.tryParse(call.text(0));
        Version version = Version.tryParse(call.text(1));
        if (range == null || version == null) {
            throw new Undecidable();
        }
        return range.admits(version);
    }
}
