package dev.swell.io.files;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The folder outside which nothing may be read: a spec's repository. */
public final class RepositoryRoot {
    private final Path root;

    /** The folder that it was found from, as an absolute and as a real path. Most that is asked about lies there. */
    private final Path start;

    private final Path realStart;

    public RepositoryRoot(Path root) {
        this.start = root.toAbsolutePath();
        this.realStart = resolved(start, null);
        this.root = realStart;
    }

    private RepositoryRoot(Path root, RepositoryRoot from) {
        this.root = root;
        this.start = from.start;
        this.realStart = from.realStart;
    }

    /** The nearest git checkout around a folder, if there is one. */
    public static @Nullable RepositoryRoot checkout(Path folder) {
        RepositoryRoot start = new RepositoryRoot(folder);
        for (Path dir = start.root; dir != null; dir = dir.getParent()) {
            if (Files.exists(dir.resolve(".git"))) {
                return new RepositoryRoot(dir, start);
            }
        }
        return null;
    }

    /** A real path. */
    public Path root() {
        return root;
    }

    /** A path that a file names, which need not exist, refused if {@code ..} or a link takes it outside. */
    public Path resolve(Path folder, String relative, Position at) {
        if (relative.startsWith("/")) {
            throw new BadInput(at, "'" + relative + "' must be a relative path, inside the repository");
        }
        try {
            Path path = folder.resolve(relative).normalize();
            if (!contains(path) || (!path.equals(folder.resolve(relative)) && !contains(folder.resolve(relative)))) {
                throw new BadInput(at, "'" + relative + "' is outside the repository, and cannot be read");
            }
            return path;
        } catch (InvalidPathException e) {
            throw new BadInput(at, "'" + relative + "' is not a path: " + e.getReason());
        }
    }

    /** A file found in a folder, refused if it is a link to something outside. */
    public Path check(Path file) {
        if (!contains(file)) {
            throw new BadInput(Position.of(file.toString()), "is a link that leads outside the repository");
        }
        return file;
    }

    public boolean contains(Path path) {
        return real(path).startsWith(root);
    }

    /** A path inside, as git writes it; {@code .} for the root. */
    public String relative(Path path) {
        String relative = root.relativize(real(path)).toString().replace(File.separatorChar, '/');
        return relative.isEmpty() ? "." : relative;
    }

    /** The entries of a folder in name order, without hidden ones. */
    public static List<Path> list(Path folder) {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            for (Path entry : stream) {
                if (!entry.getFileName().toString().startsWith(".")) {
                    entries.add(entry.normalize());
                }
            }
        } catch (IOException e) {
            throw BadInput.unreadable(folder.toString(), e);
        }
        Collections.sort(entries);
        return entries;
    }

    /** The files beneath a folder that have one of these endings, in name order. Links to folders are not followed. */
    public List<Path> files(Path folder, String... endings) {
        List<Path> files = new ArrayList<>();
        for (Path entry : list(folder)) {
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                files.addAll(files(entry, endings));
            } else if (Arrays.stream(endings).anyMatch(entry.toString()::endsWith)) {
                files.add(check(entry));
            }
        }
        return files;
    }

    /** Resolves the links in as much of a path as exists. */
    public Path real(Path path) {
        return resolved(path.toAbsolutePath(), this);
    }

    private static Path resolved(Path absolute, @Nullable RepositoryRoot known) {
        if (known != null && absolute.equals(known.start)) {
            return known.realStart;
        }
        try {
            if (Files.exists(absolute)) {
                return absolute.toRealPath();
            }
        } catch (IOException gone) {
            // As if it had never been there.
        }
        Path parent = absolute.getParent();
        return parent == null
                ? absolute
                : resolved(parent, known).resolve(absolute.getFileName()).normalize();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RepositoryRoot that && root.equals(that.root);
    }

    @Override
    public int hashCode() {
        return root.hashCode();
    }
}
