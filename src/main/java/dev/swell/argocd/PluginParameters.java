package dev.swell.argocd;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Sequence;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * The parameters of Swell's plugin.
 *
 * @param list as Argo CD writes them, in a source or in {@code ARGOCD_APP_PARAMETERS}
 */
public record PluginParameters(Node list) {
    public static final String SPEC = "spec";
    public static final String RESTRICTED = "restricted";
    public static final String CLUSTER = "cluster";
    public static final String PROJECT = "project";
    public static final String DESTINATION = "destination";
    public static final String COMPONENT = "component";
    public static final String PAYLOAD = "payload";
    public static final String INPUTS = "inputs";
    public static final String MANIFESTS = "manifests";
    public static final String FOLDER = "folder";
    public static final String FLEET = "fleet";
    public static final List<String> KNOWN = List.of(
            SPEC, RESTRICTED, CLUSTER, PROJECT, DESTINATION, COMPONENT, PAYLOAD, INPUTS, MANIFESTS, FOLDER, FLEET);

    /** Argo CD passes all parameters in one environment variable, which Linux caps at 128 KiB. */
    private static final int MOST_BYTES = 100 << 10;

    public List<String> names() {
        return list.items().stream()
                .map(parameter -> parameter.get("name").text())
                .toList();
    }

    /** A parameter's string, or empty. */
    public String get(String name) {
        for (Node parameter : list.items()) {
            if (parameter.get("name").text().equals(name)) {
                return parameter.get("string").text();
            }
        }
        return "";
    }

    /** The JSON in a parameter; absent if there is none, or it is not JSON. */
    public Node json(String name) {
        String json = get(name);
        try {
            return json.isEmpty() ? Node.ABSENT : Json.read(json, name);
        } catch (BadInput unreadable) {
            return Node.ABSENT;
        }
    }

    /** Whether the parameters alone are enough to render a payload, with no spec. */
    public boolean carryPayload() {
        return !get(INPUTS).isEmpty()
                || !get(MANIFESTS).isEmpty()
                || !get(FOLDER).isEmpty()
                || !get(FLEET).isEmpty();
    }

    /** Whether these manifests, as JSON beside a component's name, are within the limit whatever characters they have. */
    public static boolean surelyHold(Node manifests) {
        return mostBytes(manifests) < MOST_BYTES - 1024;
    }

    /** As JSON inside JSON, a character takes at most seven bytes, and the marks around a key or a value as many. */
    private static long mostBytes(Node node) {
        long bytes = 7L * (node.text().length() + 1);
        if (node instanceof Mapping mapping) {
            for (int i = 0; i < mapping.size(); i++) {
                bytes += 7L * (mapping.key(i).length() + 1) + mostBytes(mapping.value(i));
            }
        } else if (node instanceof Sequence list) {
            for (Node item : list.items()) {
                bytes += mostBytes(item);
            }
        }
        return bytes;
    }

    /** The {@code plugin} field of a source that has these parameters. */
    public static Mapping plugin(Mapping parameters, Position at) {
        List<Node> items = new ArrayList<>();
        // Escaped, no character takes more than six bytes, so most need no counting.
        long most = 0;
        for (int i = 0; i < parameters.size(); i++) {
            items.add(Mapping.of("name", parameters.key(i), "string", parameters.value(i)));
            most += 6L * parameters.value(i).text().length() + 64;
        }
        Node list = new Sequence(items, Position.NONE);
        if (most > MOST_BYTES && Json.write(list).getBytes(StandardCharsets.UTF_8).length > MOST_BYTES) {
            throw new BadInput(
                    at,
                    "this component is over the limit of 100 KiB of plugin parameters; put its manifests in a folder and use 'path'");
        }
        return Mapping.builder()
                .put("name", SwellMetadata.SWELL)
                .putUnlessEmpty("parameters", list)
                .build();
    }
}
