package dev.swell.tools.render;

import dev.swell.catalog.Api;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Facts;
import dev.swell.catalog.ProvidedApi;
import dev.swell.version.Version;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** What Kubernetes itself serves, by the catalog's facts. */
record BuiltInApis(Facts facts) {
    BuiltInApis(Catalog catalog) {
        this(Objects.requireNonNull(catalog.component(Catalog.KUBERNETES)).facts());
    }

    boolean hasGroup(String group) {
        return !group.contains(".")
                || facts.provides().stream().anyMatch(p -> p.api().group().equals(group));
    }

    /** A stable API is on. Of the others, only the betas that have since been removed ever were by default. */
    boolean serves(Api api, Version kubernetes) {
        List<ProvidedApi> covering =
                facts.provides().stream().filter(p -> p.covers(api)).toList();
        boolean named = covering.stream().anyMatch(p -> p.kinds().contains(api.kind()));
        return covering.stream()
                .filter(p -> !named || p.kinds().contains(api.kind()))
                .anyMatch(p -> p.servedAt(kubernetes)
                        && (api.version().matches("v\\d+") || !p.use().isEmpty()));
    }

    /** The latest patch of each known minor, newest first. */
    List<Version> releases() {
        return facts.latest().stream().sorted(Comparator.reverseOrder()).toList();
    }
}
