package dev.swell.catalog;

import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The edition of a fact that is learnt now. No spec has it yet, so such a fact stops none in the plugin. */
public final class ComingEdition {
    public static final int NUMBER = Catalog.EDITION + 1;

    /** What a released item of {@code provides} is about. */
    private record Released(Api api, List<String> kinds, boolean partial) {
        /** Whether the rules know the kind already: at any version of its API, or as part of this whole one. */
        boolean has(Api wanted) {
            return api.group().equals(wanted.group())
                    && (kinds.contains(wanted.kind())
                            || ((kinds.isEmpty() || partial) && api.version().equals(wanted.version())));
        }
    }

    private ComingEdition() {}

    /** A built-in catalog with what a refresh found. */
    static Catalog refreshed(Catalog catalog, List<CatalogFile> found) {
        return catalog.refreshedBy(found.stream()
                .map(file -> heldBack(file, catalog.component(file.name())))
                .toList());
    }

    /**
     * With the kinds that a built-in component gains in this edition as notes. A spec whose own manifests use such a kind
     * would otherwise get other waves and other warnings from a new Swell.
     *
     * @param base the component that the file adds to, if any
     */
    static CatalogFile heldBack(CatalogFile file, @Nullable Component base) {
        List<Node> provides = file.spec().get("provides").items();
        if (provides.stream().noneMatch(ComingEdition::isComing)) {
            return file;
        }
        List<Released> released = new ArrayList<>();
        provides.stream()
                .filter(fact -> !isComing(fact))
                .forEach(fact -> released.add(new Released(
                        api(fact, ""),
                        fact.get("kinds").texts(),
                        fact.get("partial").truthy())));
        if (base != null) {
            base.facts()
                    .provides()
                    .forEach(fact -> released.add(new Released(fact.api(), fact.kinds(), fact.partial())));
        }
        List<Node> kept = new ArrayList<>();
        List<Node> notes = new ArrayList<>(file.spec().get("notes").items());
        for (Node fact : provides) {
            List<String> kinds = new ArrayList<>(fact.get("kinds").texts());
            List<String> held = kinds.stream()
                    .filter(kind -> isComing(fact) && released.stream().noneMatch(other -> other.has(api(fact, kind))))
                    .toList();
            kinds.removeAll(held);
            if (held.isEmpty()) {
                kept.add(fact);
            } else {
                notes.add(note(fact, held));
                if (!kinds.isEmpty()) {
                    kept.add(fact.asMapping().with("kinds", kinds));
                }
            }
        }
        return new CatalogFile(
                false, file.name(), file.spec().with("provides", kept).with("notes", notes), file.position());
    }

    private static boolean isComing(Node fact) {
        return fact.get("edition").text().equals(Integer.toString(NUMBER));
    }

    private static Api api(Node fact, String kind) {
        return Api.of(fact.get("api").text(), kind);
    }

    private static Mapping note(Node fact, List<String> kinds) {
        String versions = fact.get("versions").text();
        return Mapping.of(
                "text",
                "The chart" + (versions.isEmpty() ? "" : " in " + versions) + " can also serve "
                        + String.join(", ", kinds)
                        + " (" + fact.get("api").text() + "), which no rule reads before edition "
                        + NUMBER + ".",
                "source",
                fact.get("source"));
    }
}
