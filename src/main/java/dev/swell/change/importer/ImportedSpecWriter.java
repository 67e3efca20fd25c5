package dev.swell.change.importer;

import dev.swell.argocd.SyncPolicy;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import dev.swell.io.yaml.Yaml;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes a spec. A patch or sync policy that several components share is written once, under an anchor. */
final class ImportedSpecWriter {
    private static final List<String> PATCH = List.of("patch");
    private static final List<String> POLICY = List.of("patch", "spec", SyncPolicy.FIELD);

    private ImportedSpecWriter() {}

    static String of(String name, Mapping head, Map<String, Mapping> components) {
        String token = "anchor";
        String all = Node.of(components).toString();
        while (all.contains(token)) {
            token += "x";
        }
        Mapping.Builder written = Mapping.builder();
        Map<List<Node>, Integer> uses = new HashMap<>();
        for (Mapping component : components.values()) {
            if (uses.merge(key(PATCH, component), 1, Integer::sum) == 1) {
                uses.merge(key(POLICY, component), 1, Integer::sum);
            }
        }
        Map<List<Node>, String> anchors = new HashMap<>();
        for (Map.Entry<String, Mapping> entry : components.entrySet()) {
            Mapping component = entry.getValue();
            for (List<String> path : List.of(PATCH, POLICY)) {
                List<Node> key = key(path, entry.getValue());
                if (component.at(path) instanceof Mapping shared && shared.truthy() && uses.getOrDefault(key, 0) > 1) {
                    boolean first = !anchors.containsKey(key);
                    String anchor = anchors.computeIfAbsent(
                            key, k -> (path.equals(PATCH) ? "patch-" : "sync-") + (anchors.size() + 1));
                    component = component.with(
                            path, first ? Mapping.of(token, anchor).mergeKeepingNulls(shared) : token + "-" + anchor);
                }
            }
            written.put(entry.getKey(), tagged(component, token));
        }
        Mapping spec = Mapping.of(
                "apiVersion",
                Spec.API_VERSION,
                "kind",
                "Cluster",
                "metadata",
                Mapping.of("name", name),
                "spec",
                head.with("components", written.build()));
        return Yaml.write(spec)
                .replace(token + "-float-", "!!float ")
                .replaceAll(":\\n +" + token + ": ((patch|sync)-[0-9]+)\\n", ": &$1\n")
                .replaceAll(": " + token + "-((patch|sync)-[0-9]+)\\n", ": *$1\n");
    }

    private static List<Node> key(List<String> path, Mapping component) {
        return List.of(Node.of(path), component.at(path));
    }

    /** Marks each number that a spec would read as text without a tag. */
    private static Node tagged(Node node, String token) {
        if (node instanceof Scalar scalar) {
            return scalar.kind() == Scalar.Kind.NUMBER
                            && Scalar.plain(scalar.text(), Position.NONE).kind() != Scalar.Kind.NUMBER
                    ? Scalar.of(token + "-float-" + scalar.text())
                    : node;
        }
        return node instanceof Sequence list
                ? list.mapped(item -> tagged(item, token))
                : node.asMapping().mapped((key, value) -> tagged(value, token));
    }
}
