package dev.swell.catalog;

import dev.swell.io.files.TextFile;
import java.util.List;

/** The catalog in the binary. A native image runs this initialiser while it is built, and so starts with it in memory. */
final class BuiltInCatalog {
    /** Edition 1 as it was released. */
    static final Catalog FIRST = CatalogResources.catalog(text -> true);

    /** The same, with the components and blueprints that came later. */
    static final Catalog FIRST_WIDENED = FIRST.with(CatalogResources.added(text -> true), true);

    static final Catalog CATALOG = FIRST_WIDENED.changedBy(CatalogResources.changes());

    static final List<String> STARTERS = TextFile.resource("catalog/files/starters.txt")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .toList();

    private BuiltInCatalog() {}
}
