package dev.swell.source.appset;

import dev.swell.io.yaml.Node;
import dev.swell.source.gotemplate.GoMap;
import dev.swell.source.gotemplate.GoValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The {@code merge} generator: the elements of its first generator, each overridden by those with the same merge keys. */
record MergeGenerator(Node keys, ApplicationSetTemplate template) {

    /** Where a key is unknown an override may or may not apply, so the element is given both without it and with it. */
    List<GeneratorElement> merged(List<List<GeneratorElement>> generators) {
        List<GeneratorElement> merged = generators.get(0);
        byKey(merged);
        for (List<GeneratorElement> overrides : generators.subList(1, generators.size())) {
            Map<List<Object>, GeneratorElement> known = byKey(overrides);
            List<GeneratorElement> unsure = overrides.stream()
                    .filter(override -> !isKnown(key(override)))
                    .toList();
            List<GeneratorElement> next = new ArrayList<>();
            for (GeneratorElement base : merged) {
                List<Object> key = key(base);
                GeneratorElement same = known.get(key);
                List<GeneratorElement> possible = (isKnown(key) ? unsure : overrides)
                        .stream().filter(override -> mayMatch(base, override)).toList();
                GeneratorElement sure = same != null
                        ? same
                        : possible.stream()
                                .filter(override -> surelyMatches(base, override))
                                .findFirst()
                                .orElse(null);
                next.add(sure == null ? base : base.under(sure, base.origin()));
                if (sure == null && next.size() < ApplicationSetExpander.MOST) {
                    possible.forEach(override -> next.add(variant(base, override)));
                }
            }
            merged = next;
        }
        return merged;
    }

    private static GeneratorElement variant(GeneratorElement base, GeneratorElement override) {
        GeneratorElement both = base.under(override, base.origin());
        return new GeneratorElement(
                both.parameters(),
                both.origin(),
                both.written(),
                Objects.requireNonNullElse(base.standIn(), "")
                        + Objects.requireNonNullElse(override.standIn(), "[" + override.origin() + "]"));
    }

    private boolean surelyMatches(GeneratorElement base, GeneratorElement override) {
        return key(base).equals(key(override))
                && ("".equals(override.standIn()) || Objects.equals(base.standIn(), override.standIn()));
    }

    private boolean mayMatch(GeneratorElement base, GeneratorElement override) {
        // A stand-in of the clusters generator is none of the clusters that are known, and has one value for each
        // label.
        if (base.standIn() == null
                && override.standIn() != null
                && !override.parameters().isOpenTo("name")) {
            return false;
        }
        GoMap own = base.parameters().flattened();
        GoMap other = override.parameters().flattened();
        return Stream.concat(
                        keys.texts().stream(),
                        own.entries().keySet().stream().filter(key -> key.startsWith("metadata.labels.")))
                .allMatch(key -> {
                    Object mine = own.get(key);
                    Object theirs = other.get(key);
                    return mine == null
                            || theirs == null
                            || GoValues.isUnknown(mine)
                            || GoValues.isUnknown(theirs)
                            || mine.equals(theirs);
                });
    }

    private Map<List<Object>, GeneratorElement> byKey(List<GeneratorElement> elements) {
        Map<List<Object>, GeneratorElement> byKey = new HashMap<>();
        for (GeneratorElement element : elements) {
            List<Object> key = key(element);
            GeneratorElement first = isKnown(key) ? byKey.putIfAbsent(key, element) : null;
            if (first != null && Objects.equals(first.standIn(), element.standIn())) {
                template.reportFailure(
                        keys.position(),
                        "merges " + first.origin() + " and " + element.origin() + ", which have the same "
                                + String.join(", ", keys.texts()),
                        "choose mergeKeys that tell the elements of each generator apart");
            }
        }
        return byKey;
    }

    private List<Object> key(GeneratorElement element) {
        return keys.texts().stream()
                .map(key -> Objects.requireNonNullElse(element.parameters().get(key), (Object) GoValues.Nil.NIL))
                .toList();
    }

    private static boolean isKnown(List<Object> key) {
        return key.stream().noneMatch(GoValues::isUnknown);
    }
}
