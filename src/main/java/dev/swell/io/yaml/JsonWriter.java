package dev.swell.io.yaml;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.List;

/** Writes a tree as JSON. Setting up one of Jackson's generators takes longer than writing most trees does. */
final class JsonWriter {
    private final StringBuilder out = new StringBuilder(256);
    private final boolean pretty;

    private JsonWriter(boolean pretty) {
        this.pretty = pretty;
    }

    static String write(Node node, boolean pretty) {
        JsonWriter writer = new JsonWriter(pretty);
        writer.value(node, 0);
        return writer.out.toString();
    }

    private void value(Node node, int depth) {
        if (node instanceof Mapping mapping) {
            List<String> keys = mapping.keys();
            out.append('{');
            for (int i = 0; i < keys.size(); i++) {
                separate(i, depth + 1);
                string(keys.get(i));
                out.append(pretty ? ": " : ":");
                value(mapping.get(keys.get(i)), depth + 1);
            }
            close('}', node, depth);
        } else if (node instanceof Sequence list) {
            out.append('[');
            for (int i = 0; i < list.items().size(); i++) {
                separate(i, depth + 1);
                value(list.items().get(i), depth + 1);
            }
            close(']', node, depth);
        } else if (node instanceof Scalar scalar && scalar.kind() == Scalar.Kind.STRING) {
            string(scalar.text());
        } else {
            out.append(node instanceof Scalar scalar ? scalar.canonical() : "null");
        }
    }

    private void separate(int index, int depth) {
        if (index > 0) {
            out.append(',');
        }
        if (pretty) {
            out.append('\n').append("  ".repeat(depth));
        }
    }

    private void close(char bracket, Node node, int depth) {
        if (node.truthy()) {
            separate(0, depth);
        }
        out.append(bracket);
    }

    private void string(String text) {
        out.append('"');
        int done = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c == '"' || c == '\\') {
                JsonStringEncoder.getInstance().quoteAsString(String.valueOf(c), out.append(text.substring(done, i)));
                done = i + 1;
            }
        }
        out.append(text.substring(done)).append('"');
    }
}
