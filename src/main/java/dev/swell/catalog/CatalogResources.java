package dev.swell.catalog;

import dev.swell.io.files.NativeImage;
import dev.swell.io.files.TextFile;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The files of the built-in catalog. A native image does not have them: it has {@link BuiltInCatalog}. */
final class CatalogResources {
    private static final String EDITION_2 = "edition-2/";
    private static final String REFRESHED = "refreshed.yaml";
    private static final String CHANGES = EDITION_2 + "changes/";

    private CatalogResources() {}

    static boolean available() {
        return !NativeImage.isBeingBuilt() && !NativeImage.isRunning();
    }

    /** The catalog of those files of edition 1 whose text is wanted. */
    static Catalog catalog(Predicate<String> wanted) {
        return Catalog.EMPTY.with(
                files(
                        name -> !name.startsWith("files/") && !name.startsWith(EDITION_2) && !name.equals(REFRESHED),
                        wanted),
                true);
    }

    /** The components and blueprints that edition 2 adds. */
    static List<CatalogFile> added(Predicate<String> wanted) {
        return files(name -> name.startsWith(EDITION_2) && !name.startsWith(CHANGES), wanted);
    }

    /** What {@code swell catalog refresh} found since the files were written. */
    static List<CatalogFile> refreshed() {
        return files(REFRESHED::equals, text -> true);
    }

    /** Merge patches for those that it changes. */
    static List<CatalogFile> changes() {
        return files(name -> name.startsWith(CHANGES), text -> true);
    }

    private static List<CatalogFile> files(Predicate<String> named, Predicate<String> wanted) {
        List<CatalogFile> files = new ArrayList<>();
        for (String name : TextFile.resource("catalog/index.txt")
                .lines()
                .filter(named)
                .sorted()
                .toList()) {
            String path = "catalog/" + name;
            String text = TextFile.resource(path);
            if (wanted.test(text)) {
                files.addAll(CatalogFile.parse(
                        text,
                        path,
                        file -> TextFile.resource(
                                URI.create(path).resolve(file.text()).toString())));
            }
        }
        // What a refresh found can be held back only beside the components that it adds to.
        return named.test(REFRESHED)
                ? files
                : files.stream().map(file -> ComingEdition.heldBack(file, null)).toList();
    }
}
