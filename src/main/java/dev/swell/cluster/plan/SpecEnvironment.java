package dev.swell.cluster.plan;

import dev.swell.cluster.spec.GitLocation;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.version.Version;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where the specs are on disk and in git, as given by the command line or the plugin.
 *
 * @param folder the folder that was asked for
 * @param application where that folder is in git, if Argo CD says so
 * @param repository null to look for it
 * @param kubernetes replaces the version that a spec states
 * @param locks whether a spec's {@code swell.lock} is read
 */
public record SpecEnvironment(
        Path folder,
        GitLocation application,
        @Nullable RepositoryRoot repository,
        @Nullable TenantRestrictions tenant,
        @Nullable Version kubernetes,
        boolean locks) {
    public SpecEnvironment(
            Path folder,
            GitLocation application,
            @Nullable RepositoryRoot repository,
            @Nullable TenantRestrictions tenant,
            @Nullable Version kubernetes) {
        this(folder, application, repository, tenant, kubernetes, true);
    }

    /** For writing a lock, which must not depend on the one that it replaces. */
    public SpecEnvironment withoutLocks() {
        return new SpecEnvironment(folder, application, repository, tenant, kubernetes, false);
    }

    /** On a command line. */
    public static SpecEnvironment local(Path folder) {
        return new SpecEnvironment(folder, GitLocation.UNKNOWN, null, null, null);
    }

    public SpecEnvironment on(@Nullable Version version) {
        return new SpecEnvironment(folder, application, repository, tenant, version, locks);
    }

    /** Where a spec is in git: its own {@code gitops}, with the gaps filled from the root Application's source. */
    public GitLocation gitops(Spec spec) {
        return gitops(spec, () -> boundary(spec.folder(), spec.gitops().path()));
    }

    /** @param boundary gives the spec's {@link #boundary}, which is asked for only if the path is left out */
    GitLocation gitops(Spec spec, Supplier<RepositoryRoot> boundary) {
        GitLocation inherited = GitLocation.UNKNOWN;
        if (application.known()) {
            inherited = application.resolve(
                    absolute(folder).relativize(absolute(spec.folder())).toString());
        } else if (spec.gitops().known() && spec.gitops().path().isEmpty()) {
            inherited = new GitLocation("", boundary.get().relative(spec.folder()), "");
        }
        GitLocation gitops = spec.gitops().or(inherited);
        return gitops.resolve(".");
    }

    /**
     * The repository of a spec: the git checkout around it. Outside one, it is the folder that its {@code gitops.path}
     * counts from, or else the folder that was asked for.
     */
    public RepositoryRoot boundary(Path specFolder, String gitopsPath) {
        RepositoryRoot known = repository != null ? repository : RepositoryRoot.checkout(specFolder);
        if (known != null) {
            return known;
        }
        Path root = above(specFolder, gitopsPath);
        return new RepositoryRoot(root != null && absolute(folder).startsWith(root) ? root : folder);
    }

    /** The folder from which {@code path} leads to {@code folder}, or null. */
    public static @Nullable Path above(Path folder, String path) {
        Path inner = Path.of(path).normalize();
        Path root = absolute(folder);
        if (inner.toString().isEmpty()) {
            return root;
        } else if (!root.endsWith(inner)) {
            return null;
        }
        for (int i = 0; root != null && i < inner.getNameCount(); i++) {
            root = root.getParent();
        }
        return root;
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
