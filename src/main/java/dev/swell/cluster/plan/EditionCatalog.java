package dev.swell.cluster.plan;

import dev.swell.catalog.Blueprint;
import dev.swell.catalog.Catalog;
import dev.swell.cluster.spec.ComponentSpec;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.input.BadInput;
import java.util.ArrayList;
import java.util.List;

/**
 * The catalog that a spec is planned with.
 *
 * @param widened whether it has the components that came after edition 1
 */
record EditionCatalog(Catalog catalog, boolean widened) {
    static EditionCatalog of(Spec spec, Catalog newest) {
        if (spec.edition() > 1) {
            return new EditionCatalog(newest, true);
        }
        try {
            Catalog first = newest.firstEdition(false);
            if (!namesSomethingLater(spec, first, newest)) {
                return new EditionCatalog(first, false);
            }
        } catch (BadInput needsSomethingLater) {
            // The newest catalog took the same files, so one of them extends a blueprint that came later.
        }
        return new EditionCatalog(newest.firstEdition(true), true);
    }

    /** A release of edition 1 refused such a spec, so there is no rendering to keep. */
    private static boolean namesSomethingLater(Spec spec, Catalog first, Catalog newest) {
        Blueprint blueprint = first.blueprint(spec.blueprint());
        if (blueprint == null && newest.blueprint(spec.blueprint()) != null) {
            return true;
        }
        List<String> names = new ArrayList<>();
        for (Blueprint.Row row : blueprint == null ? List.<Blueprint.Row>of() : blueprint.rows()) {
            names.add(row.component());
        }
        for (ComponentSpec choice : spec.components()) {
            boolean own = !choice.path().isEmpty() || !choice.chartName().isEmpty();
            if (!choice.component().isEmpty()) {
                names.add(choice.component());
            } else if (!own && (blueprint == null || blueprint.row(choice.name()) == null)) {
                names.add(choice.name());
            }
        }
        return names.stream().anyMatch(name -> first.component(name) == null && newest.component(name) != null);
    }
}
