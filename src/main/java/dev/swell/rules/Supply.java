package dev.swell.rules;

import dev.swell.catalog.Api;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.catalog.Condition;
import dev.swell.catalog.Provision;
import dev.swell.catalog.Scope;
import dev.swell.catalog.Truth;
import dev.swell.version.Version;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How an API comes to be served on an entry's destination, or why it does not.
 *
 * @param providers the entries that serve it, apart from the one that asks
 * @param candidates the components that could
 * @param culprit the entry that was expected to serve it, and does not
 * @param provision the fact that explains the state
 */
record Supply(
        State state,
        List<Entry> providers,
        List<Component> candidates,
        @Nullable Entry culprit,
        @Nullable Provision provision) {
    private static final Set<String> ARGO_CD_KINDS = Set.of("Application", "ApplicationSet", "AppProject");

    enum State {
        SERVED,
        /** Kubernetes itself does not serve it at the cluster's version. */
        REMOVED,
        WRONG_VERSION,
        INACTIVE,
        SWITCHED_OFF,
        NO_PROVIDER,
        UNKNOWN
    }

    private static final Supply GIVEN = new Supply(State.SERVED, List.of(), List.of(), null, null);

    static Supply of(Inventory inventory, Entry entry, Api api) {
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
        List<Component> candidates =
                inGroup.stream().filter(c -> knowsKind(c, api) != null).toList();
        Set<Entry> providers = Collections.newSetFromMap(new IdentityHashMap<>());
        Supply failure = null;
        for (Component candidate : candidates) {
            for (Entry other : inventory.installing(entry.destination(), candidate.name())) {
                Supply supply = from(other, Objects.requireNonNull(other.install(candidate.name())), api, inventory);
                if (supply.state == State.INACTIVE) {
                    return supply;
                } else if (supply.state == State.SERVED) {
                    providers.add(other);
                } else if (failure == null || supply.state == State.WRONG_VERSION) {
                    failure = supply;
                }
            }
        }
        for (Entry other : inventory.find(Keys.defines(entry.destination(), api.group()))) {
            if (other.contents().defines().stream()
                    .anyMatch(d -> d.equals(api) || d.withKind("").equals(api))) {
                providers.add(other);
            }
        }
        if (providers.stream().anyMatch(other -> other.id().equals(entry.id()))) {
            return GIVEN;
        } else if (!providers.isEmpty()) {
            List<Entry> sorted =
                    providers.stream().sorted(Comparator.comparing(Entry::id)).toList();
            return new Supply(State.SERVED, sorted, candidates, null, null);
        } else if (failure != null && failure.state == State.WRONG_VERSION) {
            return failure;
        }
        return unlisted(inventory, entry, api, candidates, failure);
    }

    /** No entry serves it, but something else may. */
    private static Supply unlisted(
            Inventory inventory, Entry entry, Api api, List<Component> candidates, @Nullable Supply failure) {
        if (candidates.stream().anyMatch(c -> entry.links().external().contains(c.name()))
                || inventory.destination(entry.destination()).serves().apply(api) == Truth.YES) {
            return GIVEN;
        } else if (failure != null) {
            return failure;
        }
        // What always serves an API is better advice than a chart that may bundle a copy.
        List<Component> advised = candidates.stream()
                .sorted(Comparator.comparing(
                        c -> deciding(c, api).stream().noneMatch(p -> p.when().equals(Condition.ALWAYS))))
                .toList();
        return advised.isEmpty()
                ? new Supply(State.UNKNOWN, List.of(), List.of(), null, null)
                : new Supply(State.NO_PROVIDER, List.of(), advised, null, knowsKind(advised.get(0), api));
    }

    private static Supply builtIn(Component kubernetes, @Nullable Version version, Api api) {
        List<Provision> deciding = deciding(kubernetes, api);
        return deciding.isEmpty() || deciding.stream().anyMatch(p -> p.servedAt(version))
                ? GIVEN
                : new Supply(State.REMOVED, List.of(), List.of(), null, deciding.get(0));
    }

    /** A fact that names the kind says more than one about the whole API. */
    private static List<Provision> deciding(Component component, Api api) {
        List<Provision> covering =
                component.facts().provides().stream().filter(p -> p.covers(api)).toList();
        List<Provision> naming =
                covering.stream().filter(p -> p.kinds().contains(api.kind())).toList();
        return naming.isEmpty() ? covering : naming;
    }

    /** Whether it installs the kind's CRD at some version of the API, so that nothing else can add another. */
    private static boolean ownsCrd(Install install, Api api, Scope scope) {
        return install.facts().provides().stream()
                .anyMatch(p -> p.api().group().equals(api.group())
                        && p.kinds().contains(api.kind())
                        && p.servedAt(install.version())
                        && p.when().holds(scope));
    }

    /** A fact by which the component serves this kind, at this version of the API or else at another. */
    private static @Nullable Provision knowsKind(Component component, Api api) {
        Provision other = null;
        for (Provision provision : component.facts().provides()) {
            if (provision.covers(api)) {
                return provision;
            } else if (provision.api().group().equals(api.group())
                    && provision.kinds().contains(api.kind())) {
                other = provision;
            }
        }
        return other;
    }

    private static Supply from(Entry other, Install install, Api api, Inventory inventory) {
        Scope scope = install.scope(other, inventory.kubernetes(other));
        List<Component> self = List.of(install.component());
        Supply failure = null;
        for (Provision provision : deciding(install.component(), api)) {
            if (!provision.servedAt(install.version())) {
                failure =
                        failure != null ? failure : new Supply(State.WRONG_VERSION, List.of(), self, other, provision);
            } else if (provision.when().test(scope) == Truth.NO) {
                if (failure == null || !ownsCrd(install, api, scope)) {
                    failure = new Supply(State.SWITCHED_OFF, List.of(), self, other, provision);
                }
            } else {
                boolean inactive =
                        provision.inactive() != null && provision.inactive().holds(scope);
                return inactive ? new Supply(State.INACTIVE, List.of(), self, other, provision) : GIVEN;
            }
        }
        if (failure != null) {
            return failure;
        }
        // The catalog has this kind only at other versions of the API, which is certain only for a release that it
        // lists.
        boolean listed = install.version() != null && install.facts().knows(install.version());
        return listed
                ? new Supply(State.WRONG_VERSION, List.of(), self, other, knowsKind(install.component(), api))
                : GIVEN;
    }
}
