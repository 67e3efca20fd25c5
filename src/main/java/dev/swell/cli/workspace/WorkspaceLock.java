package dev.swell.cli.workspace;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.charts.LockFile;
import dev.swell.change.lock.LockBuilder;
import dev.swell.cluster.plan.LockFinder;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Problems;
import dev.swell.repository.RepositorySettings;
import dev.swell.rules.Finding;
import dev.swell.tools.render.RenderSession;
import dev.swell.tools.render.RenderTools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The lock that the specs in a folder should have.
 *
 * @param old empty if there is none yet, or it cannot be read and is to be replaced
 * @param findings the sources that did not render
 */
public record WorkspaceLock(LockFile old, LockFile next, List<Finding> findings) {
    /** @param replacing whether a lock that cannot be read, as after a merge, counts as none */
    public static WorkspaceLock of(Catalog catalog, RenderTools tools, Path path, boolean replacing) {
        SpecFiles specs = WorkspaceReader.specs(path);
        Path folder = Files.isDirectory(path) ? path : specs.folder();
        Path file = folder.resolve(LockFile.NAME).normalize();
        LockFile old = read(file, replacing);
        SpecEnvironment environment = SpecEnvironment.local(folder).withoutLocks();
        RepositorySettings settings = new WorkspaceReader(catalog, null).settings(path);
        List<Path> files = covered(new Planner(catalog, environment), folder, specs, settings);
        List<Planner> planners = Stream.of(RenderSession.Purpose.LOCK, RenderSession.Purpose.LOCK_ALONE)
                .map(purpose -> new RenderSession(tools, purpose, session -> new Planner(catalog, environment, session)
                                .each(files, plan -> RenderedWorkspace.learn(session, plan)))
                        .settle())
                .map(session -> new Planner(catalog, environment, session))
                .toList();
        LockBuilder builder = new LockBuilder(old);
        planners.get(0).each(files, plan -> {
            builder.add(plan, planners.get(1).plan(plan.cluster().spec().file()));
            return plan.cluster().name();
        });
        return new WorkspaceLock(old, builder.build(), builder.findings());
    }

    private static LockFile read(Path file, boolean replacing) {
        try {
            return Files.exists(file) ? LockFile.read(file) : new LockFile(file, List.of());
        } catch (BadInput unreadable) {
            if (!replacing) {
                throw unreadable;
            }
            return new LockFile(file, List.of());
        }
    }

    /**
     * Every spec at or beneath the folder that has no nearer lock, whichever of them was named. The plugin reads no
     * settings, so one that they exclude counts too, unless the plugin could not render it.
     */
    private static List<Path> covered(Planner planner, Path folder, SpecFiles named, RepositorySettings settings) {
        Path top = new RepositoryRoot(folder).root();
        Map<Path, Path> specs = new TreeMap<>();
        Stream.concat(
                        named.files().stream(),
                        SpecFiles.everywhereIn(folder).stream().filter(SpecFiles::isSpec))
                .forEach(spec -> specs.putIfAbsent(spec.toAbsolutePath().normalize(), spec));
        List<Path> files = specs.values().stream()
                .filter(spec -> {
                    Path nearest = LockFinder.nearest(spec.resolveSibling(""), new RepositoryRoot(top));
                    return nearest == null
                            || new RepositoryRoot(nearest.resolveSibling(""))
                                    .root()
                                    .equals(top);
                })
                .filter(spec -> !settings.excludes(spec) || new Problems().attempt(() -> planner.plan(spec)) != null)
                .toList();
        // Bad input is reported before anything is fetched.
        planner.each(files, plan -> plan.cluster().name());
        return files;
    }
}
