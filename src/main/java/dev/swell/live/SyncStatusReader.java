package dev.swell.live;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationHealth;
import dev.swell.argocd.SwellMetadata;
import dev.swell.argocd.SyncWave;
import dev.swell.catalog.Catalog;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.LiveEntry;
import dev.swell.rules.inventory.LiveEntryReader;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Why is it stuck? Reads the Applications of a live cluster as roots with waves. */
public final class SyncStatusReader {
    private static final String ABSENT = "does not exist yet";
    private static final Pattern AWAITED =
            Pattern.compile("^waiting for (?:healthy state of|completion of hook) ([^/ ]*/[^/ ]+)/(\\S+)");

    private final Map<String, Node> objects = new TreeMap<>();
    private final Map<String, LiveEntry> applications = new HashMap<>();
    private final Map<String, Set<String>> children = new HashMap<>();
    private final List<Node> denials;

    /** A child as its parent sees it; {@code live} is absent until it is created. */
    private record ObservedApplication(RootStatus.Child child, String id, Node live, Node resource, String failure) {}

    private SyncStatusReader(Catalog catalog, List<Node> all, List<Node> denials) {
        this.denials = denials;
        LiveEntryReader reader = new LiveEntryReader(catalog);
        for (Node object : all) {
            LiveEntry application = reader.read(object);
            String id = application.entry().id().text();
            objects.put(id, object);
            applications.put(id, application);
            children.computeIfAbsent(application.parent(), parent -> new TreeSet<>())
                    .add(id);
            for (Node resource : object.at("status", "resources").items()) {
                if (isApplication(resource)) {
                    children.computeIfAbsent(id, parent -> new TreeSet<>()).add(id(resource));
                }
            }
        }
        children.forEach((parent, ids) -> ids.remove(parent));
    }

    /** @param name one Application, for it and what is beneath it; empty for all */
    public static List<RootStatus> of(Catalog catalog, ClusterApi hub, String namespace, String name) {
        List<Node> all = hub.applications(namespace);
        List<Node> denials;
        try {
            denials = hub.get("/api/v1" + ClusterApi.in(namespace) + "/events?fieldSelector=reason%3DAdmissionDenied")
                    .get("items")
                    .items();
        } catch (ClusterApi.Forbidden e) {
            // The root's own operation quotes a denial too.
            denials = List.of();
        }
        return new SyncStatusReader(catalog, all, denials).roots(name);
    }

    private List<RootStatus> roots(String name) {
        Set<String> beneath = new HashSet<>();
        objects.keySet().forEach(id -> beneath.addAll(children(id)));
        Deque<String> open = objects.keySet().stream()
                .filter(id ->
                        name.isEmpty() ? !beneath.contains(id) || !children(id).isEmpty() : id.endsWith("/" + name))
                .sorted(Comparator.comparing(beneath::contains))
                .collect(Collectors.toCollection(ArrayDeque::new));
        Map<String, RootStatus> roots = new LinkedHashMap<>();
        while (!open.isEmpty()) {
            String id = open.removeFirst();
            if (roots.put(id, root(id)) == null) {
                children(id).stream()
                        .filter(child -> !children(child).isEmpty() && !roots.containsKey(child))
                        .forEach(open::addLast);
            }
        }
        return List.copyOf(roots.values());
    }

    private Set<String> children(String id) {
        return objects.containsKey(id) ? children.getOrDefault(id, Set.of()) : Set.of();
    }

    private static boolean isApplication(Node resource) {
        return resource.get("kind").text().equals("Application")
                && resource.get("group").text().equals("argoproj.io");
    }

    private static String id(Node reference) {
        return reference.get("namespace").text() + "/" + reference.get("name").text();
    }

    private static Map<String, Node> byId(Node resources) {
        Map<String, Node> found = new HashMap<>();
        resources.items().stream()
                .filter(SyncStatusReader::isApplication)
                .forEach(resource -> found.put(id(resource), resource));
        return found;
    }

    private static String state(Node application) {
        return Application.of(application).isBeingDeleted()
                ? "is being deleted"
                : ApplicationHealth.waitingFor(application);
    }

    private RootStatus root(String id) {
        Node root = objects.getOrDefault(id, Node.ABSENT);
        Node operation = root.at("status", "operationState");
        Map<String, Node> resources = byId(root.at("status", "resources"));
        Map<String, Node> results = byId(operation.at("syncResult", "resources"));
        List<ObservedApplication> seen = children(id).stream()
                .map(child -> seen(
                        child, resources.getOrDefault(child, Node.ABSENT), results.getOrDefault(child, Node.ABSENT)))
                .sorted(Comparator.comparingInt(child -> child.child().wave()))
                .toList();
        String name = root.at("metadata", "name").text();
        boolean settled = state(root).isEmpty()
                && seen.stream().allMatch(child -> child.child().state().isEmpty());
        RootStatus.Blocker blocker = settled ? null : blocker(root, seen);
        String running = revisions(operation.get("syncResult"));
        String wanted = revisions(root.at("status", "sync"));
        // Only a sync that is waiting is held. One that has failed retries, and then takes the newest commit.
        boolean held = operation.get("phase").text().equals("Running")
                && operation.get("message").text().startsWith("waiting for")
                && !running.isEmpty()
                && !wanted.isEmpty()
                && !running.equals(wanted);
        if (held && blocker != null) {
            blocker = new RootStatus.Blocker(
                    blocker.name(),
                    blocker.state(),
                    blocker.detail(),
                    blocker.waiting(),
                    "argocd app terminate-op " + address(root));
        }
        return new RootStatus(
                root.at("metadata", "namespace").text(),
                name,
                state(root),
                seen.stream().map(ObservedApplication::child).toList(),
                blocker,
                settled ? "" : lastDenial(id, seen),
                held ? wanted : "");
    }

    private static String revisions(Node holder) {
        return holder.get("revision")
                .textOr(String.join(",", holder.get("revisions").texts()));
    }

    /** As the argocd command takes it: with its namespace, if that is not Argo CD's own. */
    private static String address(Node application) {
        String namespace = application.at("metadata", "namespace").text();
        boolean own = application
                .at("status", "controllerNamespace")
                .textOr(namespace)
                .equals(namespace);
        return (own ? "" : namespace + "/") + application.at("metadata", "name").text();
    }

    private ObservedApplication seen(String id, Node resource, Node result) {
        Node live = objects.getOrDefault(id, Node.ABSENT);
        LiveEntry application = applications.get(id);
        boolean pending = resource.get("status").text().equals("OutOfSync");
        String state = application == null ? ABSENT : state(live);
        if (state.isEmpty() && pending) {
            state = resource.get("requiresPruning").truthy() ? "is to be deleted" : "waits for its update";
        }
        int wave = resource.get("syncWave").isSet() ? SyncWave.parse(resource.get("syncWave")) : SyncWave.of(live);
        String failure = pending && result.get("status").text().equals("SyncFailed")
                ? result.get("message").text()
                : "";
        RootStatus.Child child = new RootStatus.Child(
                id.substring(id.indexOf('/') + 1),
                wave,
                application == null ? "" : application.entry().revision(),
                state);
        return new ObservedApplication(child, id, live, resource, failure);
    }

    private RootStatus.Blocker blocker(Node root, List<ObservedApplication> seen) {
        String rootName = root.at("metadata", "name").text();
        List<String> pending = seen.stream()
                .map(ObservedApplication::child)
                .filter(child -> !child.state().isEmpty())
                .map(RootStatus.Child::name)
                .toList();
        if (!error(root).isEmpty()) {
            return new RootStatus.Blocker(
                    rootName, state(root), error(root), pending, "argocd app get " + address(root));
        }
        String said = root.at("status", "operationState", "message").text();
        for (ObservedApplication one : suspects(root, seen)) {
            RootStatus.Child child = one.child();
            List<String> waiting = seen.stream()
                    .filter(later -> later.child().wave() > child.wave()
                            && later.resource().get("status").text().equals("OutOfSync"))
                    .map(later -> later.child().name())
                    .toList();
            if (!one.failure().isEmpty()) {
                return new RootStatus.Blocker(
                        child.name(), "was refused", one.failure(), waiting, "argocd app get " + address(root));
            } else if (one.resource().get("requiresPruning").truthy() && awaitsConfirmation(one, said)) {
                return new RootStatus.Blocker(
                        child.name(),
                        "is to be deleted, which needs confirmation",
                        "",
                        waiting,
                        "argocd app confirm-deletion " + address(root));
            } else if (one.live().isSet() && !state(one.live()).isEmpty()) {
                return new RootStatus.Blocker(
                        child.name(),
                        state(one.live()),
                        detail(one.live()),
                        waiting,
                        "argocd app get " + address(one.live()));
            }
        }
        boolean confirm = Application.of(root).isBeingDeleted()
                && seen.stream().anyMatch(one -> awaitsConfirmation(one, "confirm"));
        return new RootStatus.Blocker(
                rootName,
                state(root).isEmpty() ? "has not caught up" : state(root),
                detail(root),
                pending,
                (confirm ? "argocd app confirm-deletion " : "argocd app get ") + address(root));
    }

    /**
     * The children that may be in the way, likeliest first. A sync does not go back to a wave that it has passed, and
     * what stops it may be no Application at all, so an unhealthy child is not always the one.
     */
    private static List<ObservedApplication> suspects(Node root, List<ObservedApplication> seen) {
        Node operation = root.at("status", "operationState");
        Matcher awaited = AWAITED.matcher(operation.get("message").text());
        if (operation.get("phase").text().equals("Running") && awaited.find()) {
            return awaited.group(1).equals("argoproj.io/Application")
                    ? seen.stream()
                            .sorted(Comparator.comparing(
                                    one -> !one.child().name().equals(awaited.group(2))))
                            .toList()
                    : List.of();
        }
        boolean otherFailed = root.at("status", "sync", "status").text().equals("OutOfSync")
                && operation.at("syncResult", "resources").items().stream()
                        .anyMatch(result -> !isApplication(result)
                                && result.get("status").text().equals("SyncFailed"));
        return otherFailed
                ? seen.stream().filter(one -> !one.failure().isEmpty()).toList()
                : seen;
    }

    private static boolean awaitsConfirmation(ObservedApplication child, String operationMessage) {
        return operationMessage.contains("confirm")
                && child.live()
                        .at("metadata", "annotations", SwellMetadata.SYNC_OPTIONS)
                        .text()
                        .contains("=confirm");
    }

    private static String error(Node application) {
        return application.at("status", "conditions").items().stream()
                .filter(condition -> Set.of("ComparisonError", "InvalidSpecError", "DeletionError")
                        .contains(condition.get("type").text()))
                .map(condition -> condition.get("message").text())
                .findFirst()
                .orElse("");
    }

    private static String detail(Node application) {
        Node operation = application.at("status", "operationState");
        Stream<String> unhealthy = application.at("status", "resources").items().stream()
                .filter(resource ->
                        !resource.at("health", "status").textOr("Healthy").equals("Healthy"))
                .map(resource ->
                        resource.get("kind").text() + " " + resource.get("name").text() + " is "
                                + resource.at("health", "status").text());
        String failure = operation.get("phase").text().equals("Succeeded")
                ? ""
                : operation.get("message").text();
        return Stream.concat(Stream.of(error(application), failure), unhealthy)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** Only of what is still unsettled: the denial of something that has since gone through explains nothing. */
    private String lastDenial(String root, List<ObservedApplication> seen) {
        Set<String> ids = seen.stream()
                .filter(one -> !one.child().state().isEmpty())
                .map(ObservedApplication::id)
                .collect(Collectors.toCollection(HashSet::new));
        ids.add(root);
        return denials.stream()
                .filter(event -> ids.contains(id(event.get("involvedObject"))))
                .max(Comparator.comparing(event -> event.get("lastTimestamp").text()))
                .map(event -> event.get("message").text())
                .orElse("");
    }
}
