package dev.swell.cli.workspace;

import dev.swell.cluster.fleet.RegistryMembers;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.io.input.Problem;
import dev.swell.io.input.Problems;
import dev.swell.io.progress.ProgressMeter;
import dev.swell.repository.ScannedRepository;
import dev.swell.tools.render.ChangedSources;
import dev.swell.tools.render.RenderSession;
import dev.swell.tools.render.RenderTools;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gives readers for which the real Helm and Kustomize have rendered what is at some paths. */
public record RenderedWorkspace(WorkspaceReader reader, RenderTools tools) {
    /** The readers for the two sides of a diff. */
    record BothSides(WorkspaceReader old, WorkspaceReader next, List<Problem> unavailable) {}

    /** @param unavailable why some sources could not be had; the reader sees those as it does without a program */
    public record RenderedReader(WorkspaceReader reader, List<Problem> unavailable) {}

    public RenderedReader whole(List<Path> paths) {
        RenderSession all = new RenderSession(
                tools, RenderSession.Purpose.JUDGE, session -> paths.forEach(path -> survey(session, path)));
        List<Problem> unavailable = all.renderAvailable();
        return new RenderedReader(reader.with(all), unavailable);
    }

    BothSides changed(DiffBaseline baseline, Path path) {
        RenderSession old = new RenderSession(tools, RenderSession.Purpose.COMPARE, session -> {
            Workspace before = reader.with(session).before(baseline, path);
            survey(
                    session,
                    before,
                    reader.with(session).planner(baseline.setting(before.specs().folder())));
        });
        RenderSession next = new RenderSession(tools, RenderSession.Purpose.JUDGE, session -> survey(session, path));
        List<Problem> unavailable = ChangedSources.render(tools, old, next);
        return new BothSides(reader.with(old), reader.with(next), unavailable);
    }

    private void survey(RenderSession session, Path path) {
        Workspace workspace = reader.with(session).at(path);
        survey(session, workspace, reader.with(session).planner(workspace.specs()));
    }

    private void survey(RenderSession session, Workspace workspace, Planner planner) {
        ScannedRepository repository = workspace.repository();
        if (repository != null) {
            repository
                    .installations()
                    .forEach(tree -> session.learn(reader.catalog(), tree.entries(), reader.kubernetes()));
        }
        survey(session, planner, workspace.specs().files());
    }

    /** The specs and the members of their registries. One that cannot be read is for the command itself to report. */
    private static void survey(RenderSession session, Planner planner, List<Path> specs) {
        Problems ignored = new Problems();
        RegistryMembers.walk(
                specs,
                RegistryMembers.firstVisit(),
                level -> {
                    try (ProgressMeter meter = ProgressMeter.start("finding sources in clusters", level.size())) {
                        return level.parallelStream()
                                .flatMap(file -> Stream.ofNullable(
                                        ignored.attempt(() -> meter.count(() -> learn(session, planner.plan(file))))))
                                .toList();
                    }
                },
                Function.identity());
    }

    /** @return the specs of the clusters that the plan registers */
    static List<Path> learn(RenderSession session, Plan plan) {
        session.learn(plan.cluster().catalog(), plan.inventory().all(), null);
        return plan.members();
    }
}
