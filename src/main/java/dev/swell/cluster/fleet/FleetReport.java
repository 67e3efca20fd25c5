package dev.swell.cluster.fleet;

import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.plan.Planner;
import dev.swell.cluster.plan.SpecEnvironment;
import dev.swell.cluster.spec.SpecFiles;
import dev.swell.rules.Finding;
import dev.swell.version.Version;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Every component of every cluster, by stage, cluster and component.
 *
 * @param day as of which dates were judged
 * @param catalogDate empty if the catalog has none
 * @param kubernetes the version that was asked about, if one was
 * @param notRead a sentence on what could not be read, or empty
 */
public record FleetReport(
        List<ReportRow> rows, LocalDate day, String catalogDate, @Nullable Version kubernetes, String notRead) {

    private record Reported(ClusterVersions versions, List<ReportRow> rows, List<Path> members) {}

    /**
     * The rows of these specs, and of the members of their registries.
     *
     * @param kubernetes the version that was asked about, if one was
     */
    public static List<ReportRow> rows(Planner planner, SpecFiles specs, LocalDate day, @Nullable Version kubernetes) {
        Planner future = kubernetes == null
                ? null
                : planner.in(SpecEnvironment.local(specs.folder()).on(kubernetes));
        Function<Plan, Reported> reported = plan -> {
            ClusterVersions versions = ClusterVersions.of(plan);
            List<Finding> then =
                    future == null ? List.of() : future.plan(versions.file()).findings();
            return new Reported(
                    versions,
                    new ReportRows(day, kubernetes, plan.findings(), then).of(plan, versions),
                    plan.members());
        };
        List<Reported> clusters = RegistryMembers.walk(
                specs.files(), RegistryMembers.firstVisit(), level -> planner.each(level, reported), Reported::members);
        Stages stages = new Stages(clusters.stream().map(Reported::versions).toList());
        // Stages that make a loop have no order, and go by name. It is for check to warn of that.
        List<String> order = Stages.orderUnlessLooping(
                clusters.stream().map(cluster -> cluster.versions().stage()).toList());
        return clusters.stream()
                .sorted(Comparator.<Reported>comparingInt(cluster ->
                                order.indexOf(cluster.versions().stage().name()))
                        .thenComparing(cluster -> cluster.versions().stage().name())
                        .thenComparing(cluster -> cluster.versions().name()))
                .flatMap(cluster -> cluster.rows().stream()
                        .map(row -> row.with(ReportRow.Drift.of(cluster.versions(), row.component(), stages))))
                .toList();
    }

    /** How many clusters have such a row. */
    public long clustersWith(Predicate<ReportRow> test) {
        return rows.stream().filter(test).map(ReportRow::cluster).distinct().count();
    }
}
