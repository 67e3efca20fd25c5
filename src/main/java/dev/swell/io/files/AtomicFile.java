package dev.swell.io.files;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Yaml;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Replaces a spec's text in one step. Its encoding and its mode stay, and so does a link that leads to it. */
public final class AtomicFile {
    private AtomicFile() {}

    /** @param read the text that {@code edited} was made from, which the file must still have */
    public static void replace(Path file, String read, String edited) {
        Position at = Position.of(file.toString());
        try {
            Path real = file.toRealPath();
            Path draft = real.resolveSibling(".swell-" + UUID.randomUUID());
            try {
                Files.copy(real, draft, StandardCopyOption.COPY_ATTRIBUTES);
                if (!Yaml.text(draft, Limits.SPEC).equals(read)) {
                    throw new BadInput(at, "was changed while Swell planned; run the command again");
                }
                Files.write(
                        draft,
                        encoded(edited, Files.readAllBytes(draft)),
                        StandardOpenOption.TRUNCATE_EXISTING,
                        StandardOpenOption.SYNC);
                Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (AccessDeniedException e) {
            throw new BadInput(at, "cannot be written: permission denied");
        } catch (IOException e) {
            throw new BadInput(at, "cannot be written: " + e.getMessage());
        }
    }

    /** UTF-8's byte order mark is part of the text that was read. UTF-16's is not. */
    private static byte[] encoded(String text, byte[] like) {
        return switch (like[0] & 0xFF) {
            case 0xFE -> ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16BE);
            case 0xFF -> ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE);
            default -> text.getBytes(StandardCharsets.UTF_8);
        };
    }
}
