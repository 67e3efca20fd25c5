package dev.swell.change.upgrade;

import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.spec.Layer;
import dev.swell.cluster.spec.Spec;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the files in which to write versions: the most general ones that change just the clusters that are to change. */
final class PinPlacement {
    private final Planner planner;

    /** By each spec's real path. */
    private final Map<Path, Spec> everyone;

    private final Map<Path, Layer> layers = new LinkedHashMap<>();
    private final Map<Path, List<Path>> users = new HashMap<>();
    private final Map<Path, Edit> edits = new TreeMap<>();

    /** The versions to set in one file, by their paths in it. */
    record Edit(Path file, Map<List<String>, String> values) {}

    /** A version in a layer, and the clusters that would get it from there. */
    private record Choice(Layer layer, String version, List<Path> served) {}

    /** @param everyone all the clusters of the repository, since any of them may share a layer */
    PinPlacement(Planner planner, Map<Path, Spec> everyone) {
        this.planner = planner;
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

    /**
     * @param field {@code [kubernetes]} or {@code [components, NAME]}
     * @param wanted the version for each cluster that is to change, by its spec's real path
     */
    void place(List<String> field, Map<Path, String> wanted) {
        PinTrial placed = new PinTrial(planner, field);
        Map<Path, String> left = new TreeMap<>(wanted);
        List<Layer> free = new ArrayList<>(layers.values());
        free.removeIf(layer -> !canHold(layer, field));
        while (!left.isEmpty()) {
            Choice best = best(free, placed, wanted, left);
            if (best == null) {
                break;
            }
            Layer layer = best.layer();
            free.remove(layer);
            placed = placed.with(layer.file(), layer.spec(), best.version());
            set(layer.identity(), layer.file(), placed.pathIn(layer.spec()), best.version());
            best.served().forEach(left::remove);
        }
        for (Map.Entry<Path, String> own : left.entrySet()) {
            Spec spec = spec(own.getKey());
            placed.requireRoomIn(spec, own.getValue());
            set(own.getKey(), spec.file(), placed.pathIn(spec.origin().own()), own.getValue());
        }
    }

    /** A version takes the place of no variable, and of no {@code false} or {@code null} that drops the component. */
    private static boolean canHold(Layer layer, List<String> field) {
        Node present = layer.spec().at(field);
        boolean computed = Stream.of(layer.spec().get(field.get(0)), present, present.get("version"))
                .anyMatch(node -> node.text().contains("${"));
        boolean dropped = present.isPresent()
                && !(present instanceof Mapping)
                && !Scalar.plain(present.text(), Position.NONE).truthy();
        return !computed && !dropped;
    }

    /** What serves the most of the clusters that are left, and of those the layer with the most users. */
    private @Nullable Choice best(List<Layer> free, PinTrial placed, Map<Path, String> wanted, Map<Path, String> left) {
        List<Choice> choices = new ArrayList<>();
        for (Layer layer : free) {
            Map<String, List<Path>> byVersion = usersOf(layer).stream()
                    .filter(left::containsKey)
                    .collect(Collectors.groupingBy(
                            user -> Objects.requireNonNull(left.get(user)), TreeMap::new, Collectors.toList()));
            byVersion.forEach((version, wanting) -> {
                PinTrial trial = placed.with(layer.file(), layer.spec(), version);
                // One that is left and needs another version will get it from a later file.
                if (usersOf(layer).stream()
                        .filter(user -> !left.containsKey(user))
                        .allMatch(user -> trial.gives(spec(user).file(), wanted.get(user)))) {
                    choices.add(new Choice(
                            layer,
                            version,
                            wanting.stream()
                                    .filter(user -> trial.gives(spec(user).file(), version))
                                    .toList()));
                }
            });
        }
        return choices.stream()
                .filter(choice -> !choice.served().isEmpty())
                .max(Comparator.<Choice>comparingInt(choice -> choice.served().size())
                        .thenComparingInt(choice -> usersOf(choice.layer()).size()))
                .orElse(null);
    }

    private Spec spec(Path real) {
        return Objects.requireNonNull(everyone.get(real));
    }

    private List<Path> usersOf(Layer layer) {
        return users.getOrDefault(layer.identity(), List.of());
    }

    private void set(Path real, Path file, List<String> path, String version) {
        edits.computeIfAbsent(real, key -> new Edit(file, new LinkedHashMap<>()))
                .values()
                .put(path, version);
    }
}
