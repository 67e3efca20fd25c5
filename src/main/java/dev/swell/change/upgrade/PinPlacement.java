package dev.swell.change.upgrade;

import dev.swell.cluster.spec.Layer;
import dev.swell.cluster.spec.Spec;
import dev.swell.cluster.spec.SpecOrigin;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Chooses the files in which to write versions: the most general ones that change just the clusters that are to change. */
final class PinPlacement {
    private static final List<String> SPEC = List.of("spec");

    /** By each spec's real path. */
    private final Map<Path, Spec> everyone;

    private final Map<Path, Layer> layers = new LinkedHashMap<>();
    private final Map<Path, List<Path>> users = new HashMap<>();
    private final Map<List<String>, Map<Path, String>> inLayers = new HashMap<>();
    private final Map<Path, Edit> edits = new TreeMap<>();

    /** The versions to set in one file, by their paths in it. */
    record Edit(Path file, Map<List<String>, String> values) {}

    /** @param everyone all the clusters of the repository, since any of them may share a layer */
    PinPlacement(Map<Path, Spec> everyone) {
        this.everyone = everyone;
        everyone.forEach((file, spec) -> spec.origin().layers().forEach(layer -> {
            layers.putIfAbsent(layer.identity(), layer);
            users.computeIfAbsent(layer.identity(), key -> new ArrayList<>()).add(file);
        }));
    }

    /** By each file's real path. */
    Map<Path, Edit> edits() {
        return edits;
    }

    /** @param field {@code [kubernetes]} or {@code [components, NAME]} */
    void place(List<String> field, String version, Set<Path> clusters) {
        Map<Path, String> written = inLayers.computeIfAbsent(field, key -> new HashMap<>());
        Set<Path> left = new TreeSet<>(clusters);
        while (!left.isEmpty()) {
            Layer best = null;
            Set<Path> served = Set.of();
            for (Layer layer : layers.values()) {
                Set<Path> reached = reached(layer, field, version, written, left);
                if (reached.size() > served.size()
                        || (best != null
                                && reached.size() == served.size()
                                && usersOf(layer).size() > usersOf(best).size())) {
                    best = layer;
                    served = reached;
                }
            }
            if (best == null) {
                break;
            }
            written.put(best.identity(), version);
            set(best.identity(), best.file(), best.spec(), field, version);
            left.removeAll(served);
        }
        for (Path file : left) {
            Spec spec = Objects.requireNonNull(everyone.get(file));
            set(file, spec.file(), spec.origin().own(), field, version);
        }
    }

    private List<Path> usersOf(Layer layer) {
        return users.getOrDefault(layer.identity(), List.of());
    }

    /** Those of the clusters that would get the version from this layer; none if any other cluster would change. */
    private Set<Path> reached(
            Layer layer, List<String> field, String version, Map<Path, String> written, Set<Path> wanting) {
        Node present = layer.spec().at(field);
        boolean computed = present.get("version").textOr(present.text()).contains("${");
        boolean dropped = present.isPresent()
                && !(present instanceof Mapping)
                && !Scalar.plain(present.text(), Position.NONE).truthy();
        if (computed
                || dropped
                || written.containsKey(layer.identity())
                || Collections.disjoint(wanting, usersOf(layer))) {
            return Set.of();
        }
        Map<Path, String> edited = new HashMap<>(written);
        edited.put(layer.identity(), version);
        Set<Path> reached = new HashSet<>();
        for (Path user : usersOf(layer)) {
            SpecOrigin origin = Objects.requireNonNull(everyone.get(user)).origin();
            Node after = origin.setting(field, edited);
            if (wanting.contains(user) && after.get("version").text().equals(version)) {
                reached.add(user);
            } else if (!same(after, origin.setting(field, written))) {
                return Set.of();
            }
        }
        return reached;
    }

    /** Whether 1.35 is a number or a text is up to its quotes. */
    private static boolean same(Node one, Node other) {
        return one.isSet() == other.isSet()
                && one.get("version").text().equals(other.get("version").text());
    }

    private void set(Path real, Path file, Mapping spec, List<String> field, String version) {
        List<String> path = new ArrayList<>(SPEC);
        path.addAll(field);
        if (spec.at(field) instanceof Mapping) {
            path.add("version");
        }
        edits.computeIfAbsent(real, key -> new Edit(file, new LinkedHashMap<>()))
                .values()
                .put(path, version);
    }
}
