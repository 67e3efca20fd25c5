package dev.swell.cluster.plan;

import dev.swell.catalog.charts.LockFile;
import dev.swell.io.files.RepositoryRoot;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the lock of a spec: the nearest at or above it, within its repository. Each is read once. */
public final class LockFinder {
    private final Map<Path, LockFile> locks = new ConcurrentHashMap<>();

    @Nullable
    LockFile of(ResolvedSpec cluster, SpecEnvironment environment) {
        Path file = nearest(cluster.spec().folder(), environment.repository());
        return file == null ? null : locks.computeIfAbsent(file, LockFile::read);
    }

    /** @param known null to stop at the top of a git checkout, if there is one */
    public static @Nullable Path nearest(Path folder, @Nullable RepositoryRoot known) {
        Path shown = folder;
        for (Path up = new RepositoryRoot(folder).root(); up != null; up = up.getParent()) {
            Path file = up.resolve(LockFile.NAME);
            if (file.toFile().exists()) {
                new RepositoryRoot(up).check(file);
                return shown.resolve(LockFile.NAME).normalize();
            } else if (known != null
                    ? up.equals(known.root())
                    : up.resolve(".git").toFile().exists()) {
                return null;
            }
            shown = shown.resolve("..");
        }
        return null;
    }
}
