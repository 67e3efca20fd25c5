package dev.swell.repository;

import dev.swell.argocd.Unknown;
import dev.swell.catalog.Catalog;
import dev.swell.io.input.Position;
import dev.swell.rules.Finding;
import dev.swell.rules.FindingId;
import dev.swell.rules.RuleId;
import dev.swell.rules.StateCheck;
import dev.swell.rules.inventory.ClusterFacts;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.version.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The catalog's charts that folders install and that no Application is seen to apply. A plugin, a template or an
 * ApplicationSet may apply them, so their versions are judged, and nothing about them is an error.
 *
 * @param entries one for each chart, with its folder and name as its id
 */
public record LooseCharts(List<InventoryEntry> entries) {
    static final LooseCharts NONE = new LooseCharts(List.of());

    private static final Set<RuleId> VERSION_RULES =
            Set.of(RuleId.KUBERNETES_VERSION, RuleId.END_OF_LIFE, RuleId.UNKNOWN_VERSION);

    /** To be called once every Application has been read. */
    static LooseCharts find(RepositoryScan scan, SourceResolver resolver, Checkout checkout) {
        List<InventoryEntry> entries = new ArrayList<>();
        for (Path folder : scan.chartFolders()) {
            for (InstalledComponent install : isPartOfAnother(folder, checkout)
                    ? List.<InstalledComponent>of()
                    : resolver.unclaimedCharts(folder)) {
                entries.add(InventoryEntry.builder(
                                checkout.name(folder), install.component().name())
                        .destination(Unknown.of("the cluster of " + checkout.name(folder)))
                        .revision(install.revision())
                        .installs(List.of(install))
                        .position(install.position())
                        .build());
            }
        }
        return new LooseCharts(entries);
    }

    /** A copy of a dependency in a chart's own charts folder, or a folder beside a spec, which judges it. */
    private static boolean isPartOfAnother(Path folder, Checkout checkout) {
        Path up = checkout.root();
        for (Path step : checkout.root().relativize(folder)) {
            if (Files.exists(up.resolve("swell.yaml"))
                    || (step.endsWith("charts") && Files.exists(up.resolve("Chart.yaml")))) {
                return true;
            }
            up = up.resolve(step);
        }
        return false;
    }

    LooseCharts within(Predicate<Position> focus) {
        return new LooseCharts(
                entries.stream().filter(entry -> focus.test(entry.position())).toList());
    }

    List<Finding> check(Catalog catalog, @Nullable Version kubernetes) {
        IndexedInventory inventory = new IndexedInventory(catalog, key -> ClusterFacts.at(kubernetes));
        entries.forEach(inventory::put);
        return entries.stream()
                .flatMap(entry -> StateCheck.check(inventory, entry).stream())
                .filter(finding ->
                        VERSION_RULES.contains(finding.rule()) && !finding.is(FindingId.Kind.NO_KUBERNETES_VERSION))
                .map(LooseCharts::doubted)
                .toList();
    }

    public static Finding doubted(Finding finding) {
        return finding.errorIf(false).noting("no Application is seen to apply this folder");
    }

    LooseCharts withEntries(UnaryOperator<InventoryEntry> change) {
        return new LooseCharts(entries.stream().map(change).toList());
    }
}
