package dev.swell.catalog;

import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Something a cluster can hold. There is one instance for each name in a catalog.
 *
 * @param version the default version, or empty
 * @param namespace a template, or absent
 * @param podNetwork whether other pods cannot start without it
 * @param podless whether its chart or folder holds no workload
 * @param sampleValues the Helm values with which a refresh opens its chart
 * @param builtIn whether no user's file has changed what it renders
 */
public record Component(
        String name,
        String description,
        List<String> aliases,
        ComponentSource content,
        String version,
        Node namespace,
        String releaseName,
        boolean protect,
        boolean singleton,
        boolean podNetwork,
        boolean podless,
        Map<String, InputDeclaration> inputs,
        List<ConditionalDefaults> defaults,
        Mapping sampleValues,
        Facts facts,
        List<Publication> published,
        boolean builtIn,
        Position position) {

    Component installing(ComponentSource other, Facts itsFacts) {
        return new Component(
                name,
                description,
                aliases,
                other,
                version,
                namespace,
                releaseName,
                protect,
                singleton,
                podNetwork,
                podless,
                inputs,
                defaults,
                sampleValues,
                itsFacts,
                published,
                builtIn,
                position);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Component that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }

    /** Without the releases that were added after edition 1, as a refresh adds them; itself if there are none. */
    public Component beforeRefresh() {
        List<Release> first = facts.releases().stream()
                .filter(release -> release.source().edition() == 1)
                .toList();
        return first.size() == facts.releases().size() ? this : installing(content, facts.with(first));
    }
}
