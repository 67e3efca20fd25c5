package dev.swell.cli.workspace;

import dev.swell.cluster.fleet.FleetCheck;
import dev.swell.cluster.fleet.StageLinks;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.cluster.render.PayloadObjects;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.cluster.spec.Stage;
import dev.swell.io.input.Problems;
import dev.swell.report.RenderTally;
import dev.swell.report.TerminalStyle;
import dev.swell.repository.Coverage;
import dev.swell.repository.ScannedRepository;
import dev.swell.rules.Finding;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.Stream;

/** What the rules say of everything at some paths. */
public record WorkspaceCheck(List<Finding> findings, int clusters, Coverage coverage, RenderTally tally) {

    /** Bad input in any of the paths is reported with the rest. */
    public static WorkspaceCheck of(WorkspaceReader reader, List<Path> paths) {
        Problems problems = new Problems();
        FleetCheck fleet = FleetCheck.withMembers();
        List<ScannedRepository> repositories = new ArrayList<>();
        AtomicReference<RenderTally> tally = new AtomicReference<>(RenderTally.NONE);
        List<Finding> ofStages = new ArrayList<>();
        for (Path path : paths) {
            problems.attempt(() -> {
                Workspace workspace = reader.at(path);
                Optional.ofNullable(workspace.repository()).ifPresent(repositories::add);
                SpecFiles specs = workspace.specs();
                Planner planner = reader.planner(specs);
                Set<Stage> stages = ConcurrentHashMap.newKeySet();
                fleet.add(planner, specs.files(), plan -> {
                    stages.add(plan.cluster().spec().stage());
                    PayloadObjects.checkFolders(plan);
                    tally.accumulateAndGet(RenderTally.of(plan.inventory().all()), RenderTally::plus);
                    plan.requireParsable();
                    return plan.findings();
                });
                return ofStages.addAll(StageLinks.check(
                        planner,
                        specs,
                        stages,
                        SpecEnvironment.local(specs.folder()).boundary(specs.folder(), "")));
            });
        }
        problems.throwIfAny();
        Stream<Finding> handWritten = repositories.stream()
                .flatMap(repository -> repository.check(reader.kubernetes()).stream())
                .distinct();
        return new WorkspaceCheck(
                Stream.of(fleet.findings().stream(), ofStages.stream().distinct(), handWritten)
                        .flatMap(Function.identity())
                        .sorted(Finding.ORDER)
                        .toList(),
                fleet.size(),
                repositories.stream()
                        .map(repository -> repository.coverage(reader.kubernetes()))
                        .reduce(Coverage.NONE, Coverage::plus),
                repositories.stream()
                        .map(repository -> RenderTally.of(repository.entries()))
                        .reduce(Objects.requireNonNull(tally.get()), RenderTally::plus));
    }

    /** "in 3 clusters and 12 Applications". */
    public String scope() {
        List<String> counts = new ArrayList<>();
        if (clusters > 0) {
            counts.add(TerminalStyle.count(clusters, "cluster"));
        }
        if (coverage.applications() > 0 || clusters == 0) {
            counts.add(TerminalStyle.count(coverage.applications(), "Application"));
        }
        return "in " + String.join(" and ", counts);
    }
}
