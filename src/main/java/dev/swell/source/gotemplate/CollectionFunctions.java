package dev.swell.source.gotemplate;

import dev.swell.argocd.Unknown;
import dev.swell.source.gotemplate.GoValues.Nil;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The functions on lists and dictionaries. */
final class CollectionFunctions {
    private CollectionFunctions() {}

    static void addTo(TemplateFunctions table) {
        table.addVariadic("index", 1, a -> a.from(1).stream().reduce(a.any(0), (holder, key) -> item(a, holder, key)));
        table.add("len", 1, CollectionFunctions::length);
        table.addVariadic("list tuple", 0, a -> List.copyOf(a.values()));
        table.add("first mustFirst", 1, a -> a.list(0).stream().findFirst().orElse(Nil.NIL));
        table.add("last mustLast", 1, a -> a.list(0).stream().reduce(Nil.NIL, (before, item) -> item));
        table.add("rest mustRest", 1, a -> a.list(0).stream().skip(1).toList());
        table.add("initial mustInitial", 1, a -> a.list(0)
                .subList(0, Math.max(0, a.list(0).size() - 1)));
        table.add("append push mustAppend mustPush", 2, a -> Stream.concat(a.list(0).stream(), Stream.of(a.any(1)))
                .toList());
        table.add("prepend mustPrepend", 2, a -> Stream.concat(Stream.of(a.any(1)), a.list(0).stream())
                .toList());
        table.addVariadic("concat", 0, a -> IntStream.range(0, a.size())
                .boxed()
                .flatMap(i -> a.list(i).stream())
                .toList());
        table.add("reverse mustReverse", 1, a -> reversed(a.list(0)));
        table.add("uniq mustUniq", 1, a -> a.knownList(0).stream().distinct().toList());
        table.add("compact mustCompact", 1, a -> a.list(0).stream()
                .filter(GoValues::truth)
                .toList());
        table.addVariadic("without mustWithout", 1, a -> a.knownList(0).stream()
                .filter(item -> a.from(1).stream().map(GoValues::known).noneMatch(item::equals))
                .toList());
        table.add("has mustHas", 2, a -> a.any(1) != Nil.NIL && a.knownList(1).contains(a.known(0)));
        table.addVariadic("slice mustSlice", 1, CollectionFunctions::slice);
        table.add("until", 1, a -> sequence(0, a.integer(0), a.integer(0) < 0 ? -1 : 1));
        table.add("untilStep", 3, a -> sequence(a.integer(0), a.integer(1), a.integer(2)));

        table.addVariadic("dict", 0, CollectionFunctions::dictionary);
        table.add("get", 2, a -> Objects.requireNonNullElse(a.dictionary(0).get(a.text(1)), ""));
        table.add(
                "hasKey",
                2,
                a -> a.dictionary(0).entries().containsKey(a.text(1))
                        || GoValues.closed(a.dictionary(0)).get(a.text(1)) != null);
        table.addVariadic("dig", 3, CollectionFunctions::dig);
        table.add("set", 3, CollectionFunctions::set);
        table.add("unset", 2, a -> {
            a.dictionary(0).entries().remove(a.text(1));
            return a.dictionary(0);
        });
        table.addVariadic("keys", 0, a -> dictionaries(a, 0)
                .flatMap(map -> map.entries().keySet().stream())
                .toList());
        table.add("values", 1, a -> dictionaries(a, 0)
                .flatMap(map -> map.entries().values().stream())
                .toList());
        table.addVariadic("pluck", 1, a -> dictionaries(a, 1)
                .flatMap(map -> Stream.ofNullable(map.get(a.text(0))))
                .toList());
        table.addVariadic("pick", 1, a -> picked(a, true));
        table.addVariadic("omit", 1, a -> picked(a, false));
        table.addVariadic("merge mustMerge", 1, a -> merged(a, false));
        table.addVariadic("mergeOverwrite mustMergeOverwrite", 1, a -> merged(a, true));
        table.add("deepCopy mustDeepCopy", 1, a -> copied(a.any(0)));
    }

    private static Object item(Arguments call, Object holder, Object key) {
        if (holder instanceof GoMap map && GoValues.known(key) instanceof String name) {
            return Objects.requireNonNullElse(map.get(name), map.holdsOnlyStrings() ? "" : Nil.NIL);
        } else if (holder instanceof List<?> items && GoValues.known(key) instanceof Long index) {
            if (index < 0 || index >= items.size()) {
                throw new TemplateFailure("index " + index + " is outside a list of " + items.size());
            }
            return items.get(index.intValue());
        } else if (holder instanceof String) {
            throw new Undecidable();
        }
        throw holder instanceof GoMap || holder instanceof List
                ? call.wrong(key, holder instanceof GoMap ? "a string for a map" : "an integer for a list")
                : call.wrong(holder, "a map or a list");
    }

    private static Object length(Arguments call) {
        if (call.any(0) instanceof GoMap map) {
            return (long) GoValues.closed(map).entries().size();
        }
        return (long)
                (call.any(0) instanceof String
                        ? call.text(0).getBytes(StandardCharsets.UTF_8).length
                        : call.list(0).size());
    }

    private static List<Object> reversed(List<Object> items) {
        Collections.reverse(items);
        return items;
    }

    private static Object slice(Arguments call) {
        List<Object> items = call.list(0);
        if (items.isEmpty()) {
            return Nil.NIL;
        }
        long start = call.size() > 1 ? NumberFunctions.whole(call.known(1)) : 0;
        long end = call.size() > 2 ? NumberFunctions.whole(call.known(2)) : items.size();
        checkBounds(call, start, end, items.size());
        return items.subList((int) start, (int) end);
    }

    static void checkBounds(Arguments call, long start, long end, int size) {
        if (start < 0 || start > end || end > size) {
            throw new TemplateFailure(call.function() + " cannot take " + start + " to " + end + " out of " + size);
        }
    }

    static List<Long> sequence(long start, long stop, long step) {
        if (step != 0 && (stop - start) / step > Arguments.LARGEST) {
            throw new Undecidable();
        }
        return LongStream.iterate(start, n -> step > 0 ? n < stop : step < 0 && n > stop, n -> n + step)
                .boxed()
                .toList();
    }

    private static GoMap dictionary(Arguments call) {
        GoMap map = GoMap.ofAny();
        for (int i = 0; i < call.size(); i += 2) {
            map.put(GoFormat.text(call.known(i)), i + 1 < call.size() ? call.any(i + 1) : "");
        }
        return map;
    }

    private static Stream<GoMap> dictionaries(Arguments call, int from) {
        return IntStream.range(from, call.size()).mapToObj(call::dictionary).map(GoValues::closed);
    }

    private static Object dig(Arguments call) {
        Object value = call.last();
        for (int i = 0; i < call.size() - 2; i++) {
            value = call.dictionaryOf(value).get(call.text(i));
            if (value == null) {
                return call.any(call.size() - 2);
            }
        }
        return value;
    }

    /** The value is copied, since a map that held itself could never be printed. */
    private static GoMap set(Arguments call) {
        GoMap map = call.dictionary(0);
        if (GoValues.isUnknown(call.any(1))) {
            return map.open("");
        }
        boolean fits = TemplateFunctions.size(List.of(map, call.any(2)), 0) <= Arguments.LARGEST;
        return map.put(call.text(1), fits ? copied(call.any(2)) : Unknown.VALUE);
    }

    private static GoMap picked(Arguments call, boolean named) {
        GoMap map = GoValues.closed(call.dictionary(0)).copy();
        map.entries()
                .keySet()
                .removeIf(key -> call.from(1).stream().map(GoValues::known).anyMatch(key::equals) != named);
        return map;
    }

    private static GoMap merged(Arguments call, boolean overwrite) {
        GoMap target = call.dictionary(0);
        for (int i = 1; i < call.size(); i++) {
            if (GoValues.isUnknown(call.any(i)) || call.dictionary(i).isOpen()) {
                target.open("").entries().replaceAll((key, value) -> overwrite ? Unknown.VALUE : value);
            } else {
                merge(target, (GoMap) copied(call.dictionary(i)), overwrite);
            }
        }
        return target;
    }

    private static void merge(GoMap target, GoMap source, boolean overwrite) {
        source.entries().forEach((key, value) -> {
            Object old = target.get(key);
            if (old instanceof GoMap inner && value instanceof GoMap more) {
                merge(inner, more, overwrite);
            } else if (old == null || overwrite || !GoValues.truth(old)) {
                target.put(key, value);
            }
        });
    }

    private static Object copied(Object value) {
        if (value instanceof GoMap map) {
            GoMap copy = map.copy();
            copy.entries().replaceAll((key, entry) -> copied(entry));
            return copy;
        }
        return value instanceof List<?> items
                ? items.stream().map(CollectionFunctions::copied).toList()
                : value;
    }
}
