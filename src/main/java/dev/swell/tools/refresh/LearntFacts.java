package dev.swell.tools.refresh;

import dev.swell.catalog.Api;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Facts;
import dev.swell.io.yaml.Mapping;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The APIs and the breaks that a component's new releases show, opened oldest first. */
final class LearntFacts {
    private final Facts known;
    private final String source;
    private final List<Mapping> provides = new ArrayList<>();
    private final List<Mapping> upgrade = new ArrayList<>();

    /** The release from which each API is served that the catalog lacks. */
    private final Map<Api, Version> since = new LinkedHashMap<>();

    private @Nullable OpenedRelease last;

    /** @param before the newest release that the catalog has, if it could be opened */
    LearntFacts(Facts known, @Nullable OpenedRelease before, String source) {
        this.known = known;
        this.last = before;
        this.source = source;
    }

    void add(OpenedRelease release) {
        Version version = release.version();
        Set<Api> served = release.served();
        served.stream().filter(api -> !isKnown(api, version)).forEach(api -> since.putIfAbsent(api, version));
        if (last != null) {
            // A CRD that is gone may only have been switched off, but a version that its CRD lacks is certain.
            last.served().stream()
                    .filter(api -> release.hasCrdOf(api) && !served.contains(api))
                    .forEach(api -> ended(api, version));
            release.breaksAfter(last)
                    .forEach(change -> upgrade.add(fact(Mapping.of("at", version.text(), "change", change))));
        }
        last = release;
    }

    private boolean isKnown(Api api, Version version) {
        return known.provides().stream().anyMatch(provision -> provision.covers(api) && provision.servedAt(version));
    }

    private void ended(Api api, Version version) {
        Version first = since.remove(api);
        if (first != null) {
            provides.add(provision(api, List.of(api.kind()), ">=" + first + " <" + version));
        } else {
            // A file can only add to a component, so the catalog's own fact is outweighed.
            provides.add(provision(api, List.of(api.kind()), ">=" + version)
                    .with(
                            "inactive",
                            Mapping.of(
                                    "when",
                                    Mapping.of("version", ">=" + version),
                                    "reason",
                                    "its CRD no longer serves that version")));
        }
    }

    /** The fields of a Component's spec. */
    Mapping fields() {
        Map<List<String>, List<Api>> together = new LinkedHashMap<>();
        since.forEach((api, first) -> together.computeIfAbsent(
                        List.of(api.apiVersion(), ">=" + first), key -> new ArrayList<>())
                .add(api));
        List<Mapping> all = new ArrayList<>(provides);
        together.forEach((key, apis) ->
                all.add(provision(apis.get(0), apis.stream().map(Api::kind).toList(), key.get(1))));
        return Mapping.of("provides", all.isEmpty() ? null : all, "upgrade", upgrade.isEmpty() ? null : upgrade);
    }

    private Mapping provision(Api api, List<String> kinds, String versions) {
        return fact(Mapping.of("api", api.apiVersion(), "kinds", kinds, "versions", versions));
    }

    private Mapping fact(Mapping fields) {
        return fields.with("edition", Catalog.EDITION).with("source", source);
    }
}
