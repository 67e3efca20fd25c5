package dev.swell.catalog;

import dev.swell.io.files.TextFile;
import java.util.List;

/** The catalog in the binary. A native image runs this initialiser while it is built, and so starts with it in memory. */
final class BuiltInCatalog {
    static final Catalog CATALOG = CatalogResources.catalog(text -> true);
    static final List<String> STARTERS = TextFile.resource("catalog/files/starters.txt")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .toList();

    private BuiltInCatalog() {}
}
