package dev.swell.rules.inventory;

import java.util.List;

/**
 * What it takes to recognise an entry's Helm release under another Application name or from another repository.
 *
 * @param name the release's name, or empty if it is the Application's
 * @param mirrored charts that have the name of a catalog chart, from a repository that the catalog does not list. Each
 *     may be a copy, or another chart altogether.
 */
public record HelmRelease(String name, List<InstalledComponent> mirrored) {
    public static final HelmRelease DEFAULT = new HelmRelease("", List.of());
}
