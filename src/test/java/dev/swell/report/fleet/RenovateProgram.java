package dev.swell.report.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Output;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The programs of the Renovate in {@code SWELL_RENOVATE}. A warning fails the test. */
record RenovateProgram(Path folder, Path scratch) {
    void run(String program, String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getenv("SWELL_RENOVATE"), program).toString());
        builder.command().addAll(List.of(arguments));
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment()
                .putAll(Map.of(
                        "HOME", scratch.toString(),
                        "RENOVATE_BASE_DIR", scratch.toString(),
                        "RENOVATE_HOST_RULES", "[{\"matchHost\": \"127.0.0.1\", \"insecureRegistry\": true}]",
                        "RENOVATE_FETCH_CHANGE_LOGS", "off",
                        "RENOVATE_X_IGNORE_RE2", "true"));
        Output output = Output.of(builder.directory(folder.toFile()));
        assertThat(output.exit()).as(output.out() + output.err()).isZero();
        assertThat(output.out()).doesNotContain("WARN", "ERROR");
    }
}
