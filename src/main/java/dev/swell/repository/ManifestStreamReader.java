package dev.swell.repository;

import dev.swell.argocd.Application;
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

/** Places Applications that come as one stream of text, from a renderer or from a cluster. */
final class ManifestStreamReader {
    private static final int DEEPEST = 40;

    private final List<Mapping> declared;
    private final String name;
    private final AppTreeWalker walker;
    private final Map<String, Mapping> byName = new HashMap<>();
    private final Map<String, String> listedBy = new HashMap<>();

    ManifestStreamReader(List<Mapping> objects, String name, AppTreeWalker walker) {
        this.declared = objects.stream().filter(RepositoryScan::declares).toList();
        this.name = name;
        this.walker = walker;
        for (Mapping object : declared.stream().filter(Application::is).toList()) {
            byName.put(nameOf(object), object);
            object.at("status", "resources").items().stream()
                    .filter(resource -> resource.get("kind").text().equals("Application"))
                    .forEach(resource -> listedBy.put(resource.get("name").text(), nameOf(object)));
        }
    }

    List<FoundApplication> walk() {
        List<AppTreeWalker.TreeRoot> starts = new ArrayList<>();
        for (Mapping object : declared) {
            // What a live ApplicationSet generates is in the list already.
            if (!(live(object) && ApplicationSetExpander.is(object))) {
                starts.add(new AppTreeWalker.TreeRoot(object, place(object, 0), null, Node.ABSENT, true));
            }
        }
        starts.sort(Comparator.comparing(start -> start.place().steps().size()));
        return walker.walk(starts, child -> !byName.containsKey(nameOf(child)));
    }

    private SyncPosition place(Mapping object, int depth) {
        if (!live(object)) {
            return SyncPosition.of(name, SyncWave.of(object));
        }
        String parent = parentOf(object);
        if (parent.isEmpty() || parent.equals(nameOf(object)) || depth > DEEPEST) {
            return SyncPosition.NONE;
        }
        Mapping known = byName.get(parent);
        String scope = new Application(known == null ? object : known).namespace();
        return (known == null ? SyncPosition.NONE : place(known, depth + 1))
                .inside(scope + "/" + parent, SyncWave.of(object));
    }

    private String parentOf(Mapping object) {
        return new Application(object).parent().nameByAnyMark(listedBy.getOrDefault(nameOf(object), ""));
    }

    private static boolean live(Node object) {
        return object.at("metadata", "uid").isSet()
                || object.at("metadata", "resourceVersion").isSet();
    }

    private static String nameOf(Node object) {
        return object.at("metadata", "name").text();
    }
}
