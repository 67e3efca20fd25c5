package dev.swell.cluster.fleet;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Jackson's trees, so that an oracle shares no code with Swell's own. */
final class Trees {
    private static final ObjectMapper YAML = new YAMLMapper();

    private Trees() {}

    static JsonNode of(String yaml) {
        try {
            return YAML.readTree(yaml);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String yaml(JsonNode tree) {
        try {
            return YAML.writeValueAsString(tree);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    static ObjectNode object() {
        return YAML.createObjectNode();
    }

    /** A copy, or an empty mapping for anything but a mapping. */
    static ObjectNode copy(JsonNode node) {
        return node instanceof ObjectNode mapping ? mapping.deepCopy() : object();
    }

    static List<String> keys(JsonNode node) {
        List<String> keys = new ArrayList<>();
        node.fieldNames().forEachRemaining(keys::add);
        return keys;
    }

    static boolean isSet(JsonNode node) {
        return !node.isNull() && !node.isMissingNode();
    }
}
