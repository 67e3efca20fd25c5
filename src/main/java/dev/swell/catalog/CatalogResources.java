package dev.swell.catalog;

import dev.swell.io.files.TextFile;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The files of the built-in catalog. A native image does not have them: it has {@link BuiltInCatalog}. */
final class CatalogResources {
    private CatalogResources() {}

    static boolean available() {
        return System.getProperty("org.graalvm.nativeimage.imagecode") == null;
    }

    /** The catalog of those files whose text is wanted. */
    static Catalog catalog(Predicate<String> wanted) {
        List<CatalogFile> files = new ArrayList<>();
        for (String name :
                TextFile.resource("catalog/index.txt").lines().sorted().toList()) {
            String path = "catalog/" + name;
            String text = TextFile.resource(path);
            if (!name.startsWith("files/") && wanted.test(text)) {
                files.addAll(CatalogFile.parse(
                        text,
                        path,
                        file -> TextFile.resource(
                                URI.create(path).resolve(file.text()).toString())));
            }
        }
        return Catalog.EMPTY.with(files, true);
    }
}
