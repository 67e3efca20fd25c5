package dev.swell.repository;

import dev.swell.argocd.Application;
import dev.swell.argocd.Hooks;
import dev.swell.argocd.ParentTracking;
import dev.swell.argocd.SyncWave;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.SyncPosition;
import dev.swell.source.appset.ApplicationSetExpander;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Places Applications that come as one stream of text, from a renderer or from a cluster. */
final class ManifestStreamReader {
    private static final int DEEPEST = 40;

    private final List<Mapping> declared;
    private final String name;
    private final AppTreeWalker walker;
    private final Map<String, Mapping> byId = new HashMap<>();
    private final Map<String, String> listedBy = new HashMap<>();

    ManifestStreamReader(List<Mapping> objects, String name, AppTreeWalker walker) {
        this.declared = objects.stream().filter(RepositoryScan::declares).toList();
        this.name = name;
        this.walker = walker;
        for (Mapping object : declared.stream().filter(Application::is).toList()) {
            byId.put(idOf(object), object);
            object.at("status", "resources").items().stream()
                    .filter(resource -> resource.get("kind").text().equals("Application"))
                    .forEach(resource -> listedBy.put(
                            resource.get("namespace").textOr(new Application(object).namespace()) + "/"
                                    + resource.get("name").text(),
                            idOf(object)));
        }
    }

    List<FoundApplication> walk() {
        List<AppTreeWalker.TreeRoot> starts = new ArrayList<>();
        for (Mapping object : declared) {
            // What a live ApplicationSet generates is in the list already.
            if (live(object)
                    ? !ApplicationSetExpander.is(object)
                    : Hooks.of(object).isApplied()) {
                starts.add(new AppTreeWalker.TreeRoot(object, place(object, 0), null, Node.ABSENT, true));
            }
        }
        starts.sort(Comparator.comparing(start -> start.place().steps().size()));
        Set<String> names = byId.values().stream()
                .map(object -> new Application(object).name())
                .collect(Collectors.toSet());
        return walker.walk(
                starts,
                child -> !byId.containsKey(idOf(child))
                        && (child.at("metadata", "namespace").isSet()
                                || !names.contains(new Application(child).name())));
    }

    private SyncPosition place(Mapping object, int depth) {
        if (!live(object)) {
            return SyncPosition.NONE.inside(SyncPosition.WaveUnderParent.of(name, object));
        }
        String parent = parentOf(object);
        if (parent.isEmpty() || parent.equals(idOf(object)) || depth > DEEPEST) {
            return SyncPosition.NONE;
        }
        Mapping known = byId.get(parent);
        return (known == null ? SyncPosition.NONE : place(known, depth + 1)).inside(parent, SyncWave.of(object));
    }

    private String parentOf(Mapping object) {
        Application child = new Application(object);
        String marked =
                child.parent().id(child.status().get("controllerNamespace").textOr(child.namespace()));
        return child.annotations().get(ParentTracking.TRACKING_ID).isSet()
                ? marked
                : listedBy.getOrDefault(child.id(), marked);
    }

    private static boolean live(Node object) {
        return object.at("metadata", "uid").isSet()
                || object.at("metadata", "resourceVersion").isSet();
    }

    private static String idOf(Mapping object) {
        return new Application(object).id();
    }
}
