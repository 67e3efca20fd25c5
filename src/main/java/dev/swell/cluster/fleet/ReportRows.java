package dev.swell.cluster.fleet;

import dev.swell.catalog.Release;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.spec.ComponentSpec;
import dev.swell.cluster.spec.FurtherSource;
import dev.swell.io.input.Position;
import dev.swell.rules.Finding;
import dev.swell.rules.RuleId;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.version.Version;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Makes the rows of a report from the entries of one inventory.
 *
 * @param day as of which dates are judged
 * @param present the inventory's findings as it is
 * @param future its findings on the Kubernetes version that was asked about; null if none was
 */
public record ReportRows(LocalDate day, List<Finding> present, @Nullable List<Finding> future) {

    /** With no drift, which takes the whole fleet to tell. */
    List<ReportRow> of(Plan plan, ClusterVersions versions) {
        Map<String, InventoryEntry> byLabel = new TreeMap<>();
        for (InventoryEntry entry : plan.inventory().all()) {
            switch (entry.role()) {
                case COMPONENT, KUBERNETES -> byLabel.putIfAbsent(entry.label(), entry);
                case NESTED_CHART -> byLabel.put(entry.label(), entry);
                default -> {}
            }
        }
        List<ReportRow> rows = new ArrayList<>();
        byLabel.forEach((label, entry) -> {
            ClusterVersions.Pin own = versions.pins().get(label);
            rows.addAll(of(
                    versions.name(),
                    versions.stage().name(),
                    entry,
                    own == null ? "" : own.text(),
                    own == null ? entry.position() : own.position()));
            for (FurtherSource source :
                    plan.cluster().spec().componentAt(entry.position(), label).sources()) {
                ComponentSpec chart = source.fields();
                if (!chart.chartName().isEmpty()) {
                    rows.add(row(
                            versions.name(),
                            versions.stage().name(),
                            entry,
                            label + "/" + chart.chartName(),
                            chart.version(),
                            null,
                            chart.position("version")));
                }
            }
        });
        return rows;
    }

    /** One row for the entry itself, at this version, and one for each other chart that it installs. */
    public List<ReportRow> of(String cluster, String stage, InventoryEntry entry, String version, Position at) {
        InstalledComponent own = entry.installs().stream()
                .filter(install -> install.revision().equals(version))
                .findFirst()
                .orElse(null);
        List<ReportRow> rows = new ArrayList<>();
        rows.add(row(cluster, stage, entry, entry.label(), version, own, at));
        entry.installs().stream()
                .filter(install -> !install.equals(own))
                .forEach(install -> rows.add(row(
                        cluster,
                        stage,
                        entry,
                        entry.label() + "/" + install.component().name(),
                        install.revision(),
                        install,
                        at)));
        return rows;
    }

    private ReportRow row(
            String cluster,
            String stage,
            InventoryEntry entry,
            String name,
            String version,
            @Nullable InstalledComponent install,
            Position at) {
        List<Version> known = install == null ? List.of() : install.facts().latest();
        Version newest = known.isEmpty() ? null : known.get(known.size() - 1);
        boolean isCluster = entry.role() == InventoryEntry.Role.KUBERNETES;
        newest = isCluster && newest != null ? newest.line() : newest;
        Version running = install == null ? null : install.version();
        return new ReportRow(
                cluster,
                stage,
                name,
                version,
                newest == null ? "" : newest.text(),
                running != null && newest != null && running.isBefore(newest),
                ReportRow.Drift.NOT_ASKED,
                install == null ? ReportRow.Life.NO_DATA : ReportRow.Life.of(install, day),
                install == null ? ReportRow.Exposure.NO_DATA : ReportRow.Exposure.of(install),
                future == null || isCluster
                        ? ReportRow.Obstacle.NOT_ASKED
                        : obstacle(future, entry, install, name.equals(entry.label())),
                install == null ? at : install.position().or(at));
    }

    /** A finding about a version is at that version's line. Any other belongs to the entry's own row. */
    private ReportRow.Obstacle obstacle(
            List<Finding> findings, InventoryEntry entry, @Nullable InstalledComponent install, boolean own) {
        List<Finding> found = findings.stream()
                .filter(finding -> finding.id().isChieflyAbout(entry.id()))
                .filter(finding -> finding.rule() == RuleId.KUBERNETES_VERSION
                        || (refuses(finding)
                                && present.stream()
                                        .noneMatch(
                                                old -> refuses(old) && old.id().equals(finding.id()))))
                .filter(finding -> (install != null && finding.position().equals(install.position()))
                        || (own
                                && entry.installs().stream()
                                        .noneMatch(other -> finding.position().equals(other.position()))))
                .toList();
        Release release = install == null ? null : install.release();
        boolean known = release != null
                ? release.supported() != null
                : entry.installs().isEmpty() && !entry.contents().uses().isEmpty();
        return ReportRow.Obstacle.of(found, known);
    }

    private static boolean refuses(Finding finding) {
        return finding.error() || !finding.waiver().isEmpty();
    }
}
