package dev.swell.argo;

import dev.swell.catalog.Api;
import dev.swell.catalog.Catalog;
import dev.swell.rules.Contents;
import dev.swell.rules.Links;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The APIs that the catalog or a repository's own CRDs tell of. Any other is counted, and not judged. */
final class KnownApis {
    private final Catalog catalog;
    private final Set<Api> defined = new HashSet<>();
    /** By destination, the components that a source which was not read is named after, such as a release's URL. */
    private final Map<String, Set<String>> likely = new HashMap<>();

    KnownApis(Catalog catalog, List<Installation> installations) {
        this.catalog = catalog;
        installations.forEach(one ->
                one.entries().forEach(entry -> defined.addAll(entry.contents().defines())));
        for (Placed placed : installations.stream()
                .flatMap(one -> one.applications().stream())
                .toList()) {
            placed.skipped().stream()
                    .filter(item -> item.kind() == Skipped.Kind.CHART || item.kind() == Skipped.Kind.REPOSITORY)
                    .flatMap(item ->
                            Arrays.stream((item.name() + "/" + item.detail().replace(".git", "")).split("[/?]")))
                    .flatMap(word -> Stream.ofNullable(catalog.component(word)))
                    .forEach(component -> likely.computeIfAbsent(placed.entry().destination(), key -> new TreeSet<>())
                            .add(component.name()));
        }
    }

    List<Installation> only(List<Installation> installations) {
        return installations.stream()
                .map(one -> new Installation(
                        one.name(), one.applications().stream().map(this::only).toList(), one.presumed()))
                .toList();
    }

    private Placed only(Placed placed) {
        Contents contents = placed.entry().contents();
        List<Contents.Use> known = new ArrayList<>();
        List<Skipped> skipped = new ArrayList<>(placed.skipped());
        for (Contents.Use use : contents.uses()) {
            if (knows(use.api())) {
                known.add(use);
            } else {
                skipped.add(new Skipped(
                        Skipped.Kind.API_GROUP,
                        use.api().group(),
                        use.position(),
                        use.api().toString()));
            }
        }
        Links links = placed.entry().links();
        List<String> external = new ArrayList<>(links.external());
        external.addAll(likely.getOrDefault(placed.entry().destination(), Set.of()));
        return placed.with(
                placed.entry().toBuilder()
                        .links(new Links(links.dependsOn(), links.after(), links.companions(), external))
                        .contents(new Contents(known, contents.defines(), contents.secrets()))
                        .build(),
                skipped);
    }

    private boolean knows(Api api) {
        return !api.group().contains(".")
                || defined.contains(api)
                || catalog.providers(api.group()).stream()
                        .anyMatch(component -> component.name().equals(Catalog.KUBERNETES)
                                || component.facts().provides().stream()
                                        .anyMatch(p -> p.covers(api)
                                                || (p.api().group().equals(api.group())
                                                        && p.kinds().contains(api.kind()))));
    }
}
