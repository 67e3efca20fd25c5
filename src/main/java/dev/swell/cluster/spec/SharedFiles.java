package dev.swell.cluster.spec;

import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.files.TextFile;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Memo;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The layers and values files of a fleet, each read once however many clusters name it. */
public final class SharedFiles {
    private static final Limits VALUES = Limits.SPEC.in(Limits.Dialect.KUBERNETES);

    private final Map<Path, String> edits;
    private final Map<Reference, Path> resolved = new ConcurrentHashMap<>();
    private final Map<Path, Layer> layers = new ConcurrentHashMap<>();
    private final Map<Path, Mapping> values = new ConcurrentHashMap<>();
    private final Map<List<Path>, Mapping> stacks = new ConcurrentHashMap<>();

    private final Memo<Path, Path> realPaths = new Memo<>(path -> new RepositoryRoot(path).root());
    private final Memo<String, Path> paths = new Memo<>(Path::of);

    private record Reference(RepositoryRoot repository, Path folder, String path) {}

    /** @param edits texts that stand in for those of these files, by their real paths */
    public SharedFiles(Map<Path, String> edits) {
        this.edits = edits;
    }

    /** Whether a position is in a layer or a values file that has been read. */
    public boolean hold(Position at) {
        Path file = paths.get(at.file());
        return layers.containsKey(file) || values.containsKey(file);
    }

    /** The text of a spec or a layer. */
    public String text(Path file) {
        String edited = edits.isEmpty() ? null : edits.get(new RepositoryRoot(file).root());
        return edited != null ? edited : TextFile.read(file, Limits.SPEC);
    }

    Path real(Path folder) {
        return realPaths.get(folder);
    }

    Path resolve(RepositoryRoot repository, Path folder, String path, Position at) {
        return resolved.computeIfAbsent(
                new Reference(repository, folder, path), key -> repository.resolve(folder, path, at));
    }

    /** Null if there is no such file. */
    @Nullable
    Layer layer(Path file) {
        return layers.computeIfAbsent(
                file,
                key -> Files.isRegularFile(file)
                        ? Layer.read(file, new RepositoryRoot(file).root(), text(file))
                        : null);
    }

    Mapping merged(List<Layer> stack) {
        return stacks.computeIfAbsent(
                stack.stream().map(Layer::file).toList(),
                key -> stack.stream().map(Layer::spec).reduce(SpecMerge::specs).orElse(Mapping.EMPTY));
    }

    /** As Helm reads a values file: each document lies over those before it. Null if there is no such file. */
    @Nullable
    Mapping values(Path file) {
        return values.computeIfAbsent(
                file, key -> Files.exists(file) && !Files.isDirectory(file) ? readValues(file) : null);
    }

    private static Mapping readValues(Path file) {
        Mapping all = Mapping.EMPTY;
        for (Node document : Yaml.read(file, VALUES)) {
            if (document.isSet() && !(document instanceof Mapping)) {
                throw new BadInput(document.position(), "Helm values must be a mapping, not " + document.describe());
            }
            all = all.mergeKeepingNulls(document.asMapping());
        }
        return all;
    }
}
