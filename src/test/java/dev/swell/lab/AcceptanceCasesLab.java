package dev.swell.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The files of cases that $SWELL_CASES lists, each run by the program {@code run} beside it against {@code ./swell}. */
@EnabledIfEnvironmentVariable(named = "SWELL_CASES", matches = ".+")
class AcceptanceCasesLab {
    static Stream<Path> files() {
        return Stream.of(System.getenv("SWELL_CASES").split(":")).map(Path::of);
    }

    @ParameterizedTest
    @MethodSource("files")
    void everyCasePasses(Path cases, @TempDir Path folder) throws IOException {
        Files.createSymbolicLink(folder.resolve("swell"), ResidentSwell.command());
        String python = System.getenv().getOrDefault("SWELL_PYTHON", "python3");

        String report = Output.of(
                        new ProcessBuilder(python, cases.resolveSibling("run").toString(), cases.toString())
                                .directory(folder.toFile()))
                .orThrow();

        Files.delete(folder.resolve("swell"));

        System.out.print(cases.getFileName() + ": " + report);
        assertThat(report).containsPattern("cases: [1-9]\\d* passed, 0 failed");
    }
}
