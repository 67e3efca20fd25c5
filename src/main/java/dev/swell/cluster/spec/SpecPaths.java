package dev.swell.cluster.spec;

import dev.swell.argocd.ApplicationSource;
import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.FieldReader;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the files and folders that one cluster's spec and its layers name. */
final class SpecPaths {
    private static final int MOST_LAYERS = 100;
    private static final Pattern LEADING_SLASHES = Pattern.compile("^/+");

    private final Path specFolder;
    private final String ownFile;
    private final Supplier<RepositoryRoot> boundary;
    private final SharedFiles files;
    private @Nullable RepositoryRoot repository;
    private @Nullable Path top;

    SpecPaths(Path file, Supplier<RepositoryRoot> boundary, SharedFiles files) {
        this.specFolder = folderOf(file);
        this.ownFile = file.toString();
        this.boundary = boundary;
        this.files = files;
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.getParent(), Path.of(""));
    }

    private RepositoryRoot repository() {
        if (repository == null) {
            repository = boundary.get();
        }
        return repository;
    }

    /** The top of the repository, spelled as the spec's path is, so that findings name all files alike. */
    private Path top() {
        if (top == null) {
            Path root = repository().root();
            Path spelled = specFolder
                    .resolve(repository().real(specFolder).relativize(root))
                    .normalize();
            top = files.real(spelled).equals(root) ? spelled : root;
        }
        return top;
    }

    /** A path counts from the file that writes it, or with a leading slash from the top of the repository. */
    private Path resolve(String path, Position at) {
        return path.startsWith("/")
                ? files.resolve(
                        repository(), top(), LEADING_SLASHES.matcher(path).replaceFirst(""), at)
                : files.resolve(repository(), folderOf(Path.of(at.file())), path, at);
    }

    private BadInput missing(String what, String path, Position at) {
        String hint = !path.startsWith("/")
                ? ""
                : ", counting from the top of the repository"
                        + (Files.exists(repository().root().resolve(".git"))
                                ? ""
                                : " at " + repository().root());
        return new BadInput(at, "there is no " + what + " '" + path + "'" + hint);
    }

    /** Each after those that it extends, and each once, so that a shared base does not undo what lies between. */
    List<Layer> layers(List<Scalar> names) {
        Map<Path, Layer> found = new LinkedHashMap<>();
        collect(names, new ArrayList<>(), found);
        return List.copyOf(found.values());
    }

    private void collect(List<Scalar> names, List<Layer> within, Map<Path, Layer> found) {
        for (Scalar name : names) {
            Layer layer = files.layer(resolve(name.text(), name.position()));
            if (layer == null) {
                throw missing("layer", name.text(), name.position());
            }
            int again = within.stream().map(Layer::identity).toList().indexOf(layer.identity());
            if (again >= 0) {
                throw new BadInput(
                        name.position(),
                        "layers extend each other in a loop: "
                                + within.stream()
                                        .skip(again)
                                        .map(outer -> outer.file() + " -> ")
                                        .collect(Collectors.joining())
                                + layer.file());
            } else if (!found.containsKey(layer.identity())) {
                if (within.size() + found.size() >= MOST_LAYERS) {
                    throw new BadInput(name.position(), "this is over the limit of 100 layers for one cluster");
                }
                within.add(layer);
                collect(layer.bases(), within, found);
                within.remove(within.size() - 1);
                found.put(layer.identity(), layer);
            }
        }
    }

    /** The spec with each folder counted from the cluster's own, and each values file read into {@code values}. */
    Mapping settled(Mapping spec, LayerVariables variables) {
        Problems problems = new Problems();
        Mapping settled = withCatalogs(spec, problems);
        if (spec.get("components") instanceof Mapping components) {
            settled =
                    settled.with("components", components.mapped((name, entry) -> source(entry, variables, problems)));
        }
        problems.throwIfAny();
        return settled;
    }

    Mapping withCatalogs(Mapping spec, Problems problems) {
        return spec.get("catalogs") instanceof Sequence catalogs
                ? spec.with("catalogs", catalogs.mapped(name -> fromSpec(name, true, problems)))
                : spec;
    }

    /** A component, or one of its further sources. */
    private Node source(Node written, LayerVariables variables, Problems problems) {
        if (!(written instanceof Mapping)) {
            return written;
        }
        Mapping source = written.asMapping();
        if (source.get("path").isSet()
                && !new ApplicationSource(source).repoUrl().isSet()) {
            source = source.with(
                    "path", fromSpec(source.get("path"), !source.get("revision").isSet(), problems));
        }
        if (source.get("sources") instanceof Sequence more) {
            source = source.with("sources", more.mapped(item -> source(item, variables, problems)));
        }
        Node own = source.get("values");
        if (!source.get("valueFiles").isSet() || (own.isSet() && !(own instanceof Mapping))) {
            return source;
        }
        Mapping values = Mapping.EMPTY;
        FieldReader fields = new FieldReader(
                source.mapped((key, value) -> key.equals("valueFiles") ? value : Node.ABSENT),
                "the component",
                problems,
                "valueFiles");
        for (Node entry : fields.list("valueFiles")) {
            values = values.mergeKeepingNulls(
                    Objects.requireNonNullElse(problems.attempt(() -> valuesFile(entry, variables)), Mapping.EMPTY));
        }
        return source.toBuilder()
                .put(
                        "values",
                        values.mergeKeepingNulls(own.asMapping()),
                        source.keyPosition(own.isSet() ? "values" : "valueFiles"))
                .build();
    }

    private Mapping valuesFile(Node entry, LayerVariables variables) {
        Node written = entry;
        boolean optional = false;
        if (entry instanceof Mapping) {
            Problems problems = new Problems();
            FieldReader fields = new FieldReader(entry, "an entry of valueFiles", problems, "path", "optional");
            fields.required("path");
            optional = fields.flag("optional");
            problems.throwIfAny();
            written = entry.get("path");
        } else if (entry.text().isEmpty()) {
            throw new BadInput(
                    entry.position(), "an entry of valueFiles is a path or {path, optional}, not " + entry.describe());
        }
        String path = variables.inPath(written);
        if (path.contains("://")) {
            throw new BadInput(written.position(), "a values file is read from this repository, so it cannot be a URL");
        }
        Path file = resolve(path, written.position());
        Mapping values = files.values(file);
        if (values == null && Files.isDirectory(file)) {
            throw new BadInput(written.position(), "'" + path + "' is a folder; name each values file in it");
        } else if (values == null && !optional) {
            throw missing("values file", path, written.position());
        }
        return values == null ? Mapping.EMPTY : values;
    }

    private Node fromSpec(Node path, boolean mustExist, Problems problems) {
        Position at = path.position();
        if (path.text().isEmpty() || (at.file().equals(ownFile) && !path.text().startsWith("/"))) {
            return path;
        }
        return Objects.requireNonNullElse(
                problems.attempt(() -> {
                    Path folder = resolve(path.text(), at);
                    if (mustExist && !Files.exists(folder)) {
                        throw missing("folder", path.text(), at);
                    }
                    String relative = specFolder
                            .toAbsolutePath()
                            .normalize()
                            .relativize(folder.toAbsolutePath().normalize())
                            .toString()
                            .replace(File.separatorChar, '/');
                    return new Scalar(relative.isEmpty() ? "." : relative, Scalar.Kind.STRING, at);
                }),
                path);
    }
}
