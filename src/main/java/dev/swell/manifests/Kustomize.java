package dev.swell.manifests;

import dev.swell.yaml.Boundary;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
import dev.swell.yaml.Position;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a kustomization to its resources and charts. */
final class Kustomize {
    private static final Pattern REMOTE = Pattern.compile(".*://.*|git@.*|[\\w-]+(\\.[\\w-]+)+/.*");

    private final Boundary boundary;
    private final Documents documents;
    private final List<Chart> charts = new ArrayList<>();
    private final Set<String> open = new HashSet<>();

    Kustomize(Boundary boundary, Documents documents) {
        this.boundary = boundary;
        this.documents = documents;
    }

    static @Nullable Path file(Path folder) {
        return Stream.of("kustomization.yaml", "kustomization.yml", "Kustomization")
                .map(folder::resolve)
                .filter(Files::exists)
                .findFirst()
                .orElse(null);
    }

    Folder read(Path folder, Node options) {
        List<Mapping> objects = build(folder, options.position());
        return new Folder(Folder.Kind.KUSTOMIZE, objects, charts, documents.skipped());
    }

    private List<Mapping> build(Path folder, Position from) {
        Path file = file(folder);
        if (file == null || !open.add(boundary.relative(folder))) {
            documents.skip(from, "'" + folder + (file == null ? "' has no kustomization" : "' includes itself"));
            return List.of();
        }
        Node kustomization = Node.of(documents.mapping(boundary.check(file)));
        List<Mapping> objects = new ArrayList<>();
        for (String key : List.of("resources", "bases", "components")) {
            for (Node resource : kustomization.get(key).items()) {
                Path path = local(folder, resource);
                if (path != null) {
                    objects.addAll(
                            Files.isDirectory(path) ? build(path, resource.position()) : documents.objects(path));
                }
            }
        }
        kustomization.get("helmCharts").items().forEach(chart -> charts.add(chart(folder, chart)));
        open.remove(boundary.relative(folder));
        return objects;
    }

    private Chart chart(Path folder, Node chart) {
        List<Node> files = new ArrayList<>(chart.get("additionalValuesFiles").items());
        if (chart.get("valuesFile").isSet()) {
            files.add(0, chart.get("valuesFile"));
        }
        Mapping values = Mapping.EMPTY;
        boolean known = true;
        for (Node name : files) {
            Path file = local(folder, name);
            Mapping read = file == null ? null : documents.mapping(file);
            known &= read != null;
            values = values.overlaid(Node.of(read).asMapping());
        }
        values = values.overlaid(chart.get("valuesInline").asMapping());
        return new Chart(chart.get("repo").text(), chart.get("name").text(), chart.get("version"), "", values, known);
    }

    private @Nullable Path local(Path folder, Node name) {
        Path path = boundary.resolve(folder, name.text(), name.position());
        if (!name.text().isEmpty() && Files.exists(path)) {
            return path;
        }
        boolean remote = REMOTE.matcher(name.text()).matches();
        documents.skip(name.position(), "'" + name.text() + (remote ? "' is not in this repository" : "' is missing"));
        return null;
    }
}
