package dev.swell.tools.refresh;

import dev.swell.catalog.Api;
import dev.swell.catalog.Facts;
import dev.swell.io.yaml.Mapping;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which releases serve which APIs. Using an API outside its range is an error, so a range leaves out only releases that were
 * seen not to serve it.
 */
final class LearntApis {
    private final Facts known;
    private final List<Version> listed;
    private final List<ReleaseCrds> opened = new ArrayList<>();

    /** The name of each API's CRD. */
    private final Map<Api, String> apis = new TreeMap<>();

    /** @param listed oldest first, with those that could not be opened */
    LearntApis(Facts known, List<Version> listed) {
        this.known = known;
        this.listed = listed;
    }

    /** Oldest first. */
    void add(OpenedRelease release) {
        opened.add(release.crds());
        apis.putAll(release.crds().served());
    }

    /** The CRDs that the newest release has behind a value. */
    List<String> switchedOff() {
        return opened.isEmpty() ? List.of() : opened.get(opened.size() - 1).switchedOff();
    }

    /** Items of {@code provides}. */
    List<Mapping> facts() {
        Map<Mapping, List<String>> kinds = new LinkedHashMap<>();
        apis.forEach((api, crd) -> facts(api, crd).forEach(fact -> kinds.computeIfAbsent(fact, key -> new ArrayList<>())
                .add(api.kind())));
        return kinds.entrySet().stream()
                .map(same -> Mapping.of("api", same.getKey().get("api"), "kinds", same.getValue())
                        .mergePatch(same.getKey()))
                .toList();
    }

    private List<Mapping> facts(Api api, String crd) {
        List<Mapping> facts = new ArrayList<>();
        List<Boolean> served = mayServe(api, crd);
        if (opened.stream().anyMatch(release -> release.serves(api) && !isKnown(api, release.version()))) {
            facts.add(Mapping.of("api", api.apiVersion(), "versions", orNone(range(served, true))));
        }
        // A file can only add to a component, so the catalog's own fact is outweighed.
        List<Boolean> dropped = IntStream.range(0, opened.size())
                .mapToObj(i -> !served.get(i) && served.subList(0, i).contains(true))
                .toList();
        if (IntStream.range(0, opened.size())
                .anyMatch(i -> dropped.get(i) && isKnown(api, opened.get(i).version()))) {
            String range = range(dropped, false);
            // A fact that names a kind hides those about the whole API, so it must then speak for all versions.
            boolean named = known.provides().stream()
                    .anyMatch(fact -> fact.covers(api) && fact.kinds().contains(api.kind()));
            facts.add(Mapping.of(
                    "api",
                    api.apiVersion(),
                    "versions",
                    named ? range : null,
                    "inactive",
                    Mapping.of(
                            "when", Mapping.of("version", range), "reason", "its CRD no longer serves that version")));
        }
        return facts;
    }

    private boolean isKnown(Api api, Version version) {
        return known.provides().stream().anyMatch(fact -> fact.covers(api) && fact.servedAt(version));
    }

    /**
     * For each opened release. A version that its CRD lacks is certain. A CRD that is gone may be installed in another way,
     * and before it first shows it may have been in the chart, behind a value.
     */
    private List<Boolean> mayServe(Api api, String crd) {
        List<Boolean> served = new ArrayList<>();
        int first = -1;
        for (ReleaseCrds release : opened) {
            boolean has = release.hasCrdOf(api);
            if (has && first < 0) {
                first = served.size();
            }
            served.add(has ? release.serves(api) : !served.isEmpty() && served.get(served.size() - 1));
        }
        for (int i = first - 1; i >= 0 && served.get(i + 1) && opened.get(i).mentions(crd); i--) {
            served.set(i, true);
        }
        return served;
    }

    /**
     * The versions of the opened releases that are marked; empty for all.
     *
     * @param generous whether those that were not opened count as marked, where they lie next to one that is
     */
    private String range(List<Boolean> marked, boolean generous) {
        List<String> runs = new ArrayList<>();
        int start = 0;
        for (int end = 0; end <= marked.size(); end++) {
            if (end == marked.size() || !marked.get(end)) {
                if (start < end) {
                    String from = start == 0
                            ? ""
                            : ">="
                                    + bare(
                                            generous
                                                    ? after(start - 1)
                                                    : opened.get(start).version());
                    String to = end == marked.size()
                            ? ""
                            : "<" + bare(generous ? opened.get(end).version() : after(end - 1));
                    runs.add((from + " " + to).strip());
                }
                start = end + 1;
            }
        }
        return String.join(" || ", runs);
    }

    /** The listed release that follows an opened one. */
    private Version after(int index) {
        return listed.get(listed.indexOf(opened.get(index).version()) + 1);
    }

    private static String bare(Version version) {
        return Version.of(version.major(), version.minor(), version.patch()).text();
    }

    private static @Nullable String orNone(String range) {
        return range.isEmpty() ? null : range;
    }
}
