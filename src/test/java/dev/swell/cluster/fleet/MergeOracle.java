package dev.swell.cluster.fleet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The spec without layers that docs/fleets.md says a cluster of a {@link RandomFleet} comes to. */
final class MergeOracle {
    private static final Pattern VARIABLE = Pattern.compile("(\\$?)\\$\\{([^}]*)}");
    private static final JsonNode OFF = Trees.of("false");

    private final Map<String, JsonNode> files;
    private final List<String> order = new ArrayList<>();
    private final ObjectNode variables = Trees.object();

    private MergeOracle(Map<String, JsonNode> files) {
        this.files = files;
    }

    static ObjectNode flat(Map<String, JsonNode> files, String cluster) {
        return new MergeOracle(files).flatten(cluster);
    }

    private void visit(String file) {
        if (!order.contains(file)) {
            files.get(file).at("/spec/extends").forEach(base -> visit(fromTop(file, base)));
            order.add(file);
        }
    }

    private static String fromTop(String file, JsonNode path) {
        return Path.of("/" + file)
                .resolveSibling(path.asText())
                .normalize()
                .toString()
                .substring(1);
    }

    private ObjectNode flatten(String cluster) {
        visit(cluster);
        variables.set("cluster.name", files.get(cluster).at("/metadata/name"));
        variables.set("size", files.get("catalog/shop.yaml").at("/spec/inputs/size/default"));
        for (String file : order) {
            JsonNode document = files.get(file);
            if (document.at("/metadata/labels").has("env")) {
                variables.set("labels.env", document.at("/metadata/labels/env"));
            }
            if (document.get("spec").has("kubernetes")) {
                variables.put(
                        "cluster.kubernetesMinor",
                        document.at("/spec/kubernetes")
                                .asText()
                                .replace("v", "")
                                .substring(0, 4));
            }
            variables.setAll(Trees.copy(document.at("/spec/inputs")));
        }
        ObjectNode spec = Trees.object();
        List<JsonNode> layers = new ArrayList<>();
        for (String file : order) {
            ObjectNode next = Trees.copy(
                    file.equals(cluster)
                            ? files.get(file).get("spec")
                            : filled(files.get(file).get("spec")));
            next.remove("extends");
            next.path("components").forEach(component -> locate(file, component));
            if (next.has("catalogs")) {
                next.putArray("catalogs").add("/catalog");
            }
            lay(spec, next);
            if (!file.equals(cluster)) {
                layers.add(next);
            }
        }
        ObjectNode components = spec.withObjectProperty("components");
        for (String name : Trees.keys(components)) {
            List<JsonNode> earlier = layers.stream()
                    .map(layer -> layer.path("components").path(name))
                    .toList();
            JsonNode component = components.get(name);
            boolean declared = earlier.stream().anyMatch(one -> one.has("chart") || one.has("path"));
            if (component.isNull() ? earlier.stream().anyMatch(Trees::isSet) : declared && component.equals(OFF)) {
                components.remove(name);
            } else if (component instanceof ObjectNode fields) {
                readValues(fields);
                JsonNode catalog = Trees.of(name.equals("shop") ? RandomFleet.SHOP_VALUES : "{}");
                List<JsonNode> set =
                        earlier.stream().map(one -> one.path("values")).toList();
                spend(fields.path("values"), set, catalog);
                fields.path("sources").forEach(source -> spend(source.path("values"), set, Trees.object()));
            }
        }
        spec.withObjectProperty("inputs").remove(List.of("count", "flag"));
        ObjectNode document = Trees.copy(files.get(cluster));
        document.withObject("/metadata/labels").set("env", variables.get("labels.env"));
        return document.set("spec", spec);
    }

    private JsonNode filled(JsonNode node) {
        if (node instanceof ObjectNode) {
            ObjectNode mapping = Trees.object();
            Trees.keys(node).forEach(key -> mapping.set(key, filled(node.get(key))));
            return mapping;
        } else if (node instanceof ArrayNode items) {
            ArrayNode list = items.arrayNode();
            items.forEach(item -> list.add(filled(item)));
            return list;
        } else if (!node.isTextual()) {
            return node;
        }
        Matcher matcher = VARIABLE.matcher(node.asText());
        return matcher.matches() && matcher.group(1).isEmpty()
                ? filled(variables.get(matcher.group(2)))
                : new TextNode(matcher.replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1).isEmpty()
                                ? filled(variables.get(found.group(2))).asText()
                                : found.group().substring(1))));
    }

    /** Makes each path of a component or a source count from the top. */
    private void locate(String file, JsonNode source) {
        source.path("sources").forEach(further -> locate(file, further));
        if (source instanceof ObjectNode fields && fields.has("path")) {
            fields.put("path", "/" + fromTop(file, fields.get("path")));
        }
        if (source.path("valueFiles") instanceof ArrayNode list) {
            for (int i = 0; i < list.size(); i++) {
                JsonNode entry = list.get(i);
                list.set(i, fromTop(file, filled(entry.isObject() ? entry.get("path") : entry)));
            }
        }
    }

    private static void lay(ObjectNode spec, ObjectNode later) {
        for (String field : Trees.keys(later)) {
            JsonNode value = later.get(field);
            if (field.equals("components")) {
                ObjectNode components = spec.withObjectProperty(field);
                Trees.keys(value)
                        .forEach(name -> components.set(name, component(components.path(name), value.get(name))));
            } else {
                spec.set(field, field.equals("destination") ? value : over(spec.path(field), value));
            }
        }
    }

    private static JsonNode component(JsonNode earlier, JsonNode later) {
        boolean there = Trees.isSet(earlier) && !earlier.equals(OFF);
        if (!there || later.isNull() || later.equals(OFF)) {
            return later;
        }
        return over(longForm(earlier), longForm(later));
    }

    private static JsonNode longForm(JsonNode component) {
        return component.isTextual() ? Trees.object().set("version", component) : Trees.copy(component);
    }

    /** A null stays, since in one file it is the same as a field that is left out. */
    private static JsonNode over(JsonNode earlier, JsonNode later) {
        if (!later.isObject()) {
            return later;
        }
        ObjectNode merged = Trees.copy(earlier);
        Trees.keys(later).forEach(key -> merged.set(key, over(earlier.path(key), later.get(key))));
        return merged;
    }

    private void readValues(ObjectNode source) {
        source.path("sources").forEach(further -> readValues((ObjectNode) further));
        JsonNode values = Trees.object();
        for (JsonNode file : source.path("valueFiles")) {
            values = over(values, Trees.copy(files.get(file.asText())));
        }
        source.remove("valueFiles");
        source.set("values", over(values, Trees.copy(source.path("values"))));
    }

    /** Takes out each null for a value that a layer set, unless it has the catalog's to remove. */
    private static void spend(JsonNode values, List<JsonNode> layers, JsonNode catalog) {
        for (String key : Trees.keys(values)) {
            List<JsonNode> earlier =
                    layers.stream().map(layer -> layer.path(key)).toList();
            JsonNode value = values.get(key);
            boolean held = !value.isEmpty();
            spend(value, earlier, catalog.path(key));
            boolean spent = value.isNull() && earlier.stream().anyMatch(Trees::isSet) && !catalog.has(key);
            if (spent || (held && value.isEmpty())) {
                ((ObjectNode) values).remove(key);
            }
        }
    }
}
