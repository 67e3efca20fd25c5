package dev.swell.io.files;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/**
 * A hidden folder in which files are made before they are renamed into its parent, and so on the same file system.
 * Only one process has it at a time. Closing it removes it, and any folder that was made for it and is still empty.
 */
public final class StagingFolder implements Closeable {
    static final String NAME = ".swell-stage";

    private final Path root;
    private final List<Path> made;
    private final FileChannel lock;
    private int asides;
    private boolean kept;

    private StagingFolder(Path root, List<Path> made, FileChannel lock) {
        this.root = root;
        this.made = made;
        this.lock = lock;
    }

    public static StagingFolder in(Path folder) throws IOException {
        List<Path> made = new ArrayList<>();
        for (Path up = folder.toAbsolutePath(); up != null && !FileTrees.exists(up); up = up.getParent()) {
            made.add(up);
        }
        Path root = folder.resolve(NAME);
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        if (!FileTrees.isFolder(root)) {
            Files.createDirectory(root);
        }
        FileChannel lock = FileChannel.open(
                root.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
        try {
            if (lock.tryLock() == null) {
                throw new IOException("another swell is writing there");
            }
            // A run that was killed leaves its stage behind.
            for (String name : List.of("new", "old")) {
                FileTrees.delete(root.resolve(name));
                Files.createDirectory(root.resolve(name));
            }
        } catch (IOException e) {
            lock.close();
            throw e;
        }
        return new StagingFolder(root, made, lock);
    }

    Path file(String relative) {
        return root.resolve("new").resolve(relative);
    }

    public Path write(String relative, String text) throws IOException {
        Path file = file(relative);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
    }

    /** The move that takes something out of the way, until the stage is closed. */
    public AtomicRenames.Rename aside(Path path) {
        return new AtomicRenames.Rename(path, root.resolve("old").resolve(asides++ + "-" + path.getFileName()));
    }

    public void commit(List<AtomicRenames.Rename> moves, AtomicRenames.Mover mover) throws IOException {
        try {
            AtomicRenames.all(moves, mover);
        } catch (AtomicRenames.Stuck stuck) {
            kept = true;
            throw new IOException(stuck.getMessage() + "; what was there before is in " + root.resolve("old"), stuck);
        }
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            if (!kept) {
                FileTrees.delete(root);
            }
        }
        for (Path folder : made) {
            if (FileTrees.entries(folder).isEmpty()) {
                Files.deleteIfExists(folder);
            }
        }
    }
}
