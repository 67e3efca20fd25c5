package dev.swell.change.importer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.swell.lab.ResidentSwell;
import dev.swell.testing.Output;
import dev.swell.testing.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Imports each real repository in $SWELL_CORPUS, and compares the spec's Applications with the repository's. Both sides
 * are read by Jackson, so that Swell's reader is not its own judge.
 */
@EnabledIfEnvironmentVariable(named = "SWELL_CORPUS", matches = ".+")
class CorpusLab {
    static List<Path> repositories() throws IOException {
        try (Stream<Path> entries = Files.list(Path.of(Objects.requireNonNull(System.getenv("SWELL_CORPUS"))))) {
            return entries.filter(Files::isDirectory).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("repositories")
    void importRoundTrips(Path original, @TempDir Path temp) throws IOException {
        Path copy = temp.resolve("repo");
        Output.of(new ProcessBuilder("cp", "-r", "--no-preserve=mode", original.toString(), copy.toString()))
                .orThrow();
        Text.write(copy.resolve("swell.yaml"), swell("import", copy));

        Map<String, Map<String, Object>> rendered = byName(applications(swell("generate", copy)));

        assertThat(rendered).isNotEmpty().isEqualTo(byName(childrenOfTheRoot(original).stream()));
    }

    /** The root is the Application that reaches the most others, through its folder and theirs. */
    private static List<JsonNode> childrenOfTheRoot(Path repository) throws IOException {
        Map<Path, List<JsonNode>> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(repository)) {
            all.filter(file -> file.toString().matches(".*\\.ya?ml"))
                    .filter(file -> Text.read(file).contains("kind: Application"))
                    .forEach(file -> files.put(
                            repository.relativize(file),
                            applications(Text.read(file)).toList()));
        }
        return files.values().stream()
                .flatMap(List::stream)
                .max(Comparator.comparingLong(root -> descendants(root, files)))
                .map(root -> children(root, files))
                .orElseThrow();
    }

    private static long descendants(JsonNode parent, Map<Path, List<JsonNode>> files) {
        return children(parent, files).stream()
                .mapToLong(child -> 1 + descendants(child, files))
                .sum();
    }

    private static List<JsonNode> children(JsonNode parent, Map<Path, List<JsonNode>> files) {
        JsonNode source = parent.at("/spec/source");
        if (!source.has("path")) {
            return List.of();
        }
        Path folder = Path.of(source.get("path").asText()).normalize();
        boolean recurse = source.at("/directory/recurse").asBoolean();
        return files.entrySet().stream()
                .filter(file -> recurse
                        ? file.getKey().startsWith(folder)
                        : folder.equals(file.getKey().getParent()))
                .flatMap(file -> file.getValue().stream())
                .filter(child -> !child.equals(parent))
                .toList();
    }

    private static Stream<JsonNode> applications(String yaml) {
        return Text.documents(yaml).stream()
                .filter(object -> object.path("kind").asText().equals("Application"));
    }

    private static String swell(String command, Path folder) {
        return Output.of(new ProcessBuilder(ResidentSwell.command().toString(), command, folder.toString()))
                .orThrow();
    }

    private static Map<String, Map<String, Object>> byName(Stream<JsonNode> applications) {
        return applications.collect(
                Collectors.toMap(application -> application.at("/metadata/name").asText(), CorpusLab::kept));
    }

    private static Map<String, Object> kept(JsonNode application) {
        JsonNode spec = application.path("spec");
        JsonNode helm = spec.at("/source/helm");
        JsonNode policy = spec.path("syncPolicy");
        Map<String, Object> kept = new TreeMap<>();
        Stream.of("/metadata/finalizers", "/spec/project", "/spec/destination", "/spec/syncPolicy/retry")
                .forEach(field -> kept.put(field, application.at(field)));
        Stream.of("repoURL", "chart", "path", "targetRevision")
                .forEach(
                        field -> kept.put(field, spec.path("source").path(field).asText()));
        Stream.of("/source/directory/recurse", "/syncPolicy/automated/prune", "/syncPolicy/automated/selfHeal")
                .forEach(field -> kept.put(field, spec.at(field).asBoolean()));
        kept.put(
                "wave",
                application
                        .at("/metadata/annotations/argocd.argoproj.io~1sync-wave")
                        .asInt());
        kept.put(
                "release",
                helm.path("releaseName").asText(application.at("/metadata/name").asText()));
        kept.put(
                "values",
                helm.has("valuesObject")
                        ? List.of(helm.get("valuesObject"))
                        : Text.documents(helm.path("values").asText()));
        kept.put("parameters", helm.path("parameters"));
        kept.put("automated", policy.hasNonNull("automated"));
        kept.put(
                "options",
                policy.path("syncOptions").valueStream().map(JsonNode::asText).collect(Collectors.toSet()));
        kept.put("ignored", spec.path("ignoreDifferences").size());
        return kept;
    }
}
