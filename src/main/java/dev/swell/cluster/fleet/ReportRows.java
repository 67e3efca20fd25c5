package dev.swell.cluster.fleet;

import dev.swell.argocd.ApplicationSource;
import dev.swell.catalog.ComponentSource;
import dev.swell.catalog.Release;
import dev.swell.cluster.plan.Plan;
import dev.swell.cluster.spec.ComponentSpec;
import dev.swell.cluster.spec.FurtherSource;
import dev.swell.io.input.Position;
import dev.swell.rules.Finding;
import dev.swell.rules.FindingId;
import dev.swell.rules.RuleId;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.version.Range;
import dev.swell.version.Version;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the rows of a report from the entries of one inventory.
 *
 * @param day as of which dates are judged
 * @param kubernetes the version that was asked about, if one was
 * @param present the inventory's findings as it is
 * @param future its findings on that version
 */
public record ReportRows(LocalDate day, @Nullable Version kubernetes, List<Finding> present, List<Finding> future) {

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
            String version = own == null ? "" : own.text();
            ComponentSpec choice = plan.cluster().spec().componentAt(entry.position(), label);
            boolean pinned = !choice.revision().isEmpty()
                    && !choice.revision().equals(plan.cluster().gitops().revision());
            rows.addAll(of(
                    versions.name(),
                    versions.stage().name(),
                    entry,
                    version,
                    installAt(version, entry),
                    own == null ? entry.position() : own.position(),
                    pinned));
            for (FurtherSource source : choice.sources()) {
                ComponentSpec chart = source.fields();
                if (!chart.chartName().isEmpty()) {
                    rows.add(row(
                            versions.name(),
                            versions.stage().name(),
                            entry,
                            label + "/" + choice.nameOf(source),
                            chart.version(),
                            null,
                            chart.position("version")));
                }
            }
        });
        return rows;
    }

    /** Of a hand-written Application. Its own row is that of its first chart, or of a folder that is at a release's tag. */
    public List<ReportRow> of(String cluster, InventoryEntry entry, List<ApplicationSource> sources) {
        List<ApplicationSource> versioned = sources.stream()
                .filter(source -> isChart(source)
                        || (!source.isRefOnly()
                                && Version.exact(source.targetRevision().text()) != null))
                .toList();
        String version =
                versioned.isEmpty() ? "" : versioned.get(0).targetRevision().text();
        boolean unknown = versioned.size() > 1 && isUnknownChart(versioned.get(0), entry);
        List<ReportRow> rows = new ArrayList<>(
                of(cluster, "", entry, version, unknown ? null : installAt(version, entry), entry.position(), false));
        versioned.stream()
                .skip(1)
                .filter(source -> isUnknownChart(source, entry))
                .forEach(source -> rows.add(row(
                        cluster,
                        "",
                        entry,
                        entry.label() + "/" + chartName(source),
                        source.targetRevision().text(),
                        null,
                        source.targetRevision().position().or(entry.position()))));
        return rows;
    }

    private static boolean isChart(ApplicationSource source) {
        return source.chart().isSet() || source.isOci();
    }

    private static String chartName(ApplicationSource source) {
        return source.chart()
                .textOr(source.repoUrl().text())
                .replaceFirst("/+$", "")
                .replaceFirst(".*/", "");
    }

    /** The name counts too, since an anchor gives two charts' versions one position. */
    private static boolean isUnknownChart(ApplicationSource source, InventoryEntry entry) {
        return isChart(source)
                && entry.installs().stream()
                        .filter(install -> install.position()
                                .equals(source.targetRevision().position()))
                        .allMatch(install -> install.component().content() instanceof ComponentSource.Chart chart
                                && !chart.name().equals(chartName(source)));
    }

    private static @Nullable InstalledComponent installAt(String version, InventoryEntry entry) {
        return entry.installs().stream()
                .filter(install -> install.revision().equals(version))
                .findFirst()
                .orElse(null);
    }

    /**
     * One row for the entry itself, at this version, and one for each other chart of the catalog that it installs.
     *
     * @param pinned whether its folder runs at another revision, so that the versions in the checkout say nothing
     */
    private List<ReportRow> of(
            String cluster,
            String stage,
            InventoryEntry entry,
            String version,
            @Nullable InstalledComponent own,
            Position at,
            boolean pinned) {
        List<ReportRow> rows = new ArrayList<>();
        rows.add(row(cluster, stage, entry, entry.label(), version, own, at));
        entry.installs().stream()
                .filter(install -> !install.equals(own))
                .forEach(install -> rows.add(row(
                        cluster,
                        stage,
                        entry,
                        entry.label() + "/" + install.component().name(),
                        pinned ? "" : install.revision(),
                        pinned ? null : install,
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
        Version last = known.isEmpty() ? null : known.get(known.size() - 1);
        boolean isCluster = entry.role() == InventoryEntry.Role.KUBERNETES;
        Version newest = isCluster && last != null ? last.line() : last;
        List<InstalledComponent> possible = install == null ? List.of() : possible(install);
        Version highest = possible.isEmpty() ? null : possible.get(0).version();
        return new ReportRow(
                cluster,
                stage,
                name,
                version,
                newest == null ? "" : newest.text(),
                highest != null && newest != null && highest.isBefore(newest),
                ReportRow.Drift.NOT_ASKED,
                ReportRow.Life.of(possible, day),
                ReportRow.Exposure.of(possible),
                isCluster || !isToMove(entry)
                        ? ReportRow.Obstacle.NOT_ASKED
                        : obstacle(entry, install, name.equals(entry.label())),
                install == null ? at : install.position().or(at));
    }

    /** The install as it is, or for a range at each end of it and of its release lines, newest first. */
    private static List<InstalledComponent> possible(InstalledComponent install) {
        Range range = install.range();
        if (range == null) {
            return List.of(install);
        }
        List<InstalledComponent> ends = Stream.concat(
                        range.edges().stream(),
                        install.facts().releases().stream().flatMap(ReportRows::ends))
                .filter(range::admits)
                .sorted(Comparator.reverseOrder())
                .map(install::resolvedTo)
                .toList();
        return ends.isEmpty() ? List.of(install) : ends;
    }

    /** With the versions just past it, which the catalog may lack. */
    private static Stream<Version> ends(Release release) {
        Version last = release.latest();
        return Stream.of(
                release.from(),
                last,
                Version.of(last.major(), last.minor(), last.patch() + 1),
                Version.of(last.major() + 1, 0, 0));
    }

    /** Not if its cluster is past that Kubernetes, nor if it runs on a blueprint's hub. */
    private boolean isToMove(InventoryEntry entry) {
        Version now = entry.kubernetes();
        return kubernetes != null
                && (now == null || !kubernetes.line().isBefore(now.line()))
                && (!entry.inSpec() || entry.destinationFullyKnown());
    }

    /** A finding about a version is at that version's line. Any other belongs to the entry's own row. */
    private ReportRow.Obstacle obstacle(InventoryEntry entry, @Nullable InstalledComponent install, boolean own) {
        List<Finding> found = future.stream()
                .filter(finding -> finding.id().isChieflyAbout(entry.id()))
                .filter(finding ->
                        finding.rule() == RuleId.KUBERNETES_VERSION || (refuses(finding) && isDueToKubernetes(finding)))
                .filter(finding -> (install != null && finding.position().equals(install.position()))
                        || (own
                                && entry.installs().stream()
                                        .noneMatch(other -> finding.position().equals(other.position()))))
                .toList();
        Release release = install == null ? null : install.release();
        boolean known = release != null
                ? release.supported() != null
                : own && entry.installs().isEmpty() && !entry.contents().uses().isEmpty();
        return ReportRow.Obstacle.of(found, known);
    }

    /** An error that is there already counts only if it is about an API that is gone. */
    private boolean isDueToKubernetes(Finding error) {
        return error.is(FindingId.Kind.REMOVED_API)
                || present.stream().noneMatch(old -> refuses(old) && old.id().equals(error.id()));
    }

    private static boolean refuses(Finding finding) {
        return finding.error() || !finding.waiver().isEmpty();
    }
}
