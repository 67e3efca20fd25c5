package dev.swell.catalog;

import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps the kinds that a built-in component gains with the coming edition from the rules, as notes. A spec whose own manifests
 * use such a kind would otherwise get other waves and other warnings from a new Swell.
 */
final class ComingKinds {
    private ComingKinds() {}

    static CatalogFile heldBack(CatalogFile file) {
        List<Node> provides = file.spec().get("provides").items();
        List<Node> released = provides.stream().filter(fact -> !isComing(fact)).toList();
        if (released.size() == provides.size()) {
            return file;
        }
        List<Node> kept = new ArrayList<>();
        List<Node> notes = new ArrayList<>(file.spec().get("notes").items());
        for (Node fact : provides) {
            List<String> kinds = new ArrayList<>(fact.get("kinds").texts());
            List<String> held = kinds.stream()
                    .filter(kind -> isComing(fact) && released.stream().noneMatch(other -> has(other, fact, kind)))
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
        return fact.get("edition").text().equals(Integer.toString(Catalog.COMING_EDITION));
    }

    /** Whether the rules know the kind already: at any version of its API, or as part of this whole one. */
    private static boolean has(Node released, Node fact, String kind) {
        Api api = Api.of(released.get("api").text(), kind);
        Api wanted = Api.of(fact.get("api").text(), kind);
        boolean whole =
                !released.get("kinds").truthy() || released.get("partial").truthy();
        return (whole && api.equals(wanted))
                || (api.group().equals(wanted.group())
                        && released.get("kinds").texts().contains(kind));
    }

    private static Mapping note(Node fact, List<String> kinds) {
        String versions = fact.get("versions").text();
        return Mapping.of(
                "text",
                "The chart" + (versions.isEmpty() ? "" : " in " + versions) + " can also serve "
                        + String.join(", ", kinds)
                        + " (" + fact.get("api").text() + "), which no rule reads before edition "
                        + Catalog.COMING_EDITION + ".",
                "source",
                fact.get("source"));
    }
}
