package dev.swell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.main.Launch;
import io.quarkus.test.junit.main.LaunchResult;
import io.quarkus.test.junit.main.QuarkusMainIntegrationTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The command line as Quarkus packages it. */
@QuarkusMainIntegrationTest
class PackagedCommandIT {
    @Test
    @Launch({"generate", "examples/aws-management"})
    void rendersTheGoldenFile(LaunchResult result) throws IOException {
        assertThat(result.getOutput())
                .isEqualToIgnoringNewLines(Files.readString(Path.of("src/test/golden/aws-management.yaml")));
    }

    @Test
    @Launch(
            value = {"webhook", "--mode", "audit"},
            exitCode = 2)
    void badUsageEndsWithItsCause(LaunchResult result) {
        assertThat(result.getErrorOutput()).contains("--mode must be one of enforce, warn");
    }
}
