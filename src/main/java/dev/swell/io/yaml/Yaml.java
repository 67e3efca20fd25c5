package dev.swell.io.yaml;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads and writes YAML. */
public final class Yaml {
    private Yaml() {}

    /** The documents in a file that are not empty. Positions name the file as the path does. */
    public static List<Node> read(Path file, Limits limits) {
        return read(text(file, limits), file.toString(), limits);
    }

    public static List<Node> read(String text, String file, Limits limits) {
        return YamlParser.read(text, file, limits);
    }

    /** The first document of a text, or absent. */
    public static Node parse(String text) {
        List<Node> documents = read(text, "<text>", Limits.SPEC);
        return documents.isEmpty() ? Node.ABSENT : documents.get(0);
    }

    /** A file's text: UTF-8, or UTF-16 with a byte order mark. */
    public static String text(Path file, Limits limits) {
        if (!Files.isRegularFile(file) && Files.exists(file)) {
            throw new BadInput(Position.of(file.toString()), "is not a regular file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return text(in, file.toString(), limits);
        } catch (IOException e) {
            throw BadInput.unreadable(file.toString(), e);
        }
    }

    public static String text(InputStream in, String file, Limits limits) throws IOException {
        byte[] bytes = in.readNBytes(limits.bytes() + 1);
        if (bytes.length > limits.bytes()) {
            throw new BadInput(
                    Position.of(file), "is over the size limit of " + (limits.bytes() >> 20) + " MiB a file");
        }
        boolean wide = bytes.length > 1 && (bytes[0] & 0xFE) == 0xFE && (bytes[0] ^ bytes[1]) == 1;
        Charset charset = wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
        CharBuffer out = CharBuffer.allocate(bytes.length);
        CoderResult result = charset.newDecoder().decode(ByteBuffer.wrap(bytes), out, true);
        String text = out.flip().toString();
        if (result.isError()) {
            int line = 1 + (int) text.chars().filter(c -> c == '\n').count();
            throw new BadInput(new Position(file, line, 0), "is not valid " + charset + "; save the file as UTF-8");
        }
        return text;
    }

    /** One document, which a YAML 1.1 or 1.2 reader reads back as the same tree. */
    public static String write(Node node) {
        StringBuilder out = new StringBuilder();
        new YamlWriter(out).document(node);
        return out.toString();
    }

    /** A stream of documents, each after a {@code ---} line. */
    public static String writeAll(List<? extends Node> nodes) {
        StringBuilder out = new StringBuilder();
        for (Node node : nodes) {
            new YamlWriter(out.append("---\n")).document(node);
        }
        return out.toString();
    }
}
