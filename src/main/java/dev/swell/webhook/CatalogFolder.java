package dev.swell.webhook;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.CatalogFile;
import dev.swell.yaml.BadInput;
import dev.swell.yaml.Boundary;
import dev.swell.yaml.Position;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Users' catalog files, as a mounted ConfigMap holds them. */
final class CatalogFolder {
    private final Path folder;
    private List<CatalogFile> files = List.of();

    CatalogFolder(Path folder) {
        this.folder = folder;
    }

    /** The built-in catalog with these files, unless they are as they were last time. */
    Optional<Catalog> changed() {
        if (!Files.isDirectory(folder)) {
            throw new BadInput(Position.of(folder.toString()), "--catalog must be a folder");
        }
        List<CatalogFile> now = CatalogFile.read(folder, new Boundary(folder));
        if (now.equals(files)) {
            return Optional.empty();
        }
        Catalog catalog = Catalog.builtIn().with(now);
        files = now;
        return Optional.of(catalog);
    }
}
