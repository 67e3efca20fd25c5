package dev.swell.tools.render;

import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.files.Sha256;
import dev.swell.io.files.TextFile;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import dev.swell.io.yaml.Yaml;
import dev.swell.source.manifests.RemoteBase;
import dev.swell.source.manifests.StaticRenderer;
import dev.swell.tools.fetch.ChartFiles;
import dev.swell.tools.fetch.ChartReference;
import dev.swell.tools.fetch.Fetcher;
import dev.swell.tools.fetch.Unavailable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A copy of just the files that a kustomization needs, with what is remote fetched into it. Kustomize runs on the copy,
 * where it finds nothing from outside the repository, and has nothing left to fetch.
 */
final class KustomizeStage {
    private static final List<String> FOLDER_FIELDS = List.of("resources", "bases", "components");
    private static final List<String> PLUGIN_FIELDS = List.of("generators", "transformers", "validators");
    /** The fields of a kustomization, and of the settings of its built-in plugins, that name files. */
    private static final Set<String> FILE_FIELDS = Set.of(
            "path",
            "paths",
            "files",
            "envs",
            "env",
            "crds",
            "configurations",
            "patchesStrategicMerge",
            "valuesFile",
            "additionalValuesFiles",
            "targetFilePath");

    private static final Set<String> FREE_TEXT = Set.of(
            "valuesInline",
            "fields",
            "fieldSpecs",
            "pairs",
            "labels",
            "annotations",
            "commonLabels",
            "commonAnnotations",
            "metadata",
            "options",
            "generatorOptions");
    private static final int MOST_FOLDERS = 2_000;

    private final Fetcher fetcher;
    private final SortedMap<String, byte[]> files = new TreeMap<>();
    private final Map<Path, String> repositories = new HashMap<>();
    private final Set<String> staged = new HashSet<>();
    private final List<ChartFiles> charts = new ArrayList<>();
    private boolean pluginFolder;

    KustomizeStage(Fetcher fetcher) {
        this.fetcher = fetcher;
    }

    SortedMap<String, byte[]> files() {
        return files;
    }

    /** The charts that {@code helmCharts} inflate. */
    List<ChartFiles> charts() {
        if (pluginFolder && !charts.isEmpty()) {
            throw RenderStopped.inDoubt(
                    Position.NONE,
                    "it takes a generator's settings from a folder beside helmCharts, so Swell cannot tell how Helm would be run");
        }
        return charts;
    }

    /**
     * Copies a kustomization and all that it names.
     *
     * @param edit what an Application adds to it
     * @return its folder in the copy
     */
    String add(SourceFolder folder, UnaryOperator<Mapping> edit, Position from) {
        String place = place(folder.repository(), folder.path());
        Path file = RepositoryRoot.list(folder.path()).stream()
                .filter(StaticRenderer::isKustomization)
                .findFirst()
                .orElse(null);
        if (file == null) {
            throw RenderStopped.failing(
                    from, "there is no kustomization in '" + folder.repository().relative(folder.path()) + "'");
        } else if (!staged.add(place)) {
            return place;
        } else if (staged.size() > MOST_FOLDERS) {
            throw new Unavailable(from, "the kustomization is over the limit of " + MOST_FOLDERS + " folders");
        }
        Mapping written = documents(bytes(folder.repository().check(file)), file.toString()).stream()
                .findFirst()
                .orElse(Node.ABSENT)
                .asMapping();
        if (written.get("helmChartInflationGenerator").truthy()) {
            throw RenderStopped.inDoubt(
                    written.keyPosition("helmChartInflationGenerator"),
                    "helmChartInflationGenerator can pass Helm any flag, so Swell does not run it; use helmCharts");
        }
        Mapping copy = edit.apply(written).mapped((key, value) -> {
            if (FOLDER_FIELDS.contains(key) || PLUGIN_FIELDS.contains(key)) {
                return value instanceof Sequence list
                        ? list.mapped(item -> resource(folder, item, PLUGIN_FIELDS.contains(key)))
                        : value;
            }
            return key.equals("helmGlobals") ? Node.ABSENT : withFiles(folder, key, value);
        });
        if (copy.get("helmCharts") instanceof Sequence list) {
            copy = copy.with(
                    "helmCharts", list.mapped(chart -> chart(folder, chart, written.at("helmGlobals", "chartHome"))));
        }
        files.put(place + "/" + file.getFileName(), copy.equals(written) ? bytes(file) : utf8(Yaml.write(copy)));
        return place;
    }

    private String place(RepositoryRoot repository, Path path) {
        String top = repositories.computeIfAbsent(
                repository.root(), root -> repositories.isEmpty() ? KustomizeJob.OWN : "remote-" + repositories.size());
        return Path.of(top, repository.relative(path)).normalize().toString();
    }

    private Node resource(SourceFolder folder, Node entry, boolean plugin) {
        String name = entry.text();
        Position at = entry.position();
        if (plugin && name.contains("\n")) {
            return Scalar.of(settings(folder, documents(utf8(name), at.file()), at));
        }
        RemoteBase base = RemoteBase.parse(name);
        boolean download = name.matches("(?i)https?://[^?]*\\.(ya?ml|json)(\\?.*)?")
                || (base == null && name.matches("(?i)https?://.*"))
                || name.contains("/releases/download/");
        SourceFolder target = null;
        if (base != null && !download) {
            RepositoryRoot repository = fetcher.repository(base.url(), base.revision(), at);
            target = new SourceFolder(repository.resolve(repository.root(), base.path(), at), repository);
        } else if (!download) {
            target = new SourceFolder(local(folder, name, at), folder.repository());
        }
        if (target != null && Files.isDirectory(target.path())) {
            pluginFolder |= plugin;
            String there = add(target, UnaryOperator.identity(), at);
            String relative = Path.of(place(folder.repository(), folder.path()))
                    .relativize(Path.of(there))
                    .toString();
            return Path.of(name).normalize().toString().equals(relative) ? entry : Scalar.of(relative);
        } else if (base != null && !download) {
            throw RenderStopped.failing(at, "there is no folder '" + base.path() + "' in " + base.url());
        } else if (plugin) {
            byte[] written = target == null ? fetcher.file(name, at) : bytes(target.path());
            return Scalar.of(beside(
                    folder,
                    "settings.yaml",
                    utf8(settings(
                            folder,
                            documents(
                                    written,
                                    target == null ? name : target.path().toString()),
                            at))));
        }
        return file(folder, entry, name);
    }

    /** The settings of generators or transformers, of which only Kustomize's own are run. */
    private String settings(SourceFolder folder, List<Node> documents, Position at) {
        for (Node document : documents) {
            String kind = document.get("kind").text();
            if (!document.get("apiVersion").text().equals("builtin") || kind.startsWith("Helm")) {
                throw RenderStopped.inDoubt(at, "it needs the plugin " + kind + ", and Swell runs none");
            }
        }
        return Yaml.writeAll(documents.stream()
                .map(document -> withFiles(folder, "", document))
                .toList());
    }

    private Node withFiles(SourceFolder folder, String key, Node node) {
        if (FREE_TEXT.contains(key)) {
            return node;
        } else if (node instanceof Mapping mapping) {
            return mapping.mapped((inner, value) -> withFiles(folder, inner, value));
        } else if (node instanceof Sequence list) {
            return list.mapped(item -> withFiles(folder, key, item));
        } else if (!FILE_FIELDS.contains(key)
                || node.text().isEmpty()
                || node.text().contains("\n")
                || node.text().startsWith("{")) {
            return node;
        }
        return file(
                folder,
                node,
                key.equals("files") ? node.text().substring(node.text().indexOf('=') + 1) : node.text());
    }

    /** Kustomize loads only files beneath the kustomization, so any other is copied there. */
    private Node file(SourceFolder folder, Node entry, String name) {
        Position at = entry.position();
        byte[] bytes;
        if (name.matches("(?i)https?://.*")) {
            bytes = fetcher.file(name, at);
        } else {
            Path path = local(folder, name, at);
            bytes = bytes(path);
            if (!Path.of(name).normalize().startsWith("..")) {
                files.put(
                        place(folder.repository(), folder.path()) + "/"
                                + Path.of(name).normalize(),
                        bytes);
                return entry;
            }
        }
        String copy = beside(
                folder,
                name.replaceFirst("\\?.*", "").replaceFirst(".*/", "").replaceAll("[^\\w.-]|^\\.*$", "_"),
                bytes);
        return Scalar.of(entry.text().substring(0, entry.text().length() - name.length()) + copy);
    }

    private String beside(SourceFolder folder, String name, byte[] bytes) {
        String copy = ".swell/" + Sha256.hex(bytes).substring(0, 16) + "/" + name;
        files.put(place(folder.repository(), folder.path()) + "/" + copy, bytes);
        return copy;
    }

    private static Path local(SourceFolder folder, String name, Position at) {
        Path path = folder.repository().resolve(folder.path(), name, at);
        if (name.isEmpty() || name.startsWith("/") || !Files.exists(path)) {
            throw RenderStopped.failing(at, "'" + name + "' is not in the repository");
        }
        return path;
    }

    /** Puts a chart where Kustomize looks before it would pull one. */
    private Node chart(SourceFolder folder, Node entry, Node chartHome) {
        Position at = entry.get("version").position().or(entry.position());
        String name = entry.get("name").text();
        String version = entry.get("version").text();
        boolean plain = Stream.concat(
                        Stream.of("name", "releaseName", "namespace", "nameTemplate", "version", "kubeVersion")
                                .map(key -> entry.get(key).text()),
                        entry.get("apiVersions").texts().stream())
                .noneMatch(text -> text.startsWith("-"));
        if (!plain || !name.matches("\\w[\\w.-]*(/\\w[\\w.-]*)*") || version.contains("/")) {
            throw RenderStopped.inDoubt(
                    at, "Helm could take a field of the chart '" + name + "' for a flag or a path, so it is not run");
        }
        String repository = entry.get("repo").text();
        String inner = (repository.isEmpty() || version.isEmpty() ? "" : name + "-" + version + "/") + name;
        Path vendored = folder.repository().resolve(folder.path(), chartHome.textOr("charts") + "/" + inner, at);
        if (repository.isEmpty() && !Files.isDirectory(vendored)) {
            throw RenderStopped.failing(
                    at, "the chart '" + name + "' has no repo, and is not in " + chartHome.textOr("charts"));
        }
        ChartFiles chart = Files.isDirectory(vendored)
                ? ChartFiles.read(vendored, folder.repository())
                : fetcher.chart(ChartReference.of(repository, name, version), at);
        charts.add(chart);
        chart.withoutExternalSchemas()
                .files()
                .forEach((file, bytes) ->
                        files.put(place(folder.repository(), folder.path()) + "/charts/" + inner + "/" + file, bytes));
        return entry;
    }

    private static List<Node> documents(byte[] bytes, String file) {
        try {
            return Yaml.read(
                    TextFile.read(new ByteArrayInputStream(bytes), file, Limits.MANIFESTS), file, Limits.MANIFESTS);
        } catch (IOException e) {
            throw BadInput.unreadable(file, e);
        }
    }

    private static byte[] bytes(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(Limits.MANIFESTS.bytes() + 1);
            if (bytes.length > Limits.MANIFESTS.bytes()) {
                throw new Unavailable(
                        Position.of(file.toString()),
                        "is over the size limit of " + (Limits.MANIFESTS.bytes() >> 20) + " MiB");
            }
            return bytes;
        } catch (IOException e) {
            throw BadInput.unreadable(file.toString(), e);
        }
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
