package dev.swell.io.files;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Text, and how its file was encoded: UTF-8, or UTF-16 with a byte order mark. UTF-8's mark stays in the text, where
 * the YAML parser skips it.
 */
public record TextFile(String text, Charset charset) {
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    public static String read(Path file, Limits limits) {
        return open(file, limits).text();
    }

    /** @param name what messages call the stream */
    public static String read(InputStream in, String name, Limits limits) throws IOException {
        return decode(in, name, limits).text();
    }

    /** A file of Swell's own. A native image has none, so only static initialisers may call this. */
    public static String resource(String path) {
        try (InputStream in = TextFile.class.getResourceAsStream("/" + path)) {
            return new String(Objects.requireNonNull(in, path).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static TextFile open(Path file, Limits limits) {
        if (!Files.isRegularFile(file) && Files.exists(file)) {
            throw new BadInput(Position.of(file.toString()), "is not a regular file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return decode(in, file.toString(), limits);
        } catch (IOException e) {
            throw BadInput.unreadable(file.toString(), e);
        }
    }

    private static TextFile decode(InputStream in, String name, Limits limits) throws IOException {
        byte[] bytes = in.readNBytes(limits.bytes() + 1);
        if (bytes.length > limits.bytes()) {
            throw new BadInput(
                    Position.of(name), "is over the size limit of " + (limits.bytes() >> 20) + " MiB a file");
        }
        ByteBuffer input = ByteBuffer.wrap(bytes);
        Charset charset =
                switch (bytes.length < 2 ? 0 : input.getChar(0)) {
                    case '\uFEFF' -> StandardCharsets.UTF_16BE;
                    case '\uFFFE' -> StandardCharsets.UTF_16LE;
                    default -> StandardCharsets.UTF_8;
                };
        boolean wide = !charset.equals(StandardCharsets.UTF_8);
        CharBuffer out = CharBuffer.allocate(bytes.length);
        CoderResult result = charset.newDecoder().decode(input.position(wide ? 2 : 0), out, true);
        String text = out.flip().toString();
        if (result.isError()) {
            int line = 1 + (int) text.chars().filter(c -> c == '\n').count();
            throw new BadInput(
                    new Position(name, line, 0),
                    "is not valid " + (wide ? "UTF-16" : "UTF-8") + "; save the file as UTF-8");
        }
        return new TextFile(text, charset);
    }

    /** Another text, encoded as this one was. */
    byte[] encode(String other) {
        return (charset.equals(StandardCharsets.UTF_8) ? other : BYTE_ORDER_MARK + other).getBytes(charset);
    }
}
