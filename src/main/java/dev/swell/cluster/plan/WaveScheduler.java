package dev.swell.cluster.plan;

import dev.swell.argocd.SwellMetadata;
import dev.swell.catalog.Api;
import dev.swell.catalog.Component;
import dev.swell.rules.inventory.ApiAvailability;
import dev.swell.rules.inventory.DeclaredDependencies;
import dev.swell.rules.inventory.EntryId;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Need;
import dev.swell.rules.inventory.PodNetwork;
import dev.swell.rules.inventory.SyncPosition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;

/** Derives the order: edges from what each entry needs, waves from the edges, and the links that Applications carry. */
final class WaveScheduler {
    private final ResolvedSpec cluster;
    private final IndexedInventory inventory;
    private final ApplicationNames names;
    private final Map<String, UnorderedComponent> drafts = new LinkedHashMap<>();
    private final Map<String, List<InventoryEntry>> entries = new HashMap<>();
    private final Map<EntryId, String> owners = new HashMap<>();
    private final Map<String, List<Need>> needs = new HashMap<>();
    private final Map<String, LockedComponents.Preferences> preferences;
    private final Map<String, Integer> waves;

    /** @param all in name order */
    WaveScheduler(
            ResolvedSpec cluster,
            PlanInventoryBuilder entryBuilder,
            List<UnorderedComponent> all,
            IndexedInventory inventory,
            Map<String, LockedComponents.Preferences> preferences) {
        this.preferences = preferences;
        this.cluster = cluster;
        this.inventory = inventory;
        this.names = entryBuilder.names();
        for (UnorderedComponent draft : all) {
            String name = draft.resolved().name();
            List<InventoryEntry> own = entryBuilder.entries(draft);
            own.forEach(inventory::put);
            if (!draft.resolved().external()) {
                drafts.put(name, draft);
                entries.put(name, own);
                own.forEach(entry -> owners.put(entry.id(), name));
            }
        }
        // A fact newer than the spec's edition must not move anything that it renders.
        entries.forEach((name, own) -> {
            List<Need> found = new ArrayList<>();
            own.forEach(entry -> found.addAll(Need.of(inventory, entry)));
            found.removeIf(need -> need.source().edition() > cluster.spec().edition());
            needs.put(name, found);
        });
        this.waves = waves();
    }

    private List<Need> needs(String name) {
        return needs.getOrDefault(name, List.of());
    }

    private Map<String, Integer> waves() {
        WaveGraph graph = new WaveGraph();
        drafts.forEach((name, draft) ->
                graph.add(name, draft.explicitWave(), draft.resolved().row().wave()));
        drafts.forEach((name, draft) -> graph.together(name, draft.resolved().companionOf()));
        for (boolean binding : List.of(true, false)) {
            BiConsumer<String, String> edge = binding ? graph::after : graph::afterIfPossible;
            for (String name : drafts.keySet()) {
                for (Need need : needs(name)) {
                    if ((need.onlyProvider() != null) == binding) {
                        need.providers().forEach(provider -> edge.accept(name, owners.getOrDefault(provider.id(), "")));
                    }
                }
            }
        }
        if (cluster.spec().edition() > 1) {
            afterThePodNetwork(graph);
        }
        drafts.keySet()
                .forEach(name -> earlierProviders(name).forEach(provider -> graph.afterIfPossible(name, provider)));
        drafts.keySet()
                .forEach(name -> optionalProviders(name).forEach(provider -> graph.afterIfPossible(name, provider)));
        return graph.assign();
    }

    /** The components that one needed when it was locked, if the lock is no longer certain. */
    private List<String> earlierProviders(String name) {
        LockedComponents.Preferences preferred = preferences.get(name);
        return preferred == null ? List.of() : owners(serving(name, preferred.earlierUses()));
    }

    /** The components whose APIs or Secrets one uses, by the lock, and can do without or get elsewhere. */
    private List<String> optionalProviders(String name) {
        LockedComponents.Preferences preferred = preferences.get(name);
        if (preferred == null) {
            return List.of();
        }
        List<InventoryEntry> providers = serving(name, preferred.optionalUses());
        preferred
                .secrets()
                .forEach(secret ->
                        providers.addAll(inventory.makingSecret(chart(name).destination(), secret)));
        return owners(providers);
    }

    private List<InventoryEntry> serving(String name, Set<Api> apis) {
        List<InventoryEntry> providers = new ArrayList<>();
        apis.forEach(api ->
                providers.addAll(ApiAvailability.of(inventory, chart(name), api).providers()));
        return providers;
    }

    /** A nested component has its chart in its second entry. */
    private InventoryEntry chart(String name) {
        List<InventoryEntry> own = Objects.requireNonNull(entries.get(name));
        return own.get(own.size() - 1);
    }

    private List<String> owners(List<InventoryEntry> providers) {
        return providers.stream()
                .map(provider -> owners.getOrDefault(provider.id(), ""))
                .toList();
    }

    /** These edges yield to needs, so that whatever the network plugin itself needs stays before it. */
    private void afterThePodNetwork(WaveGraph graph) {
        List<InventoryEntry> all = drafts.keySet().stream()
                .flatMap(name -> entries.getOrDefault(name, List.of()).stream())
                .toList();
        for (InventoryEntry network :
                all.stream().filter(PodNetwork::isProvidedBy).toList()) {
            all.stream()
                    .filter(entry -> PodNetwork.isNeededBy(entry, network))
                    .forEach(entry -> graph.afterIfPossible(
                            owners.getOrDefault(entry.id(), ""), owners.getOrDefault(network.id(), "")));
        }
    }

    private int wave(String name) {
        return waves.getOrDefault(name, 0);
    }

    /** Puts every entry in its place, and gives the finished parts by wave and name. */
    List<PlannedComponent> finish() {
        return drafts.values().stream()
                .map(this::part)
                .sorted(Comparator.comparingInt(PlannedComponent::wave).thenComparing(PlannedComponent::name))
                .toList();
    }

    private PlannedComponent part(UnorderedComponent draft) {
        ResolvedComponent member = draft.resolved();
        List<InventoryEntry> own = Objects.requireNonNull(entries.get(member.name()));
        InventoryEntry entry = own.get(0);
        int wave = wave(member.name());
        Set<String> dependsOn = new TreeSet<>(
                SwellMetadata.list(draft.application().at("metadata", "annotations", SwellMetadata.DEPENDS_ON)));
        applicationsBefore(member.name(), member.name(), dependsOn);
        for (String provider : earlierProviders(member.name())) {
            UnorderedComponent needed = drafts.get(provider);
            if (needed != null && !needed.resolved().plain() && wave(provider) < wave) {
                dependsOn.add(names.linkTo(provider, member.name()));
            }
        }
        Set<String> linked = new LinkedHashSet<>(entry.links().dependsOn());
        linked.addAll(dependsOn);
        DeclaredDependencies links = new DeclaredDependencies(
                List.copyOf(linked), entry.links().after(), entry.links().companions(), unseen(member.name(), entry));
        SyncPosition place = SyncPosition.of(cluster.name(), wave);
        inventory.put(entry.toBuilder().syncPosition(place).links(links).build());
        OrderAnnotations order = new OrderAnnotations(wave, dependsOn, links);
        if (own.size() > 1) {
            inventory.put(own.get(1).toBuilder()
                    .syncPosition(place.inside(entry.id(), 0))
                    .build());
        }
        return order.on(draft);
    }

    /** Plain objects have no Application to wait for, so their own dependencies stand in for them. */
    private void applicationsBefore(String from, String name, Set<String> found) {
        List<String> companions =
                Objects.requireNonNull(entries.get(name)).get(0).links().companions();
        int wave = wave(name);
        for (Need need : needs(name)) {
            InventoryEntry provider = need.onlyProvider();
            String owner = provider == null ? null : owners.get(provider.id());
            if (owner == null || wave(owner) >= wave) {
                continue;
            }
            if (Objects.requireNonNull(drafts.get(owner)).resolved().plain()) {
                applicationsBefore(from, owner, found);
            } else if (companions.isEmpty() || !companions.contains(names.of(owner))) {
                found.add(names.linkTo(owner, from));
            }
        }
    }

    /** The dependencies of a component that the webhook could not find as Applications. */
    private List<String> unseen(String name, InventoryEntry entry) {
        Set<String> unseen = new TreeSet<>(entry.links().external());
        for (Need need : needs(name)) {
            if (need.kind() == Need.Kind.APPLICATION || !anyHidden(need.providers())) {
                continue;
            }
            Api api = need.api();
            unseen.addAll(api == null ? List.of(need.subject()) : providers(api, need));
        }
        return List.copyOf(unseen);
    }

    private static boolean anyHidden(List<InventoryEntry> providers) {
        boolean hidden = false;
        for (InventoryEntry provider : providers) {
            hidden |= provider.origin() != InventoryEntry.Origin.SWELL;
            for (InstalledComponent install : provider.installs()) {
                hidden |= !install.component().builtIn();
            }
        }
        return hidden;
    }

    private List<String> providers(Api api, Need need) {
        List<String> components = new ArrayList<>();
        need.providers().forEach(provider -> provider.installs()
                .forEach(install -> components.add(install.component().name())));
        List<String> builtIn = new ArrayList<>();
        for (Component component : cluster.catalog().providers(api.group())) {
            if (component.builtIn()) {
                builtIn.add(component.name());
            }
        }
        if (Collections.disjoint(components, builtIn)) {
            components.addAll(builtIn);
        }
        return components;
    }
}
