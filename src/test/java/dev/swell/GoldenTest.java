package dev.swell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.cluster.plan.PlannedComponent;
import dev.swell.cluster.render.PayloadObjects;
import dev.swell.testing.Golden;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What edition 1 renders never changes. */
class GoldenTest {
    static Stream<String> examples() throws IOException {
        try (Stream<Path> folders = Files.list(Path.of("examples"))) {
            return folders
                    .filter(folder -> Files.exists(folder.resolve("swell.yaml")))
                    .map(folder -> folder.getFileName().toString())
                    .sorted()
                    .toList()
                    .stream();
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExampleAndItsPayloadsRenderAsRecorded(String example) throws IOException {
        Path folder = Path.of("examples", example);
        Golden.compare(example + ".yaml", generate("generate", folder));
        StringBuilder payloads = new StringBuilder();
        for (PlannedComponent part : Specs.plan(folder.resolve("swell.yaml")).parts()) {
            if (PayloadObjects.hasPayload(part)) {
                payloads.append(generate("generate", folder, "--component", part.name()));
            }
        }
        Golden.compare(example + ".payloads.yaml", payloads.toString());
    }

    @Test
    void theExamplesPassAsOneFleet() throws IOException {
        assertThat(generate("check", "examples")).containsPattern("(?m)^0 errors");
    }

    /** In this JVM, or by the binary that SWELL_NATIVE names, which must give the same bytes. */
    private static String generate(Object... args) throws IOException {
        String binary = System.getenv("SWELL_NATIVE");
        if (binary == null) {
            Specs.Result result = Specs.run(args);
            assertThat(result.code()).as(result.err()).isZero();
            return result.out();
        }
        Process process = new ProcessBuilder(
                        Stream.concat(Stream.of(binary), Arrays.stream(args).map(String::valueOf))
                                .toList())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.onExit().join().exitValue()).isZero();
        return out;
    }
}
