package dev.swell.webhook;

import dev.swell.rules.Destination;
import dev.swell.yaml.Mapping;
import java.util.HashMap;
import java.util.Map;

/**
 * What an admin has said about judging.
 *
 * @param namespace the only one that is judged, or empty for all
 * @param aliases for a destination's key, the key that the same cluster goes by
 */
record Policy(boolean enforce, boolean waivers, String namespace, Map<String, String> aliases) {
    static final Policy STANDARD = new Policy(true, true, "", Map.of());

    static Map<String, String> aliases(Map<String, String> serversByName) {
        Map<String, String> aliases = new HashMap<>();
        serversByName.forEach((name, server) -> {
            String key = Destination.key(Mapping.of("server", server));
            if (key.equals(Destination.IN_CLUSTER)) {
                aliases.put(name, key);
            } else {
                aliases.put(key, name);
            }
        });
        return Map.copyOf(aliases);
    }

    boolean covers(String applicationNamespace) {
        return namespace.isEmpty() || namespace.equals(applicationNamespace);
    }
}
