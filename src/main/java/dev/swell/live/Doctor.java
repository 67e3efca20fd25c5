package dev.swell.live;

import dev.swell.argocd.Application;
import dev.swell.argocd.Destination;
import dev.swell.argocd.PluginParameters;
import dev.swell.catalog.Api;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.catalog.template.Truth;
import dev.swell.cluster.plan.Plan;
import dev.swell.io.input.BadInput;
import dev.swell.io.yaml.Node;
import dev.swell.rules.Finding;
import dev.swell.rules.StateCheck;
import dev.swell.rules.inventory.ClusterFacts;
import dev.swell.rules.inventory.IndexedInventory;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.LiveEntry;
import dev.swell.rules.inventory.LiveEntryReader;
import dev.swell.version.Version;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Is this Argo CD fit for waves? */
public final class Doctor {
    private final ClusterApi hub;
    private final Catalog catalog;
    private final List<Diagnosis> found = new ArrayList<>();
    private @Nullable ServedApis served;

    /** What it found of the set-up, and what the rules say of the live Applications. */
    public record Report(List<Diagnosis> diagnoses, List<Finding> findings) {
        public boolean has(Diagnosis.Result result) {
            return diagnoses.stream().anyMatch(diagnosis -> diagnosis.result() == result);
        }
    }

    private Doctor(ClusterApi hub, Catalog catalog) {
        this.hub = hub;
        this.catalog = catalog;
    }

    /** @param plans specs that are to be applied, whose prerequisites count too */
    public static Report examine(
            Catalog catalog, ClusterApi hub, String namespace, List<Plan> plans, String ownVersion, Instant now) {
        return new Doctor(
                        hub, plans.isEmpty() ? catalog : plans.get(0).cluster().catalog())
                .report(namespace, plans, ownVersion, now);
    }

    private Report report(String namespace, List<Plan> plans, String ownVersion, Instant now) {
        List<Node> objects = hub.applications(namespace);
        List<LiveEntry> live =
                objects.stream().map(new LiveEntryReader(catalog)::read).toList();
        Set<String> parents = live.stream()
                .collect(Collectors.groupingBy(
                        LiveEntry::parent,
                        Collectors.mapping(a -> a.entry().syncPosition().wave(), Collectors.toSet())))
                .entrySet()
                .stream()
                .filter(parent -> parent.getValue().size() > 1)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        List<Node> roots = objects.stream()
                .filter(object -> isSwellRoot(object)
                        || parents.contains(
                                namespace + "/" + object.at("metadata", "name").text()))
                .toList();
        ArgoCdChecks argo = new ArgoCdChecks(hub, namespace);
        WebhookChecks webhook = new WebhookChecks(hub, namespace, now);
        look("health-check", () -> List.of(argo.healthCheck()));
        look("sync-timeout", () -> List.of(argo.syncTimeout()));
        look(
                "sidecar",
                () -> List.of(
                        argo.sidecar(!plans.isEmpty() || roots.stream().anyMatch(Doctor::isSwellRoot), ownVersion)));
        look("webhook", () -> List.of(webhook.answers()));
        look("webhook-certificate", webhook::certificate);
        look("root-options", () -> ArgoCdChecks.rootOptions(roots));
        Stream.concat(
                        live.stream().map(LiveEntry::entry),
                        plans.stream().flatMap(plan -> plan.inventory().all().stream()))
                .filter(entry -> entry.destination().equals(Destination.IN_CLUSTER))
                .flatMap(Doctor::assumed)
                .distinct()
                .sorted()
                .forEach(name -> look("prerequisite", () -> prerequisite(name)));

        ClusterFacts here = new ClusterFacts(kubernetes(), this::serves);
        IndexedInventory inventory =
                new IndexedInventory(catalog, key -> key.equals(Destination.IN_CLUSTER) ? here : ClusterFacts.UNKNOWN);
        live.forEach(application -> inventory.put(application.entry()));
        return new Report(List.copyOf(found), StateCheck.check(inventory));
    }

    /** Null if the user may not ask, which the rules then say. */
    private @Nullable Version kubernetes() {
        try {
            return Version.tryKubernetes(hub.get("/version").get("gitVersion").text());
        } catch (ClusterApi.Forbidden e) {
            return null;
        }
    }

    private static boolean isSwellRoot(Node application) {
        return Application.of(application).sources().stream()
                .anyMatch(source -> source.isRenderedBySwell()
                        && source.pluginParameters()
                                .get(PluginParameters.COMPONENT)
                                .isEmpty());
    }

    private void look(String check, Supplier<List<Diagnosis>> look) {
        try {
            found.addAll(look.get());
        } catch (ClusterApi.Forbidden e) {
            found.add(new Diagnosis(check, Diagnosis.Result.UNKNOWN, "no permission: " + e.getMessage(), ""));
        }
    }

    /** The components and Secrets that an entry takes to be there. */
    private static Stream<String> assumed(InventoryEntry entry) {
        if (entry.origin() != InventoryEntry.Origin.EXTERNAL) {
            return entry.links().external().stream();
        }
        return Stream.concat(
                        entry.installs().stream()
                                .map(install -> install.component().name()),
                        entry.contents().secrets().stream())
                .filter(name -> !name.equals(Catalog.KUBERNETES));
    }

    private List<Diagnosis> prerequisite(String name) {
        String check = "prerequisite";
        if (name.matches("[-.a-z0-9]+/[-.a-z0-9]+")) {
            return List.of(
                    hub.get("/api/v1/namespaces/" + name.replace("/", "/secrets/"))
                                    .isSet()
                            ? Diagnosis.ok(check, "the Secret " + name + " is there")
                            : Diagnosis.failed(
                                    check,
                                    "the Secret " + name + " is not there",
                                    "create it; the blueprint's page says what it holds"));
        }
        Component component = catalog.component(name);
        List<Api> apis = component == null
                ? List.of()
                : component.facts().provides().stream()
                        .map(p -> p.api()
                                .withKind(p.kinds().isEmpty() ? "" : p.kinds().get(0)))
                        .toList();
        if (apis.isEmpty()) {
            return List.of();
        }
        return List.of(
                apis.stream().anyMatch(api -> serves(api) != Truth.NO)
                        ? Diagnosis.ok(check, name + " is there")
                        : Diagnosis.failed(
                                check,
                                name + " is taken to be there, but none of its APIs is served",
                                "install " + name + " on the cluster where Argo CD runs"));
    }

    private Truth serves(Api api) {
        if (served == null) {
            try {
                served = ServedApis.of(hub.get(ServedApis.PATH));
            } catch (ClusterApi.Forbidden | BadInput unanswered) {
                served = ServedApis.UNKNOWN;
            }
        }
        return served.serves(api);
    }
}
