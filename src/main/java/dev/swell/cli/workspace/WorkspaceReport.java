package dev.swell.cli.workspace;

import dev.swell.catalog.Catalog;
import dev.swell.cluster.fleet.FleetReport;
import dev.swell.cluster.fleet.ReportRow;
import dev.swell.cluster.fleet.ReportRows;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.repository.AppTree;
import dev.swell.repository.FoundApplication;
import dev.swell.repository.ScannedRepository;
import dev.swell.rules.Finding;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.version.Version;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The report on the specs and hand-written Applications at a path. */
public final class WorkspaceReport {
    private WorkspaceReport() {}

    /** @param kubernetes the version for which to say what blocks it */
    public static FleetReport of(WorkspaceReader reader, Path path, LocalDate day, @Nullable Version kubernetes) {
        Catalog catalog = reader.catalog();
        Workspace workspace = reader.at(path);
        SpecFiles specs = workspace.specs();
        List<ReportRow> rows = new ArrayList<>(FleetReport.rows(reader.planner(specs), specs, day, kubernetes));
        ScannedRepository repository = workspace.repository();
        if (repository != null) {
            rows.addAll(handWritten(repository, day, kubernetes));
        }
        return new FleetReport(
                List.copyOf(rows),
                day,
                catalog.asOf().map(LocalDate::toString).orElse(""),
                kubernetes,
                repository == null ? "" : repository.coverage().notJudged());
    }

    /** One for each installation, in order. Nothing is judged unless a Kubernetes version was asked about. */
    private static List<ReportRows> makers(ScannedRepository repository, LocalDate day, @Nullable Version kubernetes) {
        List<AppTree> trees = repository.installations();
        if (kubernetes == null) {
            return Collections.nCopies(trees.size(), new ReportRows(day, null, List.of(), List.of()));
        }
        // A version that an annotation or a cluster states would otherwise count before the one that is asked about.
        ScannedRepository moved = repository.withEntries(
                entry -> entry.toBuilder().kubernetes(kubernetes).build());
        List<AppTree> movedTrees = moved.installations();
        Function<AppTree, List<Finding>> present = repository.judge(null);
        Function<AppTree, List<Finding>> future = moved.judge(kubernetes);
        return IntStream.range(0, trees.size())
                .mapToObj(i ->
                        new ReportRows(day, kubernetes, present.apply(trees.get(i)), future.apply(movedTrees.get(i))))
                .toList();
    }

    /** A cluster is a destination, and where app trees share a destination's name, that of one tree. */
    private static List<ReportRow> handWritten(
            ScannedRepository repository, LocalDate day, @Nullable Version kubernetes) {
        Iterator<ReportRows> makers = makers(repository, day, kubernetes).iterator();
        Map<String, Set<String>> trees = new HashMap<>();
        for (AppTree tree : repository.installations()) {
            reported(repository, tree)
                    .forEach(found -> trees.computeIfAbsent(found.entry().destination(), key -> new HashSet<>())
                            .add(tree.name()));
        }
        List<ReportRow> rows = new ArrayList<>();
        for (AppTree tree : repository.installations()) {
            ReportRows maker = makers.next();
            for (FoundApplication found : reported(repository, tree)) {
                InventoryEntry entry = found.entry();
                String destination = entry.destination();
                String cluster = trees.getOrDefault(destination, Set.of()).size() > 1
                        ? destination + " (" + tree.name() + ")"
                        : destination;
                rows.addAll(maker.of(cluster, entry, found.application().sources()));
            }
        }
        return rows.stream()
                .distinct()
                .sorted(Comparator.comparing(ReportRow::cluster).thenComparing(ReportRow::component))
                .toList();
    }

    /** An Application that only holds other Applications is no component. */
    private static List<FoundApplication> reported(ScannedRepository repository, AppTree tree) {
        Set<String> parents =
                tree.applications().stream().map(FoundApplication::parent).collect(Collectors.toSet());
        return repository.inRequestedPath(tree).stream()
                .filter(found -> found.object().truthy())
                .filter(found -> !found.entry().installs().isEmpty()
                        || !parents.contains(found.entry().id().text()))
                .toList();
    }
}
