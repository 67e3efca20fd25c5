package dev.swell.change.importer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Repo;
import dev.swell.Specs;
import dev.swell.argocd.HelmValues;
import dev.swell.argocd.SyncWave;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.lab.Lab;
import dev.swell.repository.FoundApplication;
import dev.swell.testing.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Imports each real repository in $SWELL_CORPUS, and compares what the spec renders without the importer's help. */
class CorpusLab {
    static List<Path> repositories() throws IOException {
        Path corpus = Path.of(Objects.requireNonNull(System.getenv("SWELL_CORPUS"), "set SWELL_CORPUS"));
        try (Stream<Path> entries = Files.list(corpus)) {
            return entries.filter(Files::isDirectory).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("repositories")
    void importRoundTrips(Path original, @TempDir Path temp) {
        Repo repo = new Repo(temp.resolve("repo"));
        Output.of(new ProcessBuilder(
                        "cp",
                        "-r",
                        "--no-preserve=mode",
                        original.toString(),
                        repo.root().toString()))
                .orThrow();
        List<FoundApplication> all = repo.read().installations().get(0).applications();

        repo.file("swell.yaml", swell("import", repo.root()));
        Map<String, Node> rendered = new Specs.Result(0, swell("generate", repo.root()), "")
                .objects().stream()
                        .collect(Collectors.toMap(
                                object -> object.at("metadata", "name").text(), object -> object));

        List<FoundApplication> children = all.stream()
                .filter(placed -> placed.parent().equals(all.get(0).entry().id().text()))
                .toList();
        assertThat(children).isNotEmpty();
        assertThat(rendered.keySet())
                .containsExactlyInAnyOrderElementsOf(
                        children.stream().map(child -> child.entry().name()).toList());
        for (FoundApplication child : children) {
            assertThat(kept(rendered.get(child.entry().name()))).isEqualTo(kept(child.object()));
        }
    }

    private static String swell(String command, Path folder) {
        return Output.of(new ProcessBuilder(Lab.SWELL.toString(), command, folder.toString()))
                .orThrow();
    }

    private static Mapping kept(Node application) {
        Node spec = application.get("spec");
        Node source = spec.get("source");
        Node policy = spec.get("syncPolicy");
        String name = application.at("metadata", "name").text();
        return Mapping.of(
                "wave", SyncWave.inSpec(application),
                "finalizers", application.at("metadata", "finalizers"),
                "project", spec.get("project"),
                "destination", spec.get("destination"),
                "source",
                        Stream.of("repoURL", "chart", "path", "targetRevision")
                                .map(key -> source.get(key).text())
                                .toList(),
                "recurse", source.at("directory", "recurse").truthy(),
                "release", source.at("helm", "releaseName").textOr(name),
                "values", HelmValues.of(source.get("helm"), file -> null).values(),
                "automated", policy.get("automated").isSet(),
                "prune", policy.at("automated", "prune").truthy(),
                "selfHeal", policy.at("automated", "selfHeal").truthy(),
                "retry", policy.get("retry"),
                "options", new TreeSet<>(policy.get("syncOptions").texts()),
                "ignored", spec.get("ignoreDifferences").items().size());
    }
}
