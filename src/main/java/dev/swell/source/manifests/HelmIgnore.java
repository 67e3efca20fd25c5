package dev.swell.source.manifests;

import dev.swell.io.files.Glob;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A chart's {@code .helmignore}, whose patterns are Helm's own and not git's. */
record HelmIgnore(List<String> patterns) {
    static HelmIgnore of(@Nullable String text) {
        return new HelmIgnore(
                text == null
                        ? List.of()
                        : text.lines()
                                .map(String::strip)
                                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                                .toList());
    }

    /** @param file from the top of the chart */
    boolean ignores(Path file) {
        for (int depth = 1; depth <= file.getNameCount(); depth++) {
            Path path = file.subpath(0, depth);
            boolean folder = depth < file.getNameCount();
            // To Helm, a pattern with a ! ignores all that it does not match.
            if (patterns.stream()
                    .anyMatch(pattern -> pattern.startsWith("!")
                            ? !matches(pattern.substring(1), path, folder)
                            : matches(pattern, path, folder))) {
                return true;
            }
        }
        return false;
    }

    private static boolean matches(String pattern, Path path, boolean folder) {
        String bare = pattern.replaceFirst("/$", "");
        String name = bare.contains("/")
                ? path.toString().replace(File.separatorChar, '/')
                : String.valueOf(path.getFileName());
        return (folder || !pattern.endsWith("/"))
                && Glob.bySegment(bare.replaceFirst("^/", "").replace("{", "\\{"))
                        .matches(name);
    }
}
