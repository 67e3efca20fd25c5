package dev.swell.cluster.fleet;

import dev.swell.catalog.Component;
import dev.swell.catalog.Requirement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The pins of components whose versions are tied to each other's. */
public final class TiedPins {
    private TiedPins() {}

    /** The names in each group, sorted. No name is in two. */
    public static List<Set<String>> groups(List<FleetPins.FilePin> pins) {
        Map<String, Set<String>> names = new HashMap<>();
        Set<Component> components = new TreeSet<>(Comparator.comparing(Component::name));
        for (FleetPins.FilePin pin : pins) {
            if (pin.component() != null) {
                components.add(pin.component());
                names.computeIfAbsent(pin.component().name(), key -> new TreeSet<>())
                        .add(pin.name());
            }
        }
        List<Set<String>> groups = new ArrayList<>();
        for (Component component : components) {
            for (Requirement needed : component.facts().requires()) {
                if (needed.skew() != null && names.containsKey(needed.component())) {
                    Set<String> group = new TreeSet<>(names.get(needed.component()));
                    group.addAll(names.getOrDefault(component.name(), Set.of()));
                    groups.stream()
                            .filter(other -> !Collections.disjoint(other, group))
                            .toList()
                            .forEach(other -> {
                                group.addAll(other);
                                groups.remove(other);
                            });
                    groups.add(group);
                }
            }
        }
        return groups;
    }
}
