package dev.swell.catalog;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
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
        for (String name : text("catalog/index.txt").lines().sorted().toList()) {
            String path = "catalog/" + name;
            String text = text(path);
            if (!name.startsWith("files/") && wanted.test(text)) {
                files.addAll(CatalogFile.parse(
                        text,
                        path,
                        file -> text(URI.create(path).resolve(file.text()).toString())));
            }
        }
        return Catalog.EMPTY.with(files, true);
    }

    static String text(String path) {
        try (InputStream in = CatalogResources.class.getResourceAsStream("/" + path)) {
            if (in == null) {
                throw new IllegalStateException("the built-in catalog lacks " + path);
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
