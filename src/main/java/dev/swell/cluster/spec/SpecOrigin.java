package dev.swell.cluster.spec;

import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a spec was merged from.
 *
 * @param own the {@code spec} mapping of the cluster's own file
 * @param layers in the order in which they apply
 * @param inputsRead the inputs that variables read, which need no other declaration
 */
public record SpecOrigin(Mapping own, List<Layer> layers, Set<String> inputsRead) {
    /**
     * What the cluster's files say together of one version, before variables are filled in.
     *
     * @param field {@code [kubernetes]} or {@code [components, NAME]}
     * @param written versions that stand in for what layers say of that field, by each layer's identity
     */
    public Node setting(List<String> field, Map<Path, String> written) {
        Mapping merged = Mapping.EMPTY;
        for (Layer layer : layers) {
            merged = SpecMerge.specs(merged, only(layer.spec(), field));
            if (written.containsKey(layer.identity())) {
                merged = SpecMerge.specs(merged, Mapping.EMPTY.with(field, written.get(layer.identity())));
            }
        }
        Node setting = SpecMerge.specs(merged, only(own, field)).at(field);
        return !setting.isSet() || SpecMerge.isOff(setting) ? Node.ABSENT : SpecMerge.expanded(setting, Position.NONE);
    }

    private static Mapping only(Mapping spec, List<String> field) {
        return spec.at(field).isPresent() ? Mapping.EMPTY.with(field, spec.at(field)) : Mapping.EMPTY;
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
