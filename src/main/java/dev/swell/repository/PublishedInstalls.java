package dev.swell.repository;

import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.HelmValues;
import dev.swell.argocd.RepoUrl;
import dev.swell.catalog.Catalog;
import dev.swell.catalog.Component;
import dev.swell.catalog.ManifestFacts;
import dev.swell.catalog.Mirrors;
import dev.swell.catalog.Publication;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.rules.inventory.InstalledComponent;
import dev.swell.source.manifests.RemoteBase;
import dev.swell.source.manifests.SkipReason;
import dev.swell.source.manifests.SkippedInput;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises the catalog's components in release manifests and in folders of their own git repositories. */
final class PublishedInstalls {
    private static final Pattern ASSET = Pattern.compile(
            "https://github\\.com/(?<repo>[^/]+/[^/]+)/releases/(?:download/(?<ref>[^/]+)|latest/download)/(?<path>[^/?]+)");
    private static final Pattern RAW = Pattern.compile(
            "https://(?:raw\\.githubusercontent\\.com/(?=[^/]+/[^/]+/)|github\\.com/(?=[^/]+/[^/]+/raw/))(?<repo>[^/]+/[^/]+)/(?:raw/)?(?<ref>(?:refs/(?:tags|heads)/)?[^/]+)/(?<path>[^?]+)");

    private final Mirrors mirrors;
    private final Map<String, List<PublishedComponent>> byRepository = new HashMap<>();

    private record PublishedComponent(Component component, Publication publication) {}

    PublishedInstalls(Catalog catalog, Mirrors mirrors) {
        this.mirrors = mirrors;
        for (Component component : catalog.components()) {
            for (Publication publication : component.published()) {
                byRepository
                        .computeIfAbsent(RepoUrl.key(publication.repoUrl()), key -> new ArrayList<>())
                        .add(new PublishedComponent(ManifestFacts.of(component, publication), publication));
            }
        }
    }

    /** What a remote resource of a kustomization installs, or null. */
    @Nullable
    InstalledComponent ofResource(SkippedInput resource) {
        if (resource.reason() != SkipReason.REMOTE) {
            return null;
        }
        String url = mirrors.upstream(resource.name());
        Matcher asset = ASSET.matcher(url);
        Matcher file = asset.matches() ? asset : RAW.matcher(url);
        if (file.matches()) {
            return at(
                    "github.com/" + file.group("repo"),
                    Objects.requireNonNullElse(file.group("ref"), "latest"),
                    file.group("path"),
                    asset.matches(),
                    resource.position(),
                    null);
        }
        RemoteBase base = RemoteBase.parse(url);
        return base == null ? null : at(base.url(), base.revision(), base.path(), false, resource.position(), null);
    }

    /** What an Application's source installs from a git repository, or null. */
    @Nullable
    InstalledComponent ofSource(ApplicationSource source, Supplier<HelmValues> helm) {
        // These take only some of a folder's files.
        if (!source.path().truthy()
                || source.hasPlugin()
                || source.node().at("directory", "include").truthy()
                || source.node().at("directory", "exclude").truthy()) {
            return null;
        }
        Node ref = source.targetRevision();
        InstalledComponent install = at(
                mirrors.upstream(source.repoUrl().text()),
                ref.text(),
                source.path().text(),
                false,
                ref.position().or(source.path().position()),
                helm);
        return install != null && source.skipsCrds() ? install.withoutCrds() : install;
    }

    /** @param helm null where no Helm runs, so that a chart's folder installs nothing */
    private @Nullable InstalledComponent at(
            String repository,
            String ref,
            String path,
            boolean asset,
            Position at,
            @Nullable Supplier<HelmValues> helm) {
        for (PublishedComponent published : byRepository.getOrDefault(RepoUrl.key(repository), List.of())) {
            Publication publication = published.publication();
            String revision = publication.revision(ref, path, asset);
            boolean chart = publication.form() == Publication.PublishedForm.CHART;
            if (revision != null && (!chart || helm != null)) {
                HelmValues given = chart && helm != null ? helm.get() : null;
                return new InstalledComponent(
                        published.component(),
                        revision,
                        Version.exact(revision),
                        given == null ? publication.values() : given.values(),
                        given == null || given.complete(),
                        Mapping.EMPTY,
                        at,
                        given == null ? at : given.position().or(at));
            }
        }
        return null;
    }
}
