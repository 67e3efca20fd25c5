package dev.swell.webhook.cache;

import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.catalog.Facts;
import dev.swell.catalog.template.Variables;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.InstalledComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The Helm values that some fact reads. The rest, which may be large or secret, is not kept. */
final class HelmValuesPruner {
    /** A tree of the keys that are read. */
    private static final class Keys {
        final Map<String, Keys> below = new HashMap<>();
        boolean whole;
    }

    private final Map<String, Keys> byComponent = new HashMap<>();

    HelmValuesPruner(Catalog catalog) {
        for (Component component : catalog.components()) {
            Facts facts = component.facts();
            add(component.name(), facts.paths());
            add(
                    component.name(),
                    facts.requires().stream()
                            .filter(requirement -> !requirement.nameFrom().isEmpty())
                            .map(requirement -> Variables.path("values." + requirement.nameFrom())));
            facts.conflicts()
                    .forEach(conflict ->
                            add(conflict.component(), conflict.otherWhen().paths()));
        }
    }

    InstalledComponent pruned(InstalledComponent install) {
        Keys keys = byComponent.get(install.component().name());
        return install.withValues(
                keys == null ? Mapping.EMPTY : pruned(install.values(), keys).asMapping());
    }

    private void add(String component, Stream<List<String>> paths) {
        paths.filter(path -> path.get(0).equals("values")).forEach(path -> {
            Keys keys = byComponent.computeIfAbsent(component, name -> new Keys());
            for (String key : path.subList(1, path.size())) {
                keys = keys.below.computeIfAbsent(key, name -> new Keys());
            }
            keys.whole = true;
        });
    }

    private static Node pruned(Node node, Keys keys) {
        if (keys.whole || !(node instanceof Mapping)) {
            return node;
        }
        Mapping.Builder kept = Mapping.builder();
        keys.below.forEach((key, below) -> kept.put(key, pruned(node.get(key), below)));
        Mapping result = kept.build();
        return result.truthy() ? result : Node.ABSENT;
    }
}
