package dev.swell.webhook.cache;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.CatalogFile;
import dev.swell.catalog.CatalogLoader;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Users' catalog files, as a mounted ConfigMap holds them. */
public final class CatalogReloader {
    private final Path folder;
    private List<CatalogFile> files = List.of();

    public CatalogReloader(Path folder) {
        this.folder = folder;
    }

    /** The built-in catalog with these files, unless they are as they were last time. */
    public Optional<Catalog> changed() {
        if (!Files.isDirectory(folder)) {
            throw new BadInput(Position.of(folder.toString()), "--catalog must be a folder");
        }
        List<CatalogFile> now = CatalogFile.read(folder, new RepositoryRoot(folder));
        if (now.equals(files)) {
            return Optional.empty();
        }
        Catalog catalog = CatalogLoader.load(now);
        files = now;
        return Optional.of(catalog);
    }
}
