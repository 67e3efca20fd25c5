package dev.swell.cli.workspace;

import dev.swell.change.diff.ClusterDiff;
import dev.swell.change.diff.CommitDiff;
import dev.swell.change.diff.RepositoryDiff;
import dev.swell.cluster.fleet.RolloutCheck;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problem;
import dev.swell.repository.Coverage;
import dev.swell.repository.ScannedRepository;
import dev.swell.rules.Finding;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.tools.render.RenderTools;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What changes between the OLD and the NEW of a diff.
 *
 * @param coverage of NEW
 * @param unavailable why some sources could not be had for rendering
 */
public record WorkspaceDiff(CommitDiff diff, Coverage coverage, List<Problem> unavailable) {

    /**
     * @param tools null unless the sources that differ are to be rendered
     * @param warnings takes remarks on how the command was used
     */
    public static WorkspaceDiff of(
            WorkspaceReader plain, @Nullable RenderTools tools, String old, Path next, Consumer<String> warnings) {
        if (next.toString().equals("-") || old.equals("-")) {
            throw new BadInput(Position.NONE, "diff reads no stdin; write the manifests to a file, and give its path");
        }
        Workspace read = tools == null ? plain.at(next) : null;
        try (DiffBaseline baseline = DiffBaseline.of(old, next)) {
            baseline.refuseUncompared(submodule -> plain.settings(next).excludes(submodule));
            try {
                RenderedWorkspace.BothSides readers = tools == null
                        ? new RenderedWorkspace.BothSides(plain, plain, List.of())
                        : new RenderedWorkspace(plain, tools).changed(baseline, next);
                WorkspaceReader reader = readers.next();
                Workspace after = read != null ? read : reader.at(next);
                Workspace before = readers.old().before(baseline, next);
                if (baseline.copy() == null && overlaps(baseline.path(), next, before, after)) {
                    warnings.accept("'" + old + "' is part of '" + next
                            + "', so it is compared with itself; for its changes since the last commit: swell diff HEAD "
                            + old);
                }
                if (reader.kubernetes() != null
                        && !before.specs().files().isEmpty()
                        && !after.specs().files().isEmpty()) {
                    warnings.accept(
                            "--kubernetes replaces spec.kubernetes on both sides, so a change to it is not judged");
                }
                ScannedRepository repository = after.repository();
                return new WorkspaceDiff(
                        baseline.shown(compare(readers, baseline, before, after)),
                        repository == null ? Coverage.NONE : repository.coverage(reader.kubernetes()),
                        readers.unavailable().stream().map(baseline::shown).toList());
            } catch (BadInput bad) {
                throw new BadInput(bad.problems().stream().map(baseline::shown).toList(), bad.omissions());
            }
        }
    }

    private static CommitDiff compare(
            RenderedWorkspace.BothSides readers, DiffBaseline baseline, Workspace before, Workspace after) {
        WorkspaceReader reader = readers.next();
        Planner planner = reader.planner(after.specs());
        CommitDiff diff = CommitDiff.of(
                new CommitDiff.Side(
                        readers.old().planner(baseline.setting(before.specs().folder())), before.specs()),
                new CommitDiff.Side(planner, after.specs()));
        Set<String> repaired = diff.clusters().stream()
                .filter(cluster -> cluster.action() == ClusterDiff.ClusterAction.REPAIRED)
                .map(ClusterDiff::name)
                .collect(Collectors.toSet());
        diff = diff.plus(
                new CommitDiff(List.of(), rollout(reader, baseline, before, after, repaired), List.of(), true));
        if (before.repository() == null && after.repository() == null) {
            return diff;
        }
        Set<String> adopted = new HashSet<>();
        planner.each(after.specs().files(), WorkspaceDiff::applicationNames).forEach(adopted::addAll);
        return diff.plus(RepositoryDiff.of(
                reader.catalog(), before.repository(), after.repository(), reader.kubernetes(), adopted));
    }

    private static List<Finding> rollout(
            WorkspaceReader reader, DiffBaseline baseline, Workspace before, Workspace after, Set<String> repaired) {
        SpecEnvironment old = baseline.setting(before.specs().folder());
        // Versions need nothing rendered, whatever renderer the reader has.
        Planner planner = new Planner(
                reader.catalog(), SpecEnvironment.local(after.specs().folder()).on(reader.kubernetes()));
        return RolloutCheck.between(
                planner.in(old.on(reader.kubernetes())),
                before.specs(),
                old.repository(),
                planner,
                after.specs(),
                repaired);
    }

    /** The root's name, and those of the Applications that it renders. */
    private static List<String> applicationNames(Plan plan) {
        return Stream.concat(
                        Stream.of(plan.cluster().name()),
                        plan.inventory().all().stream()
                                .filter(entry -> entry.origin() == InventoryEntry.Origin.SWELL)
                                .map(InventoryEntry::name))
                .toList();
    }

    /** As after {@code swell diff PATH}, typed as for git, which would find no change and pass. */
    private static boolean overlaps(Path old, Path next, Workspace before, Workspace after) {
        Path from = old.toAbsolutePath().normalize();
        Path to = next.toAbsolutePath().normalize();
        if (before.repository() != null && after.repository() != null && from.startsWith(to)) {
            // Hidden folders are not searched.
            return !("/" + to.relativize(from)).contains("/.");
        }
        Set<Path> files = new HashSet<>();
        after.specs().files().forEach(file -> files.add(file.toAbsolutePath().normalize()));
        return before.specs().files().stream()
                .anyMatch(file -> files.contains(file.toAbsolutePath().normalize()));
    }
}
