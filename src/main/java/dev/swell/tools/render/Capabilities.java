package dev.swell.tools.render;

import dev.swell.catalog.Api;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.ProvidedApi;
import dev.swell.catalog.template.Truth;
import dev.swell.catalog.template.Variables;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.ManifestSummaryReader;
import dev.swell.rules.inventory.SyncPosition;
import dev.swell.version.Version;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a chart can learn of its cluster from Helm's {@code .Capabilities}.
 *
 * @param earlier the APIs that sync before the chart, or in no order with it; an empty kind stands for all
 * @param anyWave the APIs that any other Application brings to that cluster
 */
record Capabilities(@Nullable Version kubernetes, Set<Api> earlier, Set<Api> anyWave) {
    static final Capabilities UNKNOWN = new Capabilities(null, Set.of(), Set.of());

    /** What holds for an Application that is reached twice, or was rendered in an earlier pass. */
    Capabilities plus(Capabilities other) {
        return new Capabilities(
                kubernetes != null ? kubernetes : other.kubernetes,
                union(earlier, other.earlier),
                union(anyWave, other.anyWave));
    }

    private static Set<Api> union(Set<Api> some, Set<Api> others) {
        return some.containsAll(others)
                ? some
                : Stream.concat(some.stream(), others.stream()).collect(Collectors.toSet());
    }

    /** The capabilities of each entry of one inventory. */
    static Function<InventoryEntry, Capabilities> among(
            Catalog catalog, List<InventoryEntry> entries, @Nullable Version kubernetes) {
        Map<String, Map<InventoryEntry, Set<Api>>> byDestination = new HashMap<>();
        for (InventoryEntry entry : entries) {
            Set<Api> apis = provided(catalog, entry);
            if (!apis.isEmpty()) {
                byDestination
                        .computeIfAbsent(entry.destination(), key -> new IdentityHashMap<>())
                        .put(entry, apis);
            }
        }
        return entry -> {
            Set<Api> earlier = new HashSet<>();
            Set<Api> all = new HashSet<>();
            byDestination.getOrDefault(entry.destination(), Map.of()).forEach((other, apis) -> {
                SyncPosition.Relation order = other.syncPosition().relationTo(entry.syncPosition());
                if (!other.id().equals(entry.id())) {
                    all.addAll(apis);
                    earlier.addAll(
                            order == SyncPosition.Relation.BEFORE || order == SyncPosition.Relation.UNORDERED
                                    ? apis
                                    : Set.of());
                }
            });
            return new Capabilities(entry.kubernetes() != null ? entry.kubernetes() : kubernetes, earlier, all);
        };
    }

    /** The APIs of an entry's CRDs, and those that the catalog says its components serve. */
    static Set<Api> provided(Catalog catalog, InventoryEntry entry) {
        Set<Api> apis = new HashSet<>(entry.contents().defines());
        apis.addAll(new ManifestSummaryReader(catalog)
                .read(entry.manifests().objects(), "")
                .defines());
        for (InstalledComponent install :
                entry.role() == InventoryEntry.Role.KUBERNETES ? List.<InstalledComponent>of() : entry.installs()) {
            Variables scope = install.scope(entry, entry.kubernetes());
            for (ProvidedApi provision : install.facts().provides()) {
                if (provision.servedAt(install.version()) && provision.when().test(scope) != Truth.NO) {
                    provision.kinds().forEach(kind -> apis.add(provision.api().withKind(kind)));
                    if (provision.kinds().isEmpty() || provision.partial()) {
                        apis.add(provision.api());
                    }
                }
            }
        }
        return apis;
    }
}
