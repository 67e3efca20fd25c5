package dev.swell.rules.inventory;

import dev.swell.catalog.Api;
import dev.swell.io.input.Position;
import java.util.List;

/**
 * What an entry's own manifests use and make.
 *
 * @param defines the APIs of its CustomResourceDefinitions
 * @param secrets as {@code namespace/name}
 */
public record ManifestSummary(List<Use> uses, List<Api> defines, List<String> secrets) {
    public static final ManifestSummary NONE = new ManifestSummary(List.of(), List.of(), List.of());

    /** The earliest object of one API, with its wave inside the Application. */
    public record Use(Api api, int wave, Position position) {}
}
