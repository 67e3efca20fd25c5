package dev.swell.catalog;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The catalog in the binary. A native image runs this initialiser while it is built, and so starts with it in memory. */
final class BuiltIn {
    static final Catalog CATALOG = Catalog.EMPTY.with(files(), true);
    static final List<String> STARTERS = resource("catalog/files/starters.txt")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .toList();

    private BuiltIn() {}

    private static List<CatalogFile> files() {
        List<CatalogFile> files = new ArrayList<>();
        for (String name : resource("catalog/index.txt").lines().sorted().toList()) {
            String path = "catalog/" + name;
            if (!name.startsWith("files/")) {
                files.addAll(CatalogFile.parse(resource(path), path, file -> resource(sibling(path, file.text()))));
            }
        }
        return files;
    }

    private static String sibling(String path, String relative) {
        return URI.create(path).resolve(relative).toString();
    }

    private static String resource(String path) {
        try (InputStream in = BuiltIn.class.getResourceAsStream("/" + path)) {
            if (in == null) {
                throw new IllegalStateException("the built-in catalog lacks " + path);
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
