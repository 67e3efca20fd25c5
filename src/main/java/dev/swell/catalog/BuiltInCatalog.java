package dev.swell.catalog;

import java.util.List;

/** The catalog in the binary. A native image runs this initialiser while it is built, and so starts with it in memory. */
final class BuiltInCatalog {
    static final Catalog CATALOG = CatalogResources.catalog(text -> true);
    static final List<String> STARTERS = CatalogResources.text("catalog/files/starters.txt")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .toList();

    private BuiltInCatalog() {}
}
