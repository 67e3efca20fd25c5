package dev.swell.argo;

import dev.swell.rules.Place;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
import dev.swell.yaml.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Finds the Applications that no other applies, and so divides a repository into installations. */
final class Roots {
    private final List<Survey.Batch> batches;
    private final Nesting nesting;
    /** By where an object starts in its file, which no patch changes. */
    private final Set<Position> applied = new HashSet<>();

    private final Set<Path> foldersOfApplications = new HashSet<>();
    private final Set<Position> covered = new HashSet<>();
    private final List<Installation> installations = new ArrayList<>();
    private final List<Skipped> leftOut = new ArrayList<>();

    Roots(List<Survey.Batch> batches, Nesting nesting) {
        this.batches = batches;
        this.nesting = nesting;
        markApplied();
        batches.forEach(this::divide);
        // Applications that apply each other leave no root among them, so the first stands for one.
        for (Survey.Batch batch : batches) {
            for (Mapping object : batch.objects()) {
                if (!covered.contains(object.position()) && isParent(object)) {
                    add(nameOf(object), List.of(start(object, Place.NONE, batch)), false);
                }
            }
        }
    }

    List<Installation> installations() {
        return installations;
    }

    List<Skipped> leftOut() {
        return leftOut;
    }

    private void markApplied() {
        Set<Mapping> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Mapping> level =
                batches.stream().flatMap(batch -> batch.objects().stream()).toList();
        // An Application that patches itself can give new ones without end.
        for (int depth = 0; depth < Nesting.DEEPEST && !level.isEmpty(); depth++) {
            List<Mapping> next = new ArrayList<>();
            for (Mapping object : level.stream().filter(seen::add).toList()) {
                for (Mapping child : nesting.children(object)) {
                    if (!child.position().equals(object.position())) {
                        applied.add(child.position());
                        foldersOfApplications.addAll(nesting.folders(object));
                    }
                    next.add(child);
                }
            }
            level = next;
        }
    }

    private void divide(Survey.Batch batch) {
        List<Nesting.Start> together = new ArrayList<>();
        for (Mapping object : batch.objects()) {
            Position at = object.position();
            if (applied.contains(at)) {
                continue;
            }
            if (isParent(object) && !batch.built()) {
                add(nameOf(object), List.of(start(object, Place.NONE, batch)), false);
            } else if (!batch.built()
                    && foldersOfApplications.contains(Path.of(at.file()).resolveSibling(""))) {
                leftOut.add(new Skipped(
                        Skipped.Kind.LEFT_OUT, nameOf(object), at, "what applies its folder does not apply it"));
            } else {
                // A wave means nothing without a parent, so one that is written suggests a parent made elsewhere.
                boolean waved =
                        object.at("metadata", "annotations", Marks.SYNC_WAVE).isSet() && !isParent(object);
                together.add(start(object, waved ? Place.of(batch.name(), Marks.order(object)) : Place.NONE, batch));
            }
        }
        add(batch.name(), together, together.size() > 1);
    }

    private boolean isParent(Mapping object) {
        List<Mapping> children = nesting.children(object);
        return ApplicationSets.is(object)
                ? children.stream().anyMatch(child -> !nesting.children(child).isEmpty())
                : !children.isEmpty();
    }

    private void add(String name, List<Nesting.Start> starts, boolean presumed) {
        List<Placed> placed = nesting.walk(starts, child -> true);
        starts.forEach(start -> covered.add(start.object().position()));
        placed.forEach(application -> application.objects().stream()
                .filter(Survey::declares)
                .forEach(child -> covered.add(child.position())));
        if (!placed.isEmpty()) {
            installations.add(new Installation(name, placed, presumed));
        }
    }

    private static Nesting.Start start(Mapping object, Place place, Survey.Batch batch) {
        return new Nesting.Start(object, place, null, Node.ABSENT, batch.exact());
    }

    private static String nameOf(Mapping object) {
        return object.at("metadata", "name").text();
    }
}
