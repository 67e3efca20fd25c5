package dev.swell.change.upgrade;

import dev.swell.cluster.fleet.RolloutCheck;
import dev.swell.cluster.fleet.SharedFindings;
import dev.swell.cluster.fleet.Stages;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.spec.Spec;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.io.files.AtomicWriter;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.YamlEdit;
import dev.swell.rules.Finding;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The next commit of a rollout: the first step of each cluster in the earliest stage that is not at the goal.
 *
 * @param stage empty for the clusters that are in no stage
 * @param clusters those that it changes
 * @param edits none if the fleet is at the goal, or if there are errors
 * @param findings what stops the commit, or what the rule {@code rollout} warns of
 */
public record FleetCommit(
        String stage, List<ClusterUpgradeStatus> clusters, List<AtomicWriter.FileEdit> edits, List<Finding> findings) {

    public static FleetCommit next(
            Planner planner, SpecFiles specs, RepositoryRoot repository, List<ClusterUpgradeStatus> fleet) {
        for (String stage :
                Stages.order(fleet.stream().map(ClusterUpgradeStatus::stage).toList())) {
            List<ClusterUpgradeStatus> members = fleet.stream()
                    .filter(cluster -> cluster.stage().name().equals(stage))
                    .toList();
            List<Finding> errors = members.stream()
                    .flatMap(cluster -> cluster.findings().stream())
                    .filter(Finding::error)
                    .toList();
            List<ClusterUpgradeStatus> moving = members.stream()
                    .filter(cluster -> !cluster.steps().isEmpty())
                    .toList();
            if (!errors.isEmpty()) {
                return new FleetCommit(stage, List.of(), List.of(), SharedFindings.merged(errors, planner::isShared));
            } else if (!moving.isEmpty()) {
                return of(planner, specs, repository, stage, moving);
            }
        }
        return new FleetCommit("", List.of(), List.of(), List.of());
    }

    private static FleetCommit of(
            Planner planner,
            SpecFiles specs,
            RepositoryRoot repository,
            String stage,
            List<ClusterUpgradeStatus> moving) {
        Map<Path, String> texts = new HashMap<>();
        List<AtomicWriter.FileEdit> edits = new ArrayList<>();
        placed(planner, specs, repository, moving).forEach((real, edit) -> {
            String read = planner.text(edit.file());
            String edited = YamlEdit.set(read, edit.file().toString(), edit.values());
            texts.put(real, edited);
            edits.add(new AtomicWriter.FileEdit(edit.file(), read, edited));
        });
        List<Finding> findings = RolloutCheck.ofEdits(
                planner,
                specs,
                repository,
                moving.stream().map(ClusterUpgradeStatus::file).toList(),
                texts);
        return Finding.refuses(findings)
                ? new FleetCommit(stage, List.of(), List.of(), findings)
                : new FleetCommit(stage, moving, List.copyOf(edits), findings);
    }

    private static Map<Path, PinPlacement.Edit> placed(
            Planner planner, SpecFiles specs, RepositoryRoot repository, List<ClusterUpgradeStatus> moving) {
        Map<Path, Spec> everyone = new LinkedHashMap<>();
        // A spec elsewhere whose layers cannot be read renders nothing, so no edit changes it.
        Problems unreadable = new Problems();
        for (Path file : Stream.concat(specs.files().stream(), SpecFiles.everywhereIn(repository.root()).stream())
                .toList()) {
            everyone.computeIfAbsent(
                    new RepositoryRoot(file).root(),
                    real -> unreadable.attempt(() -> planner.header(file, unreadable)));
        }
        Map<List<String>, Map<Path, String>> wanted = new LinkedHashMap<>();
        for (ClusterUpgradeStatus cluster : moving) {
            for (UpgradePlan.VersionEdit change : cluster.steps().get(0).changes()) {
                wanted.computeIfAbsent(change.field(), field -> new HashMap<>())
                        .put(new RepositoryRoot(cluster.file()).root(), change.to());
            }
        }
        PinPlacement placement = new PinPlacement(planner, everyone);
        wanted.forEach(placement::place);
        return placement.edits();
    }

    public boolean refused() {
        return Finding.refuses(findings);
    }
}
