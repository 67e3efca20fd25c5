package dev.swell.io.files;

import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** What the commands that write files share. Nothing here follows a link. */
public final class FileTrees {
    private FileTrees() {}

    public static boolean exists(Path path) {
        return Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    }

    static boolean isFolder(Path path) {
        return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
    }

    /** Refuses to write these files over a folder, or over anything without {@code force}. */
    public static void requireFree(Collection<Path> files, boolean force) {
        Problems problems = new Problems();
        for (Path file : files) {
            if (isFolder(file)) {
                problems.add(Position.of(file.toString()), "is a folder");
            } else if (exists(file) && !force) {
                problems.add(Position.of(file.toString()), "exists already; --force overwrites it");
            }
        }
        problems.throwIfAny();
    }

    /** Hidden entries too. Empty for what is not a folder. */
    static List<Path> entries(Path folder) throws IOException {
        if (!isFolder(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }

    public static void delete(Path tree) throws IOException {
        for (Path entry : entries(tree)) {
            delete(entry);
        }
        Files.deleteIfExists(tree);
    }

    /** Java names only the file for the commonest faults. */
    public static String why(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return failure.getMessage() + ": permission denied";
        } else if (failure instanceof FileAlreadyExistsException) {
            return failure.getMessage() + " is in the way";
        }
        return failure.getMessage() + (failure instanceof NoSuchFileException ? ": no such file or folder" : "");
    }
}
