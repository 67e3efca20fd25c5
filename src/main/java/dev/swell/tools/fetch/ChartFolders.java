package dev.swell.tools.fetch;

import dev.swell.io.files.RepositoryRoot;
import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.version.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The charts in the folders that {@code --charts} names, found by the name and version in their Chart.yaml. */
final class ChartFolders {
    private record Stored(String name, String version, Supplier<ChartFiles> files) {}

    private final List<Stored> charts = new ArrayList<>();

    ChartFolders(List<Path> folders) {
        for (Path folder : folders) {
            if (!Files.isDirectory(folder)) {
                throw new BadInput(Position.of(folder.toString()), "--charts must be a folder");
            }
            add(folder, new HashSet<>());
        }
    }

    private void add(Path path, Set<Path> seen) {
        RepositoryRoot real = new RepositoryRoot(path);
        if (!seen.add(real.root())) {
            return;
        }
        if (Files.isRegularFile(path.resolve(ChartFiles.METADATA))) {
            List<Node> documents = Yaml.read(path.resolve(ChartFiles.METADATA), Limits.MANIFESTS);
            documents.stream().limit(1).forEach(metadata -> add(metadata, () -> ChartFiles.read(path, real)));
        } else if (Files.isDirectory(path)) {
            RepositoryRoot.list(path).forEach(entry -> add(entry, seen));
        } else if (path.toString().endsWith(".tgz") || path.toString().endsWith(".tar.gz")) {
            try {
                ChartFiles chart = ChartFiles.unpack(Files.readAllBytes(path), path.toString());
                add(chart.yaml(ChartFiles.METADATA), () -> chart);
            } catch (IOException e) {
                throw BadInput.unreadable(path.toString(), e);
            } catch (Unavailable broken) {
                throw new BadInput(List.of(broken.problem()));
            }
        }
    }

    private void add(Node metadata, Supplier<ChartFiles> files) {
        charts.add(
                new Stored(metadata.get("name").text(), metadata.get("version").text(), files));
    }

    /** The highest version that the reference admits. */
    Optional<ChartFiles> find(ChartReference wanted) {
        return charts.stream()
                .filter(chart -> chart.name().equals(wanted.shortName()) && wanted.admits(chart.version()))
                .max(Comparator.comparing(
                        chart -> Version.tryParse(chart.version()),
                        Comparator.nullsFirst(Comparator.<Version>naturalOrder())))
                .map(chart -> chart.files().get());
    }
}
