package dev.swell.io.yaml;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The same trees, as JSON. */
public final class Json {
    static final JsonFactory FACTORY = new JsonFactory();

    private Json() {}

    /** @param name what to call the text if it is not JSON */
    public static Node read(String text, String name) {
        return read(text.getBytes(StandardCharsets.UTF_8), name);
    }

    public static Node read(byte[] bytes, String name) {
        try (JsonParser parser = FACTORY.createParser(bytes)) {
            if (parser.nextToken() == null) {
                throw new BadInput(Position.of(name), "invalid JSON: it is empty");
            }
            Node node = read(parser);
            if (parser.nextToken() != null) {
                throw new BadInput(Position.of(name), "invalid JSON: text follows the value");
            }
            return node;
        } catch (JsonProcessingException e) {
            throw new BadInput(Position.of(name), "invalid JSON: " + e.getOriginalMessage());
        } catch (IOException e) {
            throw BadInput.unreadable(name, e);
        }
    }

    /** The value that starts at the parser's current token. */
    public static Node read(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            Mapping.Builder builder = Mapping.builder();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                parser.nextToken();
                builder.put(key, read(parser));
            }
            return builder.build();
        } else if (token == JsonToken.START_ARRAY) {
            List<Node> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(parser));
            }
            return new Sequence(items, Position.NONE);
        } else if (token == JsonToken.VALUE_NULL) {
            return Scalar.NULL;
        }
        Scalar.Kind kind =
                token.isNumeric() ? Scalar.Kind.NUMBER : token.isBoolean() ? Scalar.Kind.BOOLEAN : Scalar.Kind.STRING;
        return new Scalar(parser.getText(), kind, Position.NONE);
    }

    /** On one line. */
    public static String write(Node node) {
        return JsonWriter.text(node, false);
    }

    /** Indented, with a final line end. */
    public static String pretty(Node node) {
        return JsonWriter.text(node, true) + "\n";
    }
}
