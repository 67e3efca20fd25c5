package dev.swell.source.gotemplate;

import java.util.ArrayList;
import java.util.List;

/** The arguments of one call. Reading one as the wrong type fails as in Go, and reading an unknown one is undecidable. */
record Arguments(String function, List<Object> values) {
    /** The most characters or items that a template may build. Past that its result is unknown. */
    static final int LARGEST = 1 << 20;

    int size() {
        return values.size();
    }

    /** As it is, known or not. */
    Object any(int index) {
        return values.get(index);
    }

    Object last() {
        return values.get(size() - 1);
    }

    List<Object> from(int index) {
        return values.subList(index, size());
    }

    Object known(int index) {
        return GoValues.known(any(index));
    }

    /** A string that is only copied into the result, so that parts of it may be unknown. */
    String copiedText(int index) {
        if (any(index) instanceof String text) {
            return text;
        }
        throw wrong(any(index), "a string");
    }

    String text(int index) {
        return (String) GoValues.known(copiedText(index));
    }

    int integer(int index) {
        if (!(known(index) instanceof Long number)) {
            // Go converts a constant such as 2.0, but no float that it looks up.
            throw wrong(any(index), "an integer");
        } else if (Math.abs(number) > LARGEST) {
            throw new Undecidable();
        }
        return number.intValue();
    }

    boolean flag(int index) {
        if (known(index) instanceof Boolean flag) {
            return flag;
        }
        throw wrong(any(index), "a boolean");
    }

    /** Its items may be unknown. */
    List<Object> list(int index) {
        if (any(index) instanceof List<?> items) {
            return new ArrayList<>(items);
        }
        throw wrong(known(index), "a list");
    }

    List<Object> knownList(int index) {
        known(index);
        return list(index);
    }

    /** A dictionary as Sprig takes one. It may be open. */
    GoMap dictionary(int index) {
        return any(index) == GoValues.Nil.NIL ? GoMap.ofAny() : dictionaryOf(any(index));
    }

    GoMap dictionaryOf(Object value) {
        if (!(value instanceof GoMap map)) {
            throw wrong(GoValues.known(value), "a map");
        } else if (map.holdsOnlyStrings()) {
            throw new TemplateFailure(
                    function + " does not take a map of strings, such as labels, annotations or values; use index");
        }
        return map;
    }

    TemplateFailure wrong(Object value, String wanted) {
        return new TemplateFailure(function + " takes " + wanted + ", and is given " + GoValues.describe(value));
    }
}
