package dev.swell.catalog;

import dev.swell.io.files.TextFile;
import java.util.List;

/** The catalog in the binary. A native image runs this initialiser while it is built, and so starts with it in memory. */
final class BuiltInCatalog {
    private static final Catalog WRITTEN = CatalogResources.catalog(text -> true);

    /** Edition 1, with the releases that came since. */
    static final Catalog FIRST = ComingEdition.refreshed(WRITTEN, CatalogResources.refreshed());

    /** The same, with the components and blueprints that came later. */
    static final Catalog FIRST_WIDENED = ComingEdition.refreshed(
            WRITTEN.with(CatalogResources.added(text -> true), true), CatalogResources.refreshed());

    static final Catalog CATALOG = FIRST_WIDENED.changedBy(CatalogResources.changes());

    static final List<String> STARTERS = TextFile.resource("catalog/files/starters.txt")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .toList();

    private BuiltInCatalog() {}
}
