package dev.swell.tools.fetch;

import dev.swell.io.files.AtomicRenames;
import dev.swell.io.files.FileTrees;
import dev.swell.io.files.ScratchFolder;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The folder where fetched and rendered things are kept. Several runs may share it: an entry appears whole, by a rename. */
public record CacheFolder(Path root) {
    /** Where Helm's own cache would be, on Linux. */
    public static CacheFolder usual(Map<String, String> environment) {
        String base = environment.getOrDefault("XDG_CACHE_HOME", "");
        return new CacheFolder((base.isEmpty()
                        ? Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")), ".cache")
                        : Path.of(base))
                .resolve("swell"));
    }

    public Path path(String name) {
        return root.resolve(name);
    }

    public byte @Nullable [] read(String name) {
        Path file = path(name);
        try {
            return Files.isRegularFile(file) ? Files.readAllBytes(file) : null;
        } catch (IOException e) {
            throw BadInput.unreadable(file.toString(), e);
        }
    }

    /** Empty if there is no such entry. */
    public String text(String name) {
        byte[] bytes = read(name);
        return bytes == null ? "" : new String(bytes, StandardCharsets.UTF_8);
    }

    public void write(String name, String text) {
        write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    public void write(String name, byte[] bytes) {
        try (ScratchFolder scratch = scratch()) {
            keep(scratch.write("entry", bytes), name);
        }
    }

    /** On the cache's file system, so that {@link #keep} can rename from it. */
    ScratchFolder scratch() {
        return ScratchFolder.in(path("tmp"));
    }

    void keep(Path made, String name) {
        Path target = path(name);
        try {
            Files.createDirectories(target.getParent());
            AtomicRenames.RENAME.move(made, target);
        } catch (IOException e) {
            // Another run may have put the same folder there meanwhile.
            if (!Files.isDirectory(target)) {
                throw new BadInput(Position.of(root.toString()), "the cache cannot be written: " + FileTrees.why(e));
            }
        }
    }
}
