package dev.swell.cluster.fleet;

import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.cluster.spec.Stage;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.input.Suggestion;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.rules.inventory.InventoryEntry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Warns of a {@code stage.after} that holds no version back, or every one: it names no stage, or makes a loop. */
public final class StageLinks {
    private StageLinks() {}

    /**
     * @param stages those of {@code specs}
     * @param repository where other stages are looked for
     */
    public static List<Finding> check(
            Planner planner, SpecFiles specs, Collection<Stage> stages, RepositoryRoot repository) {
        Set<String> names = stages.stream().map(Stage::name).collect(Collectors.toCollection(TreeSet::new));
        if (!stages.stream().allMatch(stage -> names.containsAll(stage.after()))) {
            Problems unreadable = new Problems();
            Set<Path> others = new HashSet<>(specs.neighboursIn(repository.root()));
            specs.files().forEach(file -> others.remove(file.toAbsolutePath().normalize()));
            for (Path file : others) {
                unreadable.attempt(
                        () -> names.add(planner.header(file, unreadable).stage().name()));
            }
        }
        names.remove("");
        List<Stage> inOrder =
                stages.stream().sorted(Comparator.comparing(Stage::position)).toList();
        List<Finding> findings = new ArrayList<>();
        for (Stage stage : inOrder) {
            stage.after().stream()
                    .filter(ahead -> !names.contains(ahead))
                    .map(ahead -> finding(
                            stage.position(),
                            "no cluster is in the stage '" + ahead + "', so it holds no version back"
                                    + Suggestion.forName(ahead, names)))
                    .forEach(findings::add);
        }
        Problems loops = new Problems();
        loops.attempt(() -> Stages.order(inOrder));
        loops.all().forEach(loop -> findings.add(finding(loop.position(), loop.message())));
        return findings;
    }

    private static Finding finding(Position at, String message) {
        InventoryEntry entry = InventoryEntry.builder("", "stage")
                .label("the spec")
                .position(at)
                .build();
        return Finding.of(RuleId.ROLLOUT, entry, message, message).fix("correct stage.after");
    }
}
