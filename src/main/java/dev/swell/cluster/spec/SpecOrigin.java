package dev.swell.cluster.spec;

import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * What a spec was merged from.
 *
 * @param own the {@code spec} mapping of the cluster's own file
 * @param layers in the order in which they apply
 * @param unfilled the merge of them all, with no variable filled in but those that switch a component on or off
 * @param inputsRead the inputs that variables read, which need no other declaration
 */
public record SpecOrigin(Mapping own, List<Layer> layers, Mapping unfilled, Set<String> inputsRead) {
    /** What the cluster's files say together of a component, in its long form, before variables are filled in. */
    public Mapping unfilled(String component) {
        return SpecMerge.expanded(unfilled.at("components", component), Position.NONE);
    }

    /** The keys with nothing under them that remove something which the files before theirs have set. */
    public List<EmptyKey> emptyKeysThatRemove() {
        List<EmptyKey> found = new ArrayList<>();
        for (int i = 1; i <= layers.size(); i++) {
            List<EmptyKey> keys = i < layers.size() ? layers.get(i).emptyKeys() : EmptyKey.in(own);
            if (!keys.isEmpty()) {
                Mapping earlier = layers.stream().limit(i).map(Layer::spec).reduce(Mapping.EMPTY, SpecMerge::specs);
                keys.stream().filter(key -> key.removesFrom(earlier)).forEach(found::add);
            }
        }
        return found;
    }

    /** The settings that the layers give a component, even if a later file drops it. */
    Mapping declared(String component) {
        return layers.stream()
                .map(layer -> layer.spec().at("components", component).asMapping())
                .reduce(Mapping.EMPTY, SpecMerge::fields);
    }

    /**
     * The places where a null in a component's values removes what a layer has set. Such a null is used up there, as one
     * that removes the catalog's value is, and does not go on to remove the chart's default.
     */
    public Mapping valuesRemoved(ComponentSpec component) {
        Mapping removed = Mapping.EMPTY;
        for (Layer layer : layers) {
            removed = removed.mergePatch(
                    underNulls(layer.spec().at("components", component.name(), "values"), component.values()));
        }
        return removed;
    }

    private static Mapping underNulls(Node earlier, Node values) {
        return earlier.asMapping().mapped((key, value) -> {
            Node last = values.get(key);
            if (last.isPresent() && !last.isSet()) {
                return value.isSet() ? Node.of(true) : Node.ABSENT;
            }
            Mapping inner = underNulls(value, last);
            return inner.truthy() ? inner : Node.ABSENT;
        });
    }
}
