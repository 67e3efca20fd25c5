package dev.swell.io.yaml;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.PrettyPrinter;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.CharArrayWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes one JSON object to a stream, a field at a time, for reports whose lists would not fit in memory as a tree. */
public final class JsonWriter {
    private static final DefaultIndenter INDENT = new DefaultIndenter("  ", "\n");
    private static final DefaultPrettyPrinter INDENTED = new DefaultPrettyPrinter(Separators.createDefaultInstance()
                    .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                    .withObjectEmptySeparator("")
                    .withArrayEmptySeparator(""))
            .withObjectIndenter(INDENT)
            .withArrayIndenter(INDENT);

    private final JsonGenerator json;

    /** Calls on a generator. */
    private interface Output {
        void write() throws IOException;
    }

    private JsonWriter(Writer out, @Nullable PrettyPrinter layout) {
        try {
            json = Json.FACTORY
                    .createGenerator(out)
                    .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                    .setPrettyPrinter(layout);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Starts an indented object. */
    public static JsonWriter object(Writer out) {
        return object(out, INDENTED.createInstance());
    }

    public static JsonWriter object(Writer out, PrettyPrinter layout) {
        JsonWriter writer = new JsonWriter(out, layout);
        return writer.then(writer.json::writeStartObject);
    }

    static String text(Node node, boolean indented) {
        CharArrayWriter out = new CharArrayWriter(256);
        JsonWriter writer = new JsonWriter(out, indented ? INDENTED.createInstance() : null);
        writer.then(() -> writer.value(node)).then(writer.json::close);
        return out.toString();
    }

    public JsonWriter fields(Mapping fields) {
        return then(() -> entries(fields));
    }

    public JsonWriter list(String name, Stream<? extends Node> items) {
        then(() -> json.writeArrayFieldStart(name));
        items.forEachOrdered(item -> then(() -> value(item)));
        return then(json::writeEndArray);
    }

    /** Starts a field that holds a list of one object, into which the next fields go. */
    public JsonWriter enterListOfOne(String name) {
        return then(() -> json.writeArrayFieldStart(name)).then(json::writeStartObject);
    }

    /** Closes what is open, and ends the line. */
    public void end() {
        while (!json.getOutputContext().inRoot()) {
            then(json.getOutputContext().inArray() ? json::writeEndArray : json::writeEndObject);
        }
        then(() -> json.writeRaw('\n')).then(json::close);
    }

    private JsonWriter then(Output output) {
        try {
            output.write();
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void entries(Mapping mapping) throws IOException {
        for (int i = 0; i < mapping.size(); i++) {
            json.writeFieldName(mapping.key(i));
            value(mapping.value(i));
        }
    }

    private void value(Node node) throws IOException {
        if (node instanceof Mapping mapping) {
            json.writeStartObject();
            entries(mapping);
            json.writeEndObject();
        } else if (node instanceof Sequence list) {
            json.writeStartArray();
            for (Node item : list.items()) {
                value(item);
            }
            json.writeEndArray();
        } else if (node instanceof Scalar scalar && scalar.kind() == Scalar.Kind.STRING) {
            json.writeString(scalar.text());
        } else {
            json.writeRawValue(node instanceof Scalar scalar ? scalar.canonical() : "null");
        }
    }
}
