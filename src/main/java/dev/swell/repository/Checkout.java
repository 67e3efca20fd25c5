package dev.swell.repository;

import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.RepoUrl;
import dev.swell.argocd.Unknown;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A repository's files, and which of the URLs in them mean the repository itself. */
final class Checkout {
    private static final Pattern REMOTE = Pattern.compile("(?m)^\\s*url\\s*=\\s*(\\S+)");

    private final Path root;
    private final Path original;
    private final RepositoryRoot boundary;
    private final Set<String> own = new HashSet<>();
    private boolean byRemote;

    /** @param root as findings should spell it */
    Checkout(Path root) {
        this(root, root);
    }

    /** @param original the checkout whose remotes count, if this is a copy of one of its revisions */
    Checkout(Path root, Path original) {
        this.original = original;
        this.root = root.normalize();
        this.boundary = new RepositoryRoot(root);
    }

    Path root() {
        return root;
    }

    RepositoryRoot boundary() {
        return boundary;
    }

    /**
     * Remotes count only if some source names one: a fork, a mirror or a copy goes by a URL that its files do not know.
     * Otherwise the repository's URLs are those whose paths are here.
     */
    void identify(List<ApplicationSource> sources) {
        Set<String> remotes = remotes();
        sources.stream()
                .map(source -> RepoUrl.key(source.repoUrl().text()))
                .filter(remotes::contains)
                .forEach(own::add);
        byRemote = !own.isEmpty();
        if (byRemote) {
            own.addAll(remotes);
        } else {
            sources.stream()
                    .filter(this::holds)
                    .forEach(source -> own.add(RepoUrl.key(source.repoUrl().text())));
        }
    }

    /** Whether a source's path is here. The top folder proves nothing, since every repository has one. */
    boolean holds(ApplicationSource source) {
        Path path = resolve(root, source.path().text());
        return path != null && !path.equals(root) && Files.isDirectory(path);
    }

    /** Whether a path under this URL is to be looked for here. */
    boolean mayBe(String url) {
        return !url.startsWith("oci://") && (!byRemote || Unknown.isWhole(url) || own.contains(RepoUrl.key(url)));
    }

    /** Whether there is evidence that this URL is the repository's, or none for any other. */
    boolean is(String url) {
        return mayBe(url) && !Unknown.in(url) && (own.isEmpty() || own.contains(RepoUrl.key(url)));
    }

    /** Whether git's remotes, and not only a likeness of paths, say which URLs are this repository's. */
    boolean knowsItsUrls() {
        return byRemote;
    }

    /** Where a path of a source's repository is on disk; null if there is no sign that the repository is this one. */
    @Nullable
    Path locate(ApplicationSource source, String path) {
        return !source.isOci() && own.contains(RepoUrl.key(source.repoUrl().text())) ? resolve(root, path) : null;
    }

    /** A path from a folder, or from the top if it starts with a slash; null if it leaves the repository. */
    @Nullable
    Path resolve(Path folder, String path) {
        try {
            return boundary.resolve(path.startsWith("/") ? root : folder, path.replaceFirst("^/+", ""), Position.NONE);
        } catch (BadInput outside) {
            return null;
        }
    }

    /** One spelling for a folder that is also reached through a link. */
    Path withoutLinks(Path path) {
        return root.resolve(boundary.relative(path)).normalize();
    }

    /** A path as git writes it. */
    String name(Path path) {
        return root.relativize(path).toString().replace('\\', '/');
    }

    private Set<String> remotes() {
        try {
            Path git = original.resolve(".git");
            if (Files.isRegularFile(git)) {
                git = original.resolve(
                        Files.readString(git).replace("gitdir:", "").strip());
            }
            if (Files.isRegularFile(git.resolve("commondir"))) {
                git = git.resolve(Files.readString(git.resolve("commondir")).strip());
            }
            return REMOTE.matcher(Files.readString(git.resolve("config")))
                    .results()
                    .map(match -> RepoUrl.key(match.group(1)))
                    .collect(Collectors.toSet());
        } catch (IOException | IllegalArgumentException none) {
            return Set.of();
        }
    }
}
