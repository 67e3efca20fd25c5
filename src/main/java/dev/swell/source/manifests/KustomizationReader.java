package dev.swell.source.manifests;

import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds a kustomization far enough to know what its objects are, where they go, and in which wave. */
final class KustomizationReader {
    static final List<String> NAMES = List.of("kustomization.yaml", "kustomization.yml", "Kustomization");

    private static final Pattern REMOTE = Pattern.compile(".*://.*|git@.*|[\\w-]+(\\.[\\w-]+)+[/:].*");
    private static final Set<String> KEEP_THEIR_NAMES = Set.of("Namespace", "CustomResourceDefinition", "APIService");
    private static final int MOST_BUILDS = 20_000;

    private final RepositoryRoot repository;
    private final ManifestReader manifests;
    private final List<ChartDependency> charts = new ArrayList<>();
    private final List<Path> named = new ArrayList<>();
    private final Set<String> open = new HashSet<>();
    private final Map<List<Object>, List<Node>> former = new HashMap<>();
    private boolean exact = true;
    private int builds;

    KustomizationReader(RepositoryRoot repository, ManifestReader manifests) {
        this.repository = repository;
        this.manifests = manifests;
    }

    static @Nullable Path file(Path folder) {
        return NAMES.stream()
                .map(folder::resolve)
                .filter(Files::exists)
                .findFirst()
                .orElse(null);
    }

    /** @param options an Application's {@code source.kustomize}, whose fields mean what a kustomization's do */
    RenderedSource read(Path folder, Node options) {
        List<Mapping> objects = build(folder, List.of(), 0, options.position(), options);
        return new RenderedSource(
                        RenderedSource.SourceType.KUSTOMIZE,
                        objects.stream()
                                .map(KustomizationReader::withTextAnnotations)
                                .toList(),
                        charts,
                        manifests.skipped(),
                        exact)
                .naming(named);
    }

    /** Kustomize writes every annotation as a string, so a wave written as a number works there. */
    private static Mapping withTextAnnotations(Mapping object) {
        Mapping annotations = object.at("metadata", "annotations").asMapping();
        Mapping texts = annotations.mapped(
                (key, value) -> value instanceof Scalar scalar && scalar.isSet() && scalar.kind() != Scalar.Kind.STRING
                        ? new Scalar(scalar.text(), Scalar.Kind.STRING, scalar.position())
                        : value);
        return texts.equals(annotations) ? object : object.with(List.of("metadata", "annotations"), texts);
    }

    /** @param given what a Kustomize component works on; {@code firstChart} is where its charts begin */
    private List<Mapping> build(Path folder, List<Mapping> given, int firstChart, Position from, Node options) {
        Path file = file(folder);
        if (file == null) {
            manifests.skipPath(SkipReason.MISSING, folder.toString(), from, "'" + folder + "' has no kustomization");
            return given;
        } else if (++builds > MOST_BUILDS || open.size() > 100 || !open.add(repository.relative(folder))) {
            manifests.skipPath(
                    SkipReason.MISSING,
                    folder.toString(),
                    from,
                    "'" + folder + "' includes itself, or is included too often");
            return given;
        }
        Node kustomization =
                edited(Node.of(manifests.mapping(repository.check(file))).asMapping(), options);
        List<Mapping> objects = new ArrayList<>(given);
        for (Node resource : items(kustomization, "resources", "bases")) {
            Path path = local(folder, resource);
            if (path != null && Files.isDirectory(path)) {
                objects.addAll(build(path, List.of(), charts.size(), resource.position(), Node.ABSENT));
            } else if (path != null) {
                objects.addAll(manifests.resources(path));
            }
        }
        for (Node secret : kustomization.get("secretGenerator").items()) {
            Mapping metadata = Mapping.of("name", secret.get("name"), "namespace", secret.get("namespace"));
            objects.add(Mapping.of("apiVersion", "v1", "kind", "Secret", "metadata", metadata));
        }
        kustomization.get("helmCharts").items().forEach(chart -> charts.add(chart(folder, chart)));
        List<Mapping> result = transform(folder, kustomization, objects, firstChart);
        open.remove(repository.relative(folder));
        return result;
    }

    /** Argo CD writes an Application's options into the folder's own kustomization, and adds no overlay. */
    private static Mapping edited(Mapping kustomization, Node options) {
        Mapping edited = kustomization;
        for (String key : List.of("namePrefix", "nameSuffix", "namespace", "commonAnnotations")) {
            edited = options.get(key).truthy() ? edited.mergePatch(Mapping.of(key, options.get(key))) : edited;
        }
        Mapping labels = Mapping.of(
                "pairs", options.get("commonLabels"),
                "includeSelectors", !options.get("labelWithoutSelector").truthy(),
                "includeTemplates", options.get("labelIncludeTemplates"));
        Mapping added = options.asMapping().with("labels", labels.get("pairs").truthy() ? List.of(labels) : null);
        for (String key : List.of("labels", "components", "patches", "images")) {
            if (added.get(key).truthy()) {
                edited = edited.with(
                        key,
                        Stream.concat(edited.get(key).items().stream(), added.get(key).items().stream())
                                .toList());
            }
        }
        return edited;
    }

    private List<Mapping> patched(Path folder, List<Node> patches, List<Mapping> given, StringBuilder added) {
        List<Mapping> objects = given;
        for (Node entry : patches) {
            for (Node body : inlineOrFile(folder, entry)) {
                objects = new KustomizePatch(body, entry.get("target")).apply(objects, this::former);
                added.append(body);
            }
        }
        return objects;
    }

    /** In Kustomize's order, in which {@code patchesJson6902} follows names, labels and annotations. */
    private List<Mapping> transform(Path folder, Node kustomization, List<Mapping> given, int firstChart) {
        List<Mapping> objects = given;
        for (Node component : kustomization.get("components").items()) {
            Path path = local(folder, component);
            objects = path == null ? objects : build(path, objects, firstChart, component.position(), Node.ABSENT);
        }
        StringBuilder added =
                new StringBuilder(kustomization.get("commonAnnotations").toString());
        objects = patched(folder, items(kustomization, "patchesStrategicMerge", "patches"), objects, added).stream()
                .map(object -> KustomizeWorkloads.transformed(renamed(object, kustomization), kustomization))
                .toList();
        objects = patched(folder, items(kustomization, "patchesJson6902"), objects, added);
        List<String> options = Stream.of("ServerSideApply=true", "Replace=true")
                .filter(option -> added.indexOf(option) >= 0)
                .toList();
        if (!options.isEmpty()) {
            charts.subList(firstChart, charts.size()).replaceAll(chart -> chart.withSyncOptions(options));
        }
        for (Node entry : items(kustomization, "generators", "transformers", "vars", "replacements")) {
            manifests.skip(
                    SkipReason.NOT_RUN,
                    entry.position(),
                    "is a Kustomize generator, transformer or replacement, and was not run");
        }
        exact &= items(kustomization, "transformers", "vars").isEmpty()
                && kustomization.get("replacements").items().stream().noneMatch(r -> mayChangeApplications(folder, r));
        return objects;
    }

    private boolean mayChangeApplications(Path folder, Node entry) {
        return (entry.get("path").isSet() ? inlineOrFile(folder, entry) : List.of(entry))
                .stream()
                        .flatMap(node -> node instanceof Sequence ? node.items().stream() : Stream.of(node))
                        .flatMap(replacement -> replacement.get("targets").items().stream())
                        .anyMatch(target -> target.at("select", "kind")
                                .textOr("Application")
                                .startsWith("Application"));
    }

    private List<Node> former(Mapping object) {
        return former.isEmpty() ? List.of() : former.getOrDefault(identity(object), List.of());
    }

    /** A base that is included twice gives two objects from one place in a file. */
    private static List<Object> identity(Mapping object) {
        return List.of(
                object.position(),
                object.at("metadata", "name").text(),
                object.at("metadata", "namespace").text());
    }

    private Mapping renamed(Mapping object, Node kustomization) {
        Mapping metadata = object.get("metadata").asMapping();
        Node name = metadata.get("name");
        String kind = object.get("kind").text();
        String full = KEEP_THEIR_NAMES.contains(kind)
                ? name.text()
                : kustomization.get("namePrefix").text()
                        + name.text()
                        + kustomization.get("nameSuffix").text();
        full = kind.equals("Namespace") ? kustomization.get("namespace").textOr(full) : full;
        Mapping changes = Mapping.builder()
                .putUnlessEmpty("namespace", kustomization.get("namespace"))
                .putUnlessEmpty("annotations", kustomization.get("commonAnnotations"))
                .putUnlessEmpty("labels", labels(kustomization))
                .put("name", full.equals(name.text()) ? null : new Scalar(full, Scalar.Kind.STRING, name.position()))
                .build();
        Mapping renamed = changes.truthy() ? object.with("metadata", metadata.mergePatch(changes)) : object;
        if (!identity(renamed).equals(identity(object))) {
            former.put(
                    identity(renamed),
                    Stream.concat(former(object).stream(), Stream.of(metadata)).toList());
        }
        return renamed;
    }

    private static Mapping labels(Node kustomization) {
        return kustomization.get("labels").items().stream()
                .map(labels -> labels.get("pairs").asMapping())
                .reduce(kustomization.get("commonLabels").asMapping(), Mapping::mergePatch);
    }

    private List<Node> inlineOrFile(Path folder, Node entry) {
        Node text = entry instanceof Scalar && entry.text().contains("\n") ? entry : entry.get("patch");
        if (text.isSet()) {
            // Blank lines put each line of a block of text where it is in its file.
            Position at = text.position();
            return Objects.requireNonNullElse(
                    manifests.parse("\n".repeat(at.line()) + text.text(), at.file()), List.of());
        }
        Path file = local(folder, entry instanceof Scalar ? entry : entry.get("path"));
        return Objects.requireNonNullElse(file == null ? null : manifests.read(file), List.of());
    }

    private ChartDependency chart(Path folder, Node chart) {
        Mapping inline = chart.get("valuesInline").asMapping();
        Mapping base = chart.get("valuesFile").isSet() ? values(folder, chart.get("valuesFile")) : Mapping.EMPTY;
        String merge = chart.get("valuesMerge").textOr("override");
        boolean known = base != null;
        Mapping values;
        if (merge.equals("merge")) {
            values = base == null ? Mapping.EMPTY : inline.mergeKeepingNulls(base);
        } else {
            values = base == null || (merge.equals("replace") && inline.truthy())
                    ? inline
                    : base.mergeKeepingNulls(inline);
        }
        for (Node name : chart.get("additionalValuesFiles").items()) {
            Mapping more = values(folder, name);
            known &= more != null;
            values = more == null ? Mapping.EMPTY : values.mergeKeepingNulls(more);
        }
        return new ChartDependency(
                chart.get("repo").text(),
                chart.get("name").text(),
                chart.get("version"),
                "",
                values,
                known,
                ChartDependency.Switch.ON,
                !chart.get("includeCRDs").truthy(),
                List.of());
    }

    private @Nullable Mapping values(Path folder, Node name) {
        Path file = local(folder, name);
        return file == null ? null : manifests.values(file);
    }

    private @Nullable Path local(Path folder, Node name) {
        Path path;
        try {
            path = repository.resolve(folder, name.text(), name.position());
        } catch (BadInput outside) {
            manifests.skipPath(
                    SkipReason.OUTSIDE_REPOSITORY,
                    name.text(),
                    name.position(),
                    outside.problems().get(0).message());
            throw outside;
        }
        if (!name.text().isEmpty() && Files.exists(path)) {
            named.add(path);
            return path;
        }
        boolean remote = REMOTE.matcher(name.text()).matches();
        manifests.skipPath(
                remote ? SkipReason.REMOTE : SkipReason.MISSING,
                name.text(),
                name.position(),
                "'" + name.text() + (remote ? "' is not in this repository" : "' is missing"));
        return null;
    }

    private static List<Node> items(Node kustomization, String... keys) {
        return Stream.of(keys)
                .flatMap(key -> kustomization.get(key).items().stream())
                .toList();
    }
}
