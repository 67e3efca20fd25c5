package dev.swell.tools.refresh;

import dev.swell.argocd.Application;
import dev.swell.catalog.Api;
import dev.swell.io.yaml.Mapping;
import dev.swell.rules.inventory.InventoryEntry;
import dev.swell.rules.inventory.Manifests;
import dev.swell.rules.objects.AppliedObject;
import dev.swell.rules.objects.AppliedObjects;
import dev.swell.rules.objects.ObjectKey;
import dev.swell.rules.objects.ResourceScope;
import dev.swell.tools.fetch.ChartFiles;
import dev.swell.version.Version;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The objects of one release of a chart. */
record OpenedRelease(Version version, Map<ObjectKey, AppliedObject> objects, ReleaseCrds crds) {
    static OpenedRelease of(Version version, ChartFiles files, List<Mapping> rendered) {
        List<AppliedObject> objects = new AppliedObjects(List.of(InventoryEntry.builder("", "")
                        .manifests(Manifests.unrendered(Application.NONE).withObjects(rendered))
                        .build()))
                .all();
        Map<ObjectKey, AppliedObject> byKey = new LinkedHashMap<>();
        objects.forEach(object -> byKey.put(object.key(), object));
        return new OpenedRelease(version, byKey, ReleaseCrds.of(version, files, objects));
    }

    /** The custom APIs that it uses and has no CRD for. */
    Stream<Api> foreignApis() {
        return objects.values().stream()
                .map(AppliedObject::api)
                .filter(api -> !ResourceScope.isBuiltIn(api.group()) && !crds.serves(api));
    }
}
