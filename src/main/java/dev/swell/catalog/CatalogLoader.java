package dev.swell.catalog;

import dev.swell.io.files.RepositoryRoot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The one place where a catalog is put together: the built-in one, then the files that a flag names, then those that a
 * spec names. Only the entry points start a loader; all other code is handed a catalog.
 */
public final class CatalogLoader {
    private final Catalog base;
    private final Map<List<Path>, Catalog> byFolders = new ConcurrentHashMap<>();

    /** A loader of the catalogs that specs name, over this one. */
    public CatalogLoader(Catalog base) {
        this.base = base;
    }

    public static Catalog load() {
        return load(List.of());
    }

    public static Catalog load(List<CatalogFile> usersFiles) {
        return Catalog.builtIn().with(usersFiles);
    }

    /** The documents in the folders and files that a flag names. Each may read {@code $file}s of its own checkout. */
    public static List<CatalogFile> read(List<Path> paths) {
        List<CatalogFile> files = new ArrayList<>();
        for (Path path : paths) {
            Path folder = Files.isDirectory(path) ? path : path.toAbsolutePath().resolveSibling(".");
            RepositoryRoot checkout = RepositoryRoot.checkout(folder);
            files.addAll(CatalogFile.read(path, checkout == null ? new RepositoryRoot(folder) : checkout));
        }
        return files;
    }

    public Catalog base() {
        return base;
    }

    /** With a spec's own folders, which are read once however many specs name them. */
    public Catalog with(List<Path> folders, RepositoryRoot repository) {
        return byFolders.computeIfAbsent(
                folders,
                key -> base.with(key.stream()
                        .flatMap(folder -> CatalogFile.read(folder, repository).stream())
                        // One folder may lie within another.
                        .distinct()
                        .toList()));
    }
}
