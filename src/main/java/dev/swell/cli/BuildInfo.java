package dev.swell.cli;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.CatalogLoader;
import dev.swell.io.files.TextFile;
import java.util.List;
import picocli.CommandLine;

/** Which Swell this is. A native image reads it while it is built. */
final class BuildInfo implements CommandLine.IVersionProvider {
    /** The version and the commit, a line each, as Maven wrote them. */
    private static final List<String> STAMP =
            TextFile.resource("build.txt").lines().toList();

    static String version() {
        return STAMP.get(0);
    }

    @Override
    public String[] getVersion() {
        return new String[] {
            "swell " + version(),
            "commit " + (STAMP.size() > 1 && STAMP.get(1).matches("[0-9a-f]+(-dirty)?") ? STAMP.get(1) : "unknown"),
            "catalog " + CatalogLoader.load().asOf().orElseThrow() + ", edition " + Catalog.EDITION
        };
    }
}
