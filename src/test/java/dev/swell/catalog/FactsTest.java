package dev.swell.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.io.input.Limits;
import dev.swell.io.input.Problems;
import dev.swell.io.yaml.FieldReader;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the table of cases on what the built-in facts make {@code check} and {@code diff} say. */
class FactsTest {
    private static final Path CASES = Path.of("src/test/resources/facts/cases.yaml");

    @TestFactory
    Stream<DynamicTest> theFactsAreJudged(@TempDir Path scratch) {
        return Yaml.read(CASES, Limits.SPEC).get(0).entries().entrySet().stream()
                .map(named -> DynamicTest.dynamicTest(
                        named.getKey(),
                        () -> run(named.getKey(), named.getValue(), Files.createTempDirectory(scratch, ""))));
    }

    private static void run(String name, Node node, Path folder) throws IOException {
        Problems problems = new Problems();
        FieldReader row = new FieldReader(
                node, name, problems, "kubernetes", "old", "has", "uses", "errors", "warns", "quiet", "says");
        problems.throwIfAny();
        Path spec = write(folder.resolve("new"), row, "has");
        Ran ran = row.has("old")
                ? Ran.swell("diff", write(folder.resolve("old"), row, "old"), spec, "--format", "json")
                : Ran.swell("check", spec, "--format", "json");
        String context = name + "\n" + ran.out() + ran.err();
        assertThat(ran.code()).as(context).isEqualTo(row.has("errors") ? 1 : 0);
        assertThat(ran.rules("error")).as(context).containsExactlyInAnyOrderElementsOf(row.texts("errors"));
        assertThat(ran.rules("warning"))
                .as(context)
                .containsAll(row.texts("warns"))
                .noneMatch(row.texts("quiet")::contains);
        row.texts("says").forEach(words -> assertThat(ran.out()).as(name).contains(words));
    }

    private static Path write(Path folder, FieldReader row, String key) throws IOException {
        Mapping components = row.mapping(key);
        if (row.has("uses")) {
            Api api = Api.fromId(row.text("uses"));
            Mapping object = Mapping.of(
                    "apiVersion", api.apiVersion(), "kind", api.kind(), "metadata", Mapping.of("name", "probe"));
            Files.writeString(
                    Files.createDirectories(folder.resolve("mine")).resolve("probe.yaml"), Yaml.write(object));
            components = components.with(List.of("mine", "path"), "mine");
        }
        return Ran.spec(folder, Mapping.of("kubernetes", row.text("kubernetes", "1.35"), "components", components));
    }
}
