package dev.swell.plan;

import dev.swell.argo.Marks;
import dev.swell.catalog.Component;
import dev.swell.catalog.Content;
import dev.swell.catalog.Scope;
import dev.swell.catalog.Template;
import dev.swell.yaml.BadInput;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
import dev.swell.yaml.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A component's objects, and the names that it took to make them. Those names travel in the child Application, which
 * renders the same objects from them alone, so a payload changes at its wave and not at the commit.
 */
public record Payload(List<Mapping> objects, Mapping names) {
    /** Renders a payload and records what it read, and what the facts about it will read. */
    static Payload of(Component component, Scope scope) {
        Map<String, Node> read = new TreeMap<>();
        Scope recording = path -> {
            Node value = scope.lookup(path);
            if (value != null && !value.isSet() && path.get(0).equals("cluster")) {
                throw new BadInput(
                        Position.NONE, component.name() + " needs the cluster's version: set spec.kubernetes");
            } else if (value != null) {
                read.put(String.join(".", path), value);
            }
            return value;
        };
        List<Mapping> objects = objects(component, recording);
        component.facts().inputs().forEach(recording::lookup);
        return new Payload(objects, Node.of(read).asMapping());
    }

    /** The objects again, from the recorded names. */
    public static List<Mapping> replay(Component component, Node names) {
        return objects(component, path -> names.get(String.join(".", path)));
    }

    private static List<Mapping> objects(Component component, Scope scope) {
        if (!(component.content() instanceof Content.Manifests manifests)) {
            throw new BadInput(Position.NONE, "the component '" + component.name() + "' has no manifests of its own");
        }
        Mapping labels = Cluster.labels(
                Template.text("${cluster.name}", Position.NONE, scope),
                Template.text("${component.name}", Position.NONE, scope));
        List<Mapping> objects = new ArrayList<>();
        for (Node object : Template.fill(manifests.template(), scope).items()) {
            Node metadata = object.get("metadata");
            if (Stream.of(object.get("apiVersion"), object.get("kind"), metadata.get("name"))
                    .anyMatch(n -> n.text().isEmpty())) {
                throw new BadInput(
                        object.position(),
                        "an object of " + component.name() + " needs apiVersion, kind and metadata.name");
            }
            objects.add(object.asMapping()
                    .with(
                            List.of("metadata", "labels"),
                            metadata.get("labels").asMapping().patched(labels))
                    .with(List.of("metadata", "annotations", Marks.SYNC_WAVE), Integer.toString(Marks.wave(object))));
        }
        return List.copyOf(objects);
    }
}
