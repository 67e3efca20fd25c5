package dev.swell.io.files;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary folder, which only its owner can read and which goes when it is closed. */
public record ScratchFolder(Path path) implements AutoCloseable {
    public static ScratchFolder create() {
        return in(Path.of(System.getProperty("java.io.tmpdir")));
    }

    public static ScratchFolder in(Path parent) {
        try {
            return new ScratchFolder(Files.createTempDirectory(Files.createDirectories(parent), "swell-")
                    .toRealPath());
        } catch (IOException e) {
            throw failed(parent, e);
        }
    }

    /** @param name a relative path that stays inside */
    public Path write(String name, byte[] bytes) {
        Path file = path.resolve(name).normalize();
        if (!file.startsWith(path)) {
            throw new BadInput(Position.NONE, "'" + name + "' leaves the folder that it belongs in");
        }
        try {
            Files.createDirectories(file.getParent());
            return Files.write(file, bytes);
        } catch (IOException e) {
            throw failed(file, e);
        }
    }

    private static BadInput failed(Path path, IOException cause) {
        return new BadInput(Position.of(path.toString()), "cannot be written: " + FileTrees.why(cause));
    }

    @Override
    public void close() {
        try {
            FileTrees.delete(path);
        } catch (IOException e) {
            throw new BadInput(Position.NONE, "a temporary folder cannot be removed: " + FileTrees.why(e));
        }
    }
}
