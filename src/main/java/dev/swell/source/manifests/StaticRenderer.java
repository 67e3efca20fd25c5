package dev.swell.source.manifests;

import dev.swell.argocd.ApplicationSource;
import dev.swell.io.files.Glob;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problem;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads a folder of the checkout as Argo CD would, as far as that can be done without running Helm or Kustomize. */
public final class StaticRenderer implements SourceRenderer {
    public static final StaticRenderer INSTANCE = new StaticRenderer();

    private StaticRenderer() {}

    @Override
    public RenderedSource render(RenderRequest request) {
        Path folder = request.folder();
        if (folder == null) {
            return RenderedSource.NOT_FETCHED;
        }
        ManifestReader manifests = new ManifestReader();
        try {
            return read(request.repository().check(folder), request.source(), request.repository(), manifests);
        } catch (BadInput refused) {
            Problem problem = refused.problems().get(0);
            return nothing(manifests.skipped().stream()
                    .filter(skipped -> skipped.reason() == SkipReason.OUTSIDE_REPOSITORY)
                    .findFirst()
                    .orElse(SkippedInput.file(SkipReason.INACCESSIBLE, problem.position(), problem.message())));
        }
    }

    /** No template is run, so neither the Application nor its values can change the objects. */
    @Override
    public Object cacheKey(RenderRequest request) {
        ApplicationSource source = request.source();
        Path folder = request.folder();
        return folder == null
                ? List.of()
                : List.of(
                        folder,
                        source.directory(),
                        source.kustomize(),
                        source.skipsCrds(),
                        source.helm().truthy());
    }

    private static RenderedSource read(
            Path folder, ApplicationSource source, RepositoryRoot repository, ManifestReader manifests) {
        if (!Files.isDirectory(folder)) {
            return nothing(SkippedInput.file(SkipReason.UNREADABLE, Position.of(folder.toString()), "is not a folder"));
        }
        return switch (kind(folder, source)) {
            case KUSTOMIZE -> new KustomizationReader(repository, manifests).read(folder, source.kustomize());
            case CHART -> new LocalChartReader(repository, manifests).read(folder, source.skipsCrds());
            default -> plain(folder, source.directory(), repository, manifests);
        };
    }

    private static RenderedSource nothing(SkippedInput why) {
        return new RenderedSource(RenderedSource.SourceType.PLAIN, List.of(), List.of(), List.of(why));
    }

    public static boolean isKustomization(Path file) {
        return KustomizationReader.NAMES.contains(String.valueOf(file.getFileName()));
    }

    /** A source's options name its tool; without any, the files do. */
    public static RenderedSource.SourceType kind(Path folder, ApplicationSource source) {
        boolean chart = Files.exists(folder.resolve("Chart.yaml"));
        if (source.directory().entries().values().stream().anyMatch(Node::truthy)) {
            return RenderedSource.SourceType.PLAIN;
        } else if (KustomizationReader.file(folder) != null
                && !(chart && source.helm().truthy())) {
            return RenderedSource.SourceType.KUSTOMIZE;
        }
        return chart ? RenderedSource.SourceType.CHART : RenderedSource.SourceType.PLAIN;
    }

    /** Whether a source would read this file as plain manifests, if it were there. */
    public static boolean takes(Path folder, ApplicationSource source, Path file) {
        Node options = source.directory();
        if (!file.startsWith(folder) || kind(folder, source) != RenderedSource.SourceType.PLAIN) {
            return false;
        }
        String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
        return (!name.contains("/") || options.get("recurse").truthy())
                && Glob.crossing(options.get("include").textOr("*")).matches(name)
                && !Glob.crossing(options.get("exclude").text()).matches(name);
    }

    private static RenderedSource plain(Path folder, Node options, RepositoryRoot boundary, ManifestReader documents) {
        Glob include = Glob.crossing(options.get("include").textOr("*"));
        Glob exclude = Glob.crossing(options.get("exclude").text());
        List<Mapping> objects = new ArrayList<>();
        for (Path file : files(folder, options.get("recurse").truthy())) {
            String name = folder.normalize().relativize(file).toString().replace(File.separatorChar, '/');
            if (!include.matches(name) || exclude.matches(name)) {
                continue;
            }
            if (name.endsWith(".jsonnet")) {
                documents.skip(
                        SkipReason.TEMPLATE, Position.of(file.toString()), "is an unrendered template (Jsonnet)");
            } else if (name.endsWith(".yaml") || name.endsWith(".yml") || name.endsWith(".json")) {
                String text = documents.text(boundary.check(file));
                if (text != null && !text.contains("+argocd:skip-file-rendering")) {
                    objects.addAll(documents.objectsIfManifests(text, file.toString()));
                }
            }
        }
        return new RenderedSource(RenderedSource.SourceType.PLAIN, objects, List.of(), documents.skipped());
    }

    private static List<Path> files(Path folder, boolean recurse) {
        List<Path> files = new ArrayList<>();
        for (Path entry : RepositoryRoot.list(folder)) {
            if (!Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                files.add(entry);
            } else if (recurse) {
                files.addAll(files(entry, true));
            }
        }
        return files;
    }
}
