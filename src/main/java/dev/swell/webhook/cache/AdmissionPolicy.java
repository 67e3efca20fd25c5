package dev.swell.webhook.cache;

import dev.swell.argocd.Destination;
import dev.swell.io.yaml.Mapping;
import java.util.HashMap;
import java.util.Map;

/**
 * What an admin has said about judging.
 *
 * @param namespace the only one that is judged, or empty for all
 * @param aliases for a destination's key, the key that the same cluster goes by
 */
public record AdmissionPolicy(boolean enforce, boolean waivers, String namespace, Map<String, String> aliases) {
    public static final AdmissionPolicy STANDARD = new AdmissionPolicy(true, true, "", Map.of());

    public static Map<String, String> aliases(Map<String, String> serversByName) {
        Map<String, String> aliases = new HashMap<>();
        serversByName.forEach((name, server) -> {
            String key = new Destination(Mapping.of("server", server)).cluster();
            if (key.equals(Destination.IN_CLUSTER)) {
                aliases.put(name, key);
            } else {
                aliases.put(key, name);
            }
        });
        return Map.copyOf(aliases);
    }

    public boolean covers(String applicationNamespace) {
        return namespace.isEmpty() || namespace.equals(applicationNamespace);
    }
}
