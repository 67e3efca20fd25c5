package dev.swell.cluster.plan;

import dev.swell.argocd.SwellMetadata;
import dev.swell.argocd.SyncWave;
import dev.swell.catalog.Component;
import dev.swell.catalog.ComponentSource;
import dev.swell.catalog.InputDeclaration;
import dev.swell.catalog.template.Template;
import dev.swell.catalog.template.Variables;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Memo;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A component's objects, and the names that it took to make them. Those names travel in the child Application, which
 * renders the same objects from them alone, so a payload changes at its wave and not at the commit.
 */
public record Payload(List<Mapping> objects, Mapping names) {
    private static final Template CLUSTER = new Template(Scalar.of("${cluster.name}"));
    private static final Template COMPONENT = new Template(Scalar.of("${component.name}"));

    private static final Memo<List<String>, String> DOTTED = new Memo<>(path -> String.join(".", path));

    /** Renders a payload and records what it read, and what the facts about it will read. */
    static Payload of(Component component, Variables scope) {
        Map<List<String>, Node> read = new HashMap<>();
        Variables recording = path -> {
            Node known = read.get(path);
            Node value = known != null ? known : scope.lookup(path);
            if (value != null && !value.isSet() && path.get(0).equals("cluster")) {
                throw new BadInput(
                        Position.NONE, component.name() + " needs the cluster's version: set spec.kubernetes");
            } else if (value != null && known == null) {
                read.put(path, value);
            }
            return value;
        };
        List<Mapping> objects = objects(component, recording);
        component.facts().inputs().forEach(recording::lookup);
        Mapping.Builder names = Mapping.builder(Position.NONE, read.size());
        read.forEach((path, value) -> names.put(DOTTED.get(path), value));
        return new Payload(objects, names.build().inKeyOrder());
    }

    /** The objects again, from the recorded names. */
    public static List<Mapping> replay(Component component, Node names) {
        return objects(component, path -> recorded(component, names, String.join(".", path)));
    }

    /** An Application that an earlier release wrote lacks an input that was since split off from another. */
    private static Node recorded(Component component, Node names, String name) {
        InputDeclaration input = component.inputs().get(name);
        String fallback = input == null ? "" : input.fallback().text();
        return names.get(name).isSet() || !fallback.matches("\\$\\{\\w+}")
                ? names.get(name)
                : recorded(component, names, fallback.substring(2, fallback.length() - 1));
    }

    private static List<Mapping> objects(Component component, Variables scope) {
        if (!(component.content() instanceof ComponentSource.Manifests manifests)) {
            throw new BadInput(Position.NONE, "the component '" + component.name() + "' has no manifests of its own");
        }
        Mapping labels = SwellMetadata.labels(
                CLUSTER.fill(scope).text(), COMPONENT.fill(scope).text());
        List<Mapping> objects = new ArrayList<>();
        for (Node object : manifests.template().fill(scope).items()) {
            Node metadata = object.get("metadata");
            if (object.get("apiVersion").text().isEmpty()
                    || object.get("kind").text().isEmpty()
                    || metadata.get("name").text().isEmpty()) {
                throw new BadInput(
                        object.position(),
                        "an object of " + component.name() + " needs apiVersion, kind and metadata.name");
            }
            Mapping marked = metadata.asMapping()
                    .with("labels", metadata.get("labels").asMapping().mergePatch(labels))
                    .with(
                            "annotations",
                            metadata.get("annotations")
                                    .asMapping()
                                    .with(SwellMetadata.SYNC_WAVE, Integer.toString(SyncWave.inSpec(object))));
            objects.add(object.asMapping().with("metadata", marked));
        }
        return List.copyOf(objects);
    }
}
