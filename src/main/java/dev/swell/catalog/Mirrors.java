package dev.swell.catalog;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The mirrors that a user has declared. Of two that hold an address, the one with the longer URL counts. */
public record Mirrors(List<Mirror> all) {
    public static final Mirrors NONE = new Mirrors(List.of());

    public Mirrors {
        all = all.stream()
                .sorted(Comparator.comparing(
                        mirror -> -Mirror.bare(mirror.url()).length()))
                .toList();
    }

    /** The address that this one is a copy of, or else itself. */
    public String upstream(String url) {
        Mirror mirror = holding(url);
        return mirror == null || mirror.upstream().isEmpty()
                ? url
                : mirror.upstream().replaceFirst("(\\.git)?/*$", "") + mirror.rest(url);
    }

    /** As {@link Catalog#at}, and also through a mirror. */
    public @Nullable Component at(Catalog catalog, String repoUrl, String chartOrPath) {
        Component direct = catalog.at(repoUrl, chartOrPath);
        if (direct != null || all.isEmpty()) {
            return direct;
        }
        // An OCI address may hold the chart's name itself.
        boolean whole = repoUrl.startsWith("oci://")
                && (chartOrPath.isEmpty() || chartOrPath.equals(".") || repoUrl.endsWith("/" + chartOrPath));
        String address = whole ? Mirror.bare(repoUrl) : Mirror.bare(repoUrl) + "/" + chartOrPath;
        Mirror mirror = holding(address);
        if (mirror == null) {
            return null;
        } else if (!mirror.upstream().isEmpty()) {
            return whole || mirror.rest(repoUrl) == null
                    ? catalog.at(upstream(address), "")
                    : catalog.at(upstream(repoUrl), chartOrPath);
        }
        String name = address.substring(address.lastIndexOf('/') + 1);
        List<Component> namesakes = catalog.components().stream()
                .filter(component -> component.content() instanceof ComponentSource.Chart chart
                        && chart.name().equals(name))
                .toList();
        return namesakes.size() == 1 ? namesakes.get(0) : null;
    }

    private @Nullable Mirror holding(String url) {
        return all.stream()
                .filter(mirror -> mirror.rest(url) != null)
                .findFirst()
                .orElse(null);
    }
}
