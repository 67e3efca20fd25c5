package dev.swell.cli;

import dev.swell.catalog.Catalog;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import picocli.CommandLine;

/** Which Swell this is. A native image reads it while it is built. */
public final class BuildInfo implements CommandLine.IVersionProvider {
    private static final List<String> STAMP = stamp();

    public static String version() {
        return STAMP.isEmpty() ? "unreleased" : STAMP.get(0);
    }

    @Override
    public String[] getVersion() {
        return new String[] {
            "swell " + version(),
            "commit " + (STAMP.size() > 1 && STAMP.get(1).matches("[0-9a-f]+(-dirty)?") ? STAMP.get(1) : "unknown"),
            "catalog " + Catalog.builtIn().asOf().orElseThrow() + ", edition " + Catalog.EDITION
        };
    }

    /** The version and the commit, a line each, as Maven wrote them. */
    private static List<String> stamp() {
        try (InputStream in = BuildInfo.class.getResourceAsStream("/build.txt")) {
            return in == null
                    ? List.of()
                    : new String(in.readAllBytes(), StandardCharsets.UTF_8)
                            .lines()
                            .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
