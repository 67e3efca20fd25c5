package dev.swell.change.importer;

import dev.swell.argocd.Application;
import dev.swell.argocd.Destination;
import dev.swell.argocd.SwellMetadata;
import dev.swell.argocd.SyncPolicy;
import dev.swell.argocd.SyncWave;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.repository.FoundApplication;
import dev.swell.rules.inventory.EntryId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Lifts the Applications of nested parents into the root's spec, in waves that keep their order.
 *
 * <p>A parent that the root simply pruned would take its children along. So each stays in the spec, in a last wave, with
 * no finalizer and no automated sync: it no longer fights for its children, and removing it later deletes nothing.
 */
final class NestedParents {
    private static final List<String> WAVE = List.of("metadata", "annotations", SwellMetadata.SYNC_WAVE);

    private final RootAndChildren family;
    private final SpecHeader header;
    private final Function<FoundApplication, String> obstacle;
    private final Map<EntryId, String> reasons = new HashMap<>();
    private final List<FoundApplication> retired = new ArrayList<>();
    private final List<Leaf> leaves = new ArrayList<>();

    /** @param steps its wave under the root, and then its rank among the waves of each nested parent */
    private record Leaf(FoundApplication found, List<Integer> steps) {}

    /** @param obstacle why a spec cannot hold an Application, or empty if it can */
    NestedParents(
            RootAndChildren family,
            SpecHeader header,
            List<FoundApplication> children,
            Function<FoundApplication, String> obstacle) {
        this.family = family;
        this.header = header;
        this.obstacle = obstacle;
        children.forEach(child -> visit(child, List.of(SyncWave.of(child.object()))));
    }

    private void visit(FoundApplication found, List<Integer> steps) {
        List<FoundApplication> children = family.childrenOf(found);
        String reason = children.isEmpty() ? "" : whyItKeeps(found, children);
        if (children.isEmpty() || !reason.isEmpty()) {
            reasons.put(found.entry().id(), reason);
            leaves.add(new Leaf(found, steps));
            return;
        }
        retired.add(found);
        List<Integer> waves = children.stream()
                .map(child -> SyncWave.of(child.object()))
                .distinct()
                .sorted()
                .toList();
        for (FoundApplication child : children) {
            visit(
                    child,
                    Stream.concat(steps.stream(), Stream.of(waves.indexOf(SyncWave.of(child.object()))))
                            .toList());
        }
    }

    private String whyItKeeps(FoundApplication parent, List<FoundApplication> children) {
        Optional<Mapping> other = parent.objects().stream()
                .filter(object -> !Application.is(object))
                .findFirst();
        if (other.isPresent()) {
            return "it also applies " + RootAndChildren.item(other.get(), "").name()
                    + ", whose order among them would be lost";
        } else if (!parent.entry().manifests().complete() || parent.objects().size() != children.size()) {
            return "it applies more than these Applications";
        } else if (!parent.application().sources().stream().allMatch(header::follows)) {
            return "it follows another repository or revision";
        } else if (!parent.entry()
                .destination()
                .equals(
                        family.root() == null
                                ? Destination.IN_CLUSTER
                                : family.root().entry().destination())) {
            return "it applies them to another Argo CD";
        }
        return Stream.concat(Stream.of(parent), children.stream())
                .map(one -> obstacle.apply(one).isEmpty()
                        ? ""
                        : one.entry().name() + " cannot be imported: " + obstacle.apply(one))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** Why a parent keeps its children, or empty. */
    String reason(String parent) {
        return reasons.getOrDefault(new EntryId(parent), "");
    }

    List<FoundApplication> retired() {
        return retired;
    }

    /**
     * The Applications for the spec, each in its new wave.
     *
     * @param fixed the waves of the objects that the root goes on applying from its folder
     */
    List<FoundApplication> lifted(Set<Integer> fixed) {
        if (retired.isEmpty()) {
            return leaves.stream().map(Leaf::found).toList();
        }
        Map<List<Integer>, Integer> waves = waves(fixed);
        List<FoundApplication> lifted = new ArrayList<>();
        leaves.forEach(leaf -> lifted.add(
                inWave(leaf.found(), leaf.found().object(), Objects.requireNonNull(waves.get(leaf.steps())))));
        int last = Stream.concat(waves.values().stream(), fixed.stream())
                        .max(Integer::compare)
                        .orElse(0)
                + 1;
        for (FoundApplication parent : retired) {
            Mapping inert = parent.object()
                    .with(List.of("metadata", "finalizers"), null)
                    .with(List.of("spec", SyncPolicy.FIELD), null);
            lifted.add(inWave(parent, inert, last));
        }
        return lifted;
    }

    /** Numbers the steps upwards from their waves under the root, or else downwards, so that none passes a fixed wave. */
    private Map<List<Integer>, Integer> waves(Set<Integer> fixed) {
        for (int direction : List.of(1, -1)) {
            Comparator<List<Integer>> order = (a, b) -> direction * compare(a, b);
            TreeMap<List<Integer>, Integer> waves = new TreeMap<>(order);
            for (List<Integer> steps :
                    leaves.stream().map(Leaf::steps).sorted(order).toList()) {
                int own = steps.get(0);
                waves.putIfAbsent(
                        steps,
                        waves.isEmpty()
                                ? own
                                : direction
                                        * Math.max(
                                                direction * own,
                                                direction * waves.lastEntry().getValue() + 1));
            }
            if (waves.entrySet().stream().allMatch(step -> fixed.stream()
                    .allMatch(wave -> wave.equals(step.getKey().get(0))
                            || wave.compareTo(step.getKey().get(0)) == wave.compareTo(step.getValue())))) {
                return waves;
            }
        }
        throw new BadInput(
                Position.NONE,
                "the nested waves do not fit between the waves of what stays in the root's folder, "
                        + new TreeSet<>(fixed) + "; spread the root's waves further apart, or leave out --nested");
    }

    /** An Application with no children starts with the first wave of its nested siblings. */
    private static int compare(List<Integer> a, List<Integer> b) {
        for (int i = 0; i < Math.max(a.size(), b.size()); i++) {
            int order = Integer.compare(i < a.size() ? a.get(i) : 0, i < b.size() ? b.get(i) : 0);
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }

    private static FoundApplication inWave(FoundApplication found, Mapping object, int wave) {
        return new FoundApplication(
                object.with(WAVE, Integer.toString(wave)),
                found.entry(),
                found.parent(),
                found.set(),
                found.objects(),
                found.folders(),
                found.skipped(),
                found.exact());
    }
}
