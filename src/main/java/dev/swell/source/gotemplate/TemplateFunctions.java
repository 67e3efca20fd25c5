package dev.swell.source.gotemplate;

import dev.swell.argocd.Unknown;
import dev.swell.io.input.Limits;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The functions that Swell can run, by name. Any other gives an unknown value. */
final class TemplateFunctions {
    private static final TemplateFunctions ALL = new TemplateFunctions();

    private final Map<String, Definition> byName = new HashMap<>();

    private record Definition(int least, int most, Function<Arguments, Object> body) {}

    private TemplateFunctions() {
        LogicFunctions.addTo(this);
        TextFunctions.addTo(this);
        RegexFunctions.addTo(this);
        CollectionFunctions.addTo(this);
        NumberFunctions.addTo(this);
        EncodingFunctions.addTo(this);
    }

    /** @param names separated by spaces */
    void add(String names, int arguments, Function<Arguments, Object> body) {
        define(names, new Definition(arguments, arguments, body));
    }

    void addVariadic(String names, int least, Function<Arguments, Object> body) {
        define(names, new Definition(least, Integer.MAX_VALUE, body));
    }

    private void define(String names, Definition definition) {
        for (String name : names.split(" ", -1)) {
            byName.put(name, definition);
        }
    }

    static Object call(String name, List<Object> values) {
        Definition function = ALL.byName.get(name);
        if (function == null) {
            return Unknown.VALUE;
        } else if (values.size() < function.least() || values.size() > function.most()) {
            throw new TemplateFailure(
                    name + " takes " + (function.most() > function.least() ? "at least " : "") + function.least()
                            + (function.least() == 1 ? " argument" : " arguments") + ", and is given " + values.size());
        }
        try {
            Object result = function.body().apply(new Arguments(name, values));
            return size(result, 0) > Arguments.LARGEST ? Unknown.VALUE : result;
        } catch (Undecidable unknown) {
            return Unknown.VALUE;
        }
    }

    /** Characters and items, with a shared part counted each time. A loop can double a value at every turn. */
    static int size(Object value, int depth) {
        Collection<?> parts = value instanceof GoMap map
                ? map.entries().values()
                : value instanceof List<?> items ? items : List.of();
        int size = depth > Limits.MANIFESTS.depth()
                ? Arguments.LARGEST + 1
                : value instanceof String text ? text.length() + 1 : 1;
        for (Iterator<?> part = parts.iterator(); part.hasNext() && size <= Arguments.LARGEST; ) {
            size += size(part.next(), depth + 1);
        }
        return size;
    }
}
