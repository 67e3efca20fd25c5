package dev.swell.cli;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.CatalogLoader;
import dev.swell.catalog.Mirror;
import dev.swell.catalog.Mirrors;
import dev.swell.source.appset.ClusterList;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin for what a user can tell Swell beside the repository: the clusters, mirrors, and facts of their own. */
final class KnowledgeOptions {
    @Option(
            names = "--clusters",
            paramLabel = "FILE",
            description =
                    "The clusters that Argo CD knows: kubectl get secrets -o yaml, argocd cluster list -o json, or a short list.")
    @Nullable
    Path clusters;

    @Option(names = "--catalog", paramLabel = "DIR", description = "A folder of your own catalog files. Repeatable.")
    List<Path> catalogs = new ArrayList<>();

    @Option(
            names = "--mirror",
            paramLabel = "URL[=UPSTREAM]",
            description = "An address of yours that serves copies of upstream's charts or repositories. Repeatable.")
    List<Mirror> mirrors = new ArrayList<>();

    Mirrors mirrors() {
        return new Mirrors(mirrors);
    }

    Catalog catalog() {
        return CatalogLoader.load(CatalogLoader.read(catalogs));
    }

    ClusterList clusters() {
        return clusters == null ? ClusterList.UNKNOWN : ClusterList.read(clusters);
    }
}
