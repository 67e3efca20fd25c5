package dev.swell.source.manifests;

import dev.swell.io.files.Glob;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads a folder as Argo CD would. Only a path or link that leaves the boundary is an error. */
public record StaticRenderer(RepositoryRoot boundary) {
    /** @param source the Application's source that names the folder; may be absent */
    public RenderedSource read(Path folder, Node source) {
        boundary.check(folder);
        ManifestReader documents = new ManifestReader();
        if (!Files.isDirectory(folder)) {
            documents.skip(Position.of(folder.toString()), "is not a folder");
            return new RenderedSource(RenderedSource.SourceType.PLAIN, List.of(), List.of(), documents.skipped());
        }
        return switch (kind(folder, source)) {
            case KUSTOMIZE -> new KustomizationReader(boundary, documents).read(folder, source.get("kustomize"));
            case CHART -> new LocalChartReader(boundary, documents).read(folder);
            case PLAIN -> plain(folder, source.get("directory"), documents);
        };
    }

    public static boolean isKustomization(Path file) {
        return KustomizationReader.NAMES.contains(String.valueOf(file.getFileName()));
    }

    /** A source's options name its tool; without any, the files do. */
    public static RenderedSource.SourceType kind(Path folder, Node source) {
        boolean chart = Files.exists(folder.resolve("Chart.yaml"));
        if (source.get("directory").entries().values().stream().anyMatch(Node::truthy)) {
            return RenderedSource.SourceType.PLAIN;
        } else if (KustomizationReader.file(folder) != null
                && !(chart && source.get("helm").truthy())) {
            return RenderedSource.SourceType.KUSTOMIZE;
        }
        return chart ? RenderedSource.SourceType.CHART : RenderedSource.SourceType.PLAIN;
    }

    /** Whether a source would read this file as plain manifests, if it were there. */
    public static boolean takes(Path folder, Node source, Path file) {
        Node options = source.get("directory");
        if (!file.startsWith(folder) || kind(folder, source) != RenderedSource.SourceType.PLAIN) {
            return false;
        }
        String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
        return (!name.contains("/") || options.get("recurse").truthy())
                && Glob.crossing(options.get("include").textOr("*")).matches(name)
                && !Glob.crossing(options.get("exclude").text()).matches(name);
    }

    private RenderedSource plain(Path folder, Node options, ManifestReader documents) {
        Glob include = Glob.crossing(options.get("include").textOr("*"));
        Glob exclude = Glob.crossing(options.get("exclude").text());
        List<Mapping> objects = new ArrayList<>();
        for (Path file : files(folder, options.get("recurse").truthy())) {
            String name = folder.normalize().relativize(file).toString().replace(File.separatorChar, '/');
            if (!include.matches(name) || exclude.matches(name)) {
                continue;
            }
            if (name.endsWith(".jsonnet")) {
                documents.skip(Position.of(file.toString()), "is an unrendered template (Jsonnet)");
            } else if (name.endsWith(".yaml") || name.endsWith(".yml") || name.endsWith(".json")) {
                String text = documents.text(boundary.check(file));
                if (text != null && !text.contains("+argocd:skip-file-rendering")) {
                    objects.addAll(documents.objects(text, file.toString()));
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
