package dev.swell.tools.refresh;

import dev.swell.argocd.Application;
import dev.swell.catalog.Api;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Manifests;
import dev.swell.rules.objects.AppliedObject;
import dev.swell.rules.objects.AppliedObjects;
import dev.swell.rules.objects.ImmutableFields;
import dev.swell.rules.objects.ObjectKey;
import dev.swell.rules.objects.ResourceScope;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The objects of one release of a chart, and what they say of it. */
record OpenedRelease(Version version, AppliedObjects objects) {
    static OpenedRelease of(Version version, List<Mapping> objects) {
        return new OpenedRelease(
                version,
                new AppliedObjects(List.of(InventoryEntry.builder("", "")
                        .manifests(Manifests.unrendered(Application.NONE).withObjects(objects))
                        .build())));
    }

    /** The APIs of its CRDs. */
    Set<Api> served() {
        Set<Api> apis = new TreeSet<>(Comparator.comparing(Api::id));
        for (AppliedObject object : objects.all()) {
            Node spec = object.is(AppliedObject.CRD) ? object.node().get("spec") : Node.ABSENT;
            spec.get("versions").items().stream()
                    .filter(one -> one.get("served").truthy())
                    .forEach(one -> apis.add(Api.of(
                            spec.get("group").text() + "/" + one.get("name").text(),
                            spec.at("names", "kind").text())));
        }
        return apis;
    }

    /** Whether it has the CRD of this API, at whatever version. */
    boolean hasCrdOf(Api api) {
        return served().stream()
                .anyMatch(own -> own.group().equals(api.group()) && own.kind().equals(api.kind()));
    }

    /** What an upgrade from another release meets, each as the end of a sentence. */
    List<String> breaksAfter(OpenedRelease before) {
        List<String> breaks = new ArrayList<>();
        String removed =
                names(before.served().stream().filter(api -> !hasCrdOf(api)).map(Api::kind));
        if (!removed.isEmpty()) {
            breaks.add("the chart no longer has the CRD of " + removed + "; pruning one deletes its objects");
        }
        Set<Api> served = served();
        String dropped = names(before.served().stream()
                .filter(api -> hasCrdOf(api) && !served.contains(api))
                .map(Api::toString));
        if (!dropped.isEmpty()) {
            breaks.add("first migrate what is stored as " + dropped + ", which is no longer served");
        }
        Set<Api> usedBefore = before.foreignApis().collect(Collectors.toSet());
        String needed =
                names(foreignApis().filter(api -> !usedBefore.contains(api)).map(Api::toString));
        if (!needed.isEmpty()) {
            breaks.add("by default the chart now needs " + needed);
        }
        Map<ObjectKey, AppliedObject> old = new HashMap<>();
        before.objects.all().forEach(object -> old.put(object.key(), object));
        for (AppliedObject object : objects.all()) {
            AppliedObject was = old.get(object.key());
            String fields = was == null || object.isHook()
                    ? ""
                    : names(ImmutableFields.changed(was, object).stream()
                            .filter(ImmutableFields.FieldChange::certain)
                            .map(ImmutableFields.FieldChange::path));
            if (!fields.isEmpty()) {
                breaks.add(fields + " of a " + object.api().kind()
                        + " changes, and is immutable, so it must be recreated");
            }
        }
        return breaks.stream().distinct().toList();
    }

    private Stream<Api> foreignApis() {
        Set<Api> own = served();
        return objects.all().stream()
                .map(AppliedObject::api)
                .filter(api -> !ResourceScope.isBuiltIn(api.group()) && !own.contains(api));
    }

    private static String names(Stream<String> all) {
        return all.distinct().sorted().collect(Collectors.joining(", "));
    }
}
