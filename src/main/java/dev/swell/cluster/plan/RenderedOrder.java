package dev.swell.cluster.plan;

import dev.swell.argocd.Hooks;
import dev.swell.catalog.Catalog;
import dev.swell.io.yaml.Mapping;
import dev.swell.rules.Finding;
import dev.swell.rules.FindingId;
import dev.swell.rules.RuleId;
import dev.swell.rules.StateCheck;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.ManifestSummaryReader;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Judges a spec's waves by what its charts render. The plugin opens no chart, so what they provide and use moves no wave
 * until it is in the lock.
 */
final class RenderedOrder {
    private RenderedOrder() {}

    static List<Finding> check(IndexedInventory planned) {
        List<Finding> plain = StateCheck.check(planned);
        List<InventoryEntry> entries = planned.all();
        if (entries.stream().noneMatch(entry -> entry.manifests().rendered())) {
            return plain;
        }
        IndexedInventory opened = IndexedInventory.of(
                planned.catalog(),
                entries.stream().map(entry -> opened(planned.catalog(), entry)).toList());
        Set<FindingId> known = plain.stream().map(Finding::id).collect(Collectors.toSet());
        return StateCheck.distinct(Stream.concat(
                        plain.stream().filter(Finding::error),
                        StateCheck.check(opened).stream()
                                .map(finding -> known.contains(finding.id()) ? finding : advised(finding, opened)))
                .toList());
    }

    private static InventoryEntry opened(Catalog catalog, InventoryEntry entry) {
        List<Mapping> applied = entry.manifests().objects().stream()
                .filter(object -> Hooks.of(object).isApplied())
                .toList();
        return !entry.manifests().rendered()
                ? entry
                : entry.toBuilder()
                        .contents(new ManifestSummaryReader(catalog)
                                .read(applied, entry.destinationNamespace())
                                .plus(entry.contents()))
                        .build();
    }

    private static Finding advised(Finding finding, IndexedInventory inventory) {
        Finding marked = finding.sinceEdition(Finding.ONLY_RENDERED);
        if (finding.rule() != RuleId.ORDER && finding.rule() != RuleId.CYCLE) {
            return marked;
        }
        List<InventoryEntry> concerned = finding.id().about().stream()
                .flatMap(id -> Stream.ofNullable(inventory.get(id)))
                .toList();
        boolean converges = concerned.stream()
                .allMatch(entry -> entry.retries()
                        && entry.syncPosition().wave()
                                == concerned.get(0).syncPosition().wave());
        marked = converges ? marked.downgraded("in the same wave it fails until a retry finds it there") : marked;
        return finding.rule() == RuleId.CYCLE
                        || concerned.stream()
                                .anyMatch(entry -> entry.wavePosition().known())
                ? marked
                : marked.fix("run swell lock, from which the plugin derives this order; or give " + finding.component()
                        + " dependsOn: [" + finding.otherComponent() + "]");
    }
}
