package dev.swell.rules.inventory;

import dev.swell.argocd.Destination;
import dev.swell.catalog.Api;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.catalog.ProvidedApi;
import dev.swell.catalog.template.Condition;
import dev.swell.catalog.template.Truth;
import dev.swell.catalog.template.Variables;
import dev.swell.io.input.IdentityMemo;
import dev.swell.io.input.Memo;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How an API comes to be served on an entry's destination, or why it does not.
 *
 * @param providers the entries that serve it, apart from the one that asks
 * @param candidates the components that could
 * @param culprit the entry that was expected to serve it, and does not
 * @param provision the fact that explains the state
 */
public record ApiAvailability(
        State state,
        List<InventoryEntry> providers,
        List<Component> candidates,
        @Nullable InventoryEntry culprit,
        @Nullable ProvidedApi provision) {
    private static final Set<String> ARGO_CD_KINDS = Set.of("Application", "ApplicationSet", "AppProject");

    private static final IdentityMemo<List<ProvidedApi>, Memo<Api, List<ProvidedApi>>> DECIDING =
            new IdentityMemo<>(provides -> new Memo<>(api -> deciding(provides, api)));

    /** Of the components that serve a group, those that know a kind. */
    private static final IdentityMemo<List<Component>, Memo<Api, List<Component>>> CANDIDATES =
            new IdentityMemo<>(inGroup -> new Memo<>(api ->
                    inGroup.stream().filter(c -> knowsKind(c, api) != null).toList()));

    public enum State {
        SERVED,
        /** Kubernetes itself does not serve it at the cluster's version. */
        REMOVED,
        WRONG_VERSION,
        INACTIVE,
        SWITCHED_OFF,
        NO_PROVIDER,
        UNKNOWN
    }

    private static final ApiAvailability GIVEN = new ApiAvailability(State.SERVED, List.of(), List.of(), null, null);

    public static ApiAvailability of(Inventory inventory, InventoryEntry entry, Api api) {
        boolean hub = entry.destination().equals(Destination.IN_CLUSTER);
        if (hub && api.group().equals("argoproj.io") && ARGO_CD_KINDS.contains(api.kind())) {
            return GIVEN;
        }
        List<Component> inGroup = inventory.catalog().providers(api.group());
        for (Component component : inGroup) {
            if (component.name().equals(Catalog.KUBERNETES)) {
                return builtIn(component, inventory.kubernetes(entry), api);
            }
        }
        if (!api.group().contains(".")) {
            return GIVEN;
        }
        List<Component> candidates = CANDIDATES.get(inGroup).get(api);
        Map<EntryId, InventoryEntry> providers = new TreeMap<>();
        ApiAvailability failure = null;
        for (Component candidate : candidates) {
            for (InventoryEntry other : inventory.installing(entry.destination(), candidate.name())) {
                ApiAvailability supply =
                        from(other, Objects.requireNonNull(other.install(candidate.name())), api, inventory);
                if (supply.state == State.INACTIVE) {
                    return supply;
                } else if (supply.state == State.SERVED) {
                    providers.put(other.id(), other);
                } else if (failure == null || supply.state == State.WRONG_VERSION) {
                    failure = supply;
                }
            }
        }
        for (InventoryEntry other : inventory.find(IndexKey.defines(entry.destination(), api.group()))) {
            if (defines(other, api)) {
                providers.put(other.id(), other);
            }
        }
        if (providers.containsKey(entry.id())) {
            return GIVEN;
        } else if (!providers.isEmpty()) {
            return new ApiAvailability(State.SERVED, List.copyOf(providers.values()), candidates, null, null);
        } else if (failure != null && failure.state == State.WRONG_VERSION) {
            return failure;
        }
        return unlisted(inventory, entry, api, candidates, failure);
    }

    private static boolean defines(InventoryEntry entry, Api api) {
        for (Api defined : entry.contents().defines()) {
            if (defined.group().equals(api.group())
                    && defined.version().equals(api.version())
                    && (api.kind().isEmpty() || defined.kind().equals(api.kind()))) {
                return true;
            }
        }
        return false;
    }

    /** No entry serves the API, but an external component or the live cluster may. */
    private static ApiAvailability unlisted(
            Inventory inventory,
            InventoryEntry entry,
            Api api,
            List<Component> candidates,
            @Nullable ApiAvailability failure) {
        if (candidates.stream().anyMatch(c -> entry.links().external().contains(c.name()))
                || entry.links().external().contains(api.group())
                || inventory.destination(entry.destination()).serves().apply(api) == Truth.YES) {
            return GIVEN;
        } else if (failure != null) {
            return failure;
        }
        // A component that always serves an API is better advice than a chart that may bundle a copy.
        List<Component> advised = candidates.stream()
                .sorted(Comparator.comparing(
                        c -> deciding(c, api).stream().noneMatch(p -> p.when().equals(Condition.ALWAYS))))
                .toList();
        return advised.isEmpty()
                ? new ApiAvailability(State.UNKNOWN, List.of(), List.of(), null, null)
                : new ApiAvailability(State.NO_PROVIDER, List.of(), advised, null, knowsKind(advised.get(0), api));
    }

    private static ApiAvailability builtIn(Component kubernetes, @Nullable Version version, Api api) {
        List<ProvidedApi> deciding = deciding(kubernetes, api);
        for (ProvidedApi provision : deciding) {
            if (provision.servedAt(version)) {
                return GIVEN;
            }
        }
        return deciding.isEmpty()
                ? GIVEN
                : new ApiAvailability(State.REMOVED, List.of(), List.of(), null, deciding.get(0));
    }

    /** A fact that names the kind says more than one about the whole API. */
    private static List<ProvidedApi> deciding(Component component, Api api) {
        return DECIDING.get(component.facts().provides()).get(api);
    }

    private static List<ProvidedApi> deciding(List<ProvidedApi> provides, Api api) {
        List<ProvidedApi> naming = new ArrayList<>();
        List<ProvidedApi> whole = new ArrayList<>();
        for (ProvidedApi provision : provides) {
            if (provision.covers(api)) {
                (provision.kinds().contains(api.kind()) ? naming : whole).add(provision);
            }
        }
        return naming.isEmpty() ? whole : naming;
    }

    /** Whether the component installs the kind's CRD at some version of the API, so that nothing else can add another. */
    private static boolean ownsCrd(InstalledComponent install, Api api, Variables scope) {
        return install.facts().provides().stream()
                .anyMatch(p -> p.api().group().equals(api.group())
                        && p.kinds().contains(api.kind())
                        && p.servedAt(install.version())
                        && p.when().holds(scope));
    }

    /** A fact by which the component serves this kind, at this version of the API or else at another. */
    private static @Nullable ProvidedApi knowsKind(Component component, Api api) {
        ProvidedApi other = null;
        for (ProvidedApi provision : component.facts().provides()) {
            if (provision.covers(api)) {
                return provision;
            } else if (provision.api().group().equals(api.group())
                    && provision.kinds().contains(api.kind())) {
                other = provision;
            }
        }
        return other;
    }

    private static ApiAvailability from(
            InventoryEntry other, InstalledComponent install, Api api, Inventory inventory) {
        Variables scope = install.scope(other, inventory.kubernetes(other));
        List<Component> self = List.of(install.component());
        ApiAvailability failure = null;
        boolean served = false;
        for (ProvidedApi provision : deciding(install.component(), api)) {
            if (!provision.servedAt(install.version())) {
                failure = failure != null
                        ? failure
                        : new ApiAvailability(State.WRONG_VERSION, List.of(), self, other, provision);
            } else if (provision.when().test(scope) == Truth.NO) {
                if (failure == null || !ownsCrd(install, api, scope)) {
                    failure = new ApiAvailability(State.SWITCHED_OFF, List.of(), self, other, provision);
                }
            } else if (provision.inactive() != null && provision.inactive().holds(scope)) {
                return new ApiAvailability(State.INACTIVE, List.of(), self, other, provision);
            } else {
                served = true;
            }
        }
        if (served) {
            return GIVEN;
        } else if (failure != null) {
            return failure;
        }
        // The catalog has this kind only at other versions of the API, which is certain only for a release that it
        // lists.
        boolean listed = install.version() != null && install.facts().knows(install.version());
        return listed
                ? new ApiAvailability(State.WRONG_VERSION, List.of(), self, other, knowsKind(install.component(), api))
                : GIVEN;
    }
}
