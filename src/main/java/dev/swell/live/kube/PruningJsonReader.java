package dev.swell.live.kube;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Sequence;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads Kubernetes' JSON and passes over the bulky parts that no rule reads. */
public final class PruningJsonReader {
    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(500).build())
            .build();

    /** The keys that lead to something in {@link #UNREAD}. */
    private static final Set<String> ON_THE_WAY = Set.of(
            "request", "object", "oldObject", "metadata", "annotations", "status", "operationState", "syncResult");

    private static final Set<String> UNREAD =
            Set.of("managedFields", "kubectl.kubernetes.io/last-applied-configuration", "summary");

    private static final String APPLICATION = "Application";

    private PruningJsonReader() {}

    /** Absent if there is no JSON value at all. */
    public static Node read(byte[] json) throws IOException {
        try (JsonParser parser = FACTORY.createParser(json)) {
            Node value = parser.nextToken() == null ? Node.ABSENT : value(parser, "");
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "text follows the value");
            }
            return value;
        }
    }

    private static Node value(JsonParser parser, String under) throws IOException {
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            return Json.read(parser);
        }
        Mapping.Builder object = Mapping.builder();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            boolean array = parser.nextToken() == JsonToken.START_ARRAY;
            boolean resources = array && key.equals("resources");
            if (UNREAD.contains(key) || (resources && under.equals("syncResult"))) {
                parser.skipChildren();
            } else if (resources && under.equals("status")) {
                object.put(key, children(parser));
            } else if (array && key.equals("items") && under.isEmpty()) {
                List<Node> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(value(parser, key));
                }
                object.put(key, new Sequence(items, Position.NONE));
            } else {
                object.put(key, ON_THE_WAY.contains(key) ? value(parser, key) : Json.read(parser));
            }
        }
        return object.build();
    }

    /** The Applications among an Application's managed resources. */
    private static Node children(JsonParser parser) throws IOException {
        List<Node> children = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            Node resource = parser.currentToken() == JsonToken.START_OBJECT ? child(parser) : Json.read(parser);
            if (resource.get("kind").text().equals(APPLICATION)) {
                children.add(resource);
            }
        }
        return new Sequence(children, Position.NONE);
    }

    /** A managed resource, or absent if it is no Application. There may be thousands, so the others are never built. */
    private static Node child(JsonParser parser) throws IOException {
        Mapping.Builder resource = null;
        boolean wanted = true;
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            parser.nextToken();
            wanted = wanted && (!key.equals("kind") || isApplication(parser));
            if (wanted && !key.equals("version")) {
                resource = resource == null ? Mapping.builder() : resource;
                resource.put(key, Json.read(parser));
            } else {
                parser.skipChildren();
            }
        }
        return wanted && resource != null ? resource.build() : Node.ABSENT;
    }

    private static boolean isApplication(JsonParser parser) throws IOException {
        return parser.getTextLength() == APPLICATION.length() && APPLICATION.equals(parser.getText());
    }
}
