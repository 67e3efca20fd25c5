package dev.swell.cluster.plan;

import dev.swell.argocd.Application;
import dev.swell.argocd.ApplicationSource;
import dev.swell.argocd.RepoUrl;
import dev.swell.catalog.charts.LockKey;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.files.Sha256;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.source.manifests.CheckoutValueFiles;
import dev.swell.source.manifests.RenderRequest;
import dev.swell.source.manifests.RenderedSource;
import dev.swell.source.manifests.SecretValues;
import dev.swell.source.manifests.SourceRenderer;
import dev.swell.source.manifests.StaticRenderer;
import dev.swell.source.manifests.ValueFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sources of a component's Application, each with its folder if it is in this repository. */
public record ComponentSources(ResolvedSpec cluster) {
    private static final int DIGITS = 10;

    /** @param folder null for a source that is elsewhere */
    public record PlacedSource(Application application, ApplicationSource source, @Nullable Path folder) {}

    /** @param folder that of the component's {@code path} */
    List<PlacedSource> of(Application application, @Nullable Path folder) {
        if (!application.hasSourceList()) {
            return application.source().node().isSet()
                    ? List.of(new PlacedSource(application, application.source(), folder))
                    : List.of();
        }
        return application.sources().stream()
                .map(source -> new PlacedSource(
                        application,
                        source,
                        source.path().truthy() ? locate(source, source.path().text()) : null))
                .toList();
    }

    RenderedSource render(PlacedSource placed, SourceRenderer renderer) {
        Path folder = placed.folder();
        ApplicationSource source = placed.source();
        ValueFiles files = folder == null
                ? ValueFiles.UNSEEN
                : LocalFolder.valueFiles(cluster.repository(), folder, source.helm());
        return source.isRefOnly()
                ? RenderedSource.NOT_FETCHED
                : renderer.render(new RenderRequest(
                        placed.application(), source, folder, cluster.repository(), files, this::isOwn));
    }

    /**
     * What a part's Application reads at every commit, beside the folders that the spec gives it: Kustomize's bases, a
     * chart's {@code file://} dependencies, and the values files and sources in its patch.
     */
    public List<Path> alsoRead(PlannedComponent part) {
        Application application = part.unordered();
        List<Path> paths = new ArrayList<>();
        for (PlacedSource placed : of(application, part.folder())) {
            Path folder = placed.folder();
            ApplicationSource source = placed.source();
            if (folder != null && cluster.gitops().isFollowedBy(source)) {
                Stream.concat(named(placed, folder, part).stream(), valueFiles(placed).stream())
                        .filter(path -> !path.startsWith(folder))
                        .forEach(paths::add);
                if (application.hasSourceList() && !application.hasFurtherSources()) {
                    paths.add(folder);
                }
            } else if (folder == null
                    && application.hasSourceList()
                    && application.sources().stream()
                            .anyMatch(other ->
                                    !other.ref().isEmpty() && cluster.gitops().isFollowedBy(other))) {
                paths.addAll(valueFiles(placed));
            }
        }
        return paths;
    }

    private List<Path> named(PlacedSource placed, Path folder, PlannedComponent part) {
        if (!placed.application().hasSourceList()) {
            return part.source().named();
        }
        return StaticRenderer.kind(folder, placed.source()) == RenderedSource.SourceType.PLAIN
                ? List.of()
                : render(placed, StaticRenderer.INSTANCE).named();
    }

    private boolean isOwn(String url) {
        return RepoUrl.key(url).equals(RepoUrl.key(cluster.gitops().repoUrl()));
    }

    /** The spec's folder is at {@code spec.gitops.path}, whatever the folders above it are called on disk. */
    @Nullable
    Path locate(ApplicationSource source, String path) {
        if (!isOwn(source.repoUrl().text())) {
            return null;
        }
        try {
            Path relative = Path.of("/" + cluster.gitops().path())
                    .normalize()
                    .relativize(Path.of("/" + path).normalize());
            return cluster.repository().resolve(cluster.spec().folder(), relative.toString(), Position.NONE);
        } catch (BadInput | IllegalArgumentException outside) {
            return null;
        }
    }

    /** What the lock in a folder knows a source by; null for one that the plugin can read without it. */
    public @Nullable LockKey lockKey(PlacedSource placed, Path lockFolder) {
        ApplicationSource source = placed.source();
        Path folder = placed.folder();
        if (source.hasPlugin()
                || source.isRefOnly()
                || (folder != null && !render(placed, StaticRenderer.INSTANCE).awaitsRender())) {
            return null;
        }
        Sha256 inputs = new Sha256()
                .add(placed.application().destination().namespace())
                .add(Json.write(Mapping.of(
                                "helm", source.helm(), "kustomize", source.kustomize(), "directory", source.directory())
                        .sorted()));
        valueFiles(placed).forEach(file -> addFile(inputs, "", file));
        String release = source.helm()
                .get("releaseName")
                .textOr(source.chart().truthy() ? placed.application().name() : "");
        if (folder == null) {
            return new LockKey(
                    SecretValues.withoutUrlCredentials(source.repoUrl().text()),
                    source.chartOrPath(),
                    source.targetRevision().text(),
                    release,
                    inputs.hex().substring(0, DIGITS));
        }
        for (Path file : Files.isDirectory(folder) ? cluster.repository().files(folder, "") : List.<Path>of()) {
            String name = folder.normalize().relativize(file.normalize()).toString();
            // What helm dependency update leaves behind is often not committed.
            if (!name.matches("charts/[^/]*\\.tgz|Chart\\.lock|(.*/)?swell\\.(lock|yaml)")) {
                addFile(inputs, name, file);
            }
        }
        String name = new RepositoryRoot(lockFolder)
                .root()
                .relativize(new RepositoryRoot(folder).root())
                .toString();
        return new LockKey(
                "", name.isEmpty() ? "." : name, "", release, inputs.hex().substring(0, DIGITS));
    }

    private List<Path> valueFiles(PlacedSource placed) {
        Node helm = placed.source().helm();
        if (!helm.get("valueFiles").truthy()) {
            return List.of();
        }
        RepositoryRoot repository = cluster.repository();
        ValueFiles files = new CheckoutValueFiles(
                repository,
                repository.root(),
                placed.folder(),
                helm,
                ref -> placed.application().sources().stream()
                                .anyMatch(source -> source.ref().equals(ref)
                                        && isOwn(source.repoUrl().text()))
                        ? new CheckoutValueFiles.Located(repository.root(), true)
                        : null);
        return helm.get("valueFiles").texts().stream()
                .flatMap(entry -> Objects.requireNonNullElse(files.resolve(entry), List.<Path>of()).stream())
                .toList();
    }

    /** A checkout with Windows' line ends gives the same digest. */
    private static void addFile(Sha256 digest, String name, Path file) {
        try {
            byte[] bytes = Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[0];
            digest.add(name).add(new String(bytes, StandardCharsets.ISO_8859_1).replace("\r\n", "\n"));
        } catch (IOException e) {
            throw BadInput.unreadable(file.toString(), e);
        }
    }
}
