package dev.swell.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swell.Specs;
import dev.swell.testing.Output;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProcessRunnerTest {
    @TempDir
    Path dir;

    /** With a script in the place of helm. */
    private ProcessRunner runner(String script, Duration limit) {
        Path text = Specs.file(dir.resolve("script"), "#!/bin/sh\n" + script + "\n");
        Output.of(new ProcessBuilder(
                        "install", text.toString(), dir.resolve("helm").toString()))
                .orThrow();
        return new ProcessRunner(Map.of("PATH", dir + ":/usr/bin:/bin", "TOKEN", "hunter"), limit);
    }

    @Test
    void argumentsStayTextAndAnIsolatedProgramSeesNoCredential() {
        ProcessRunner runner = runner("printf '%s|' \"$@\" \"$TOKEN\"", ProcessRunner.DEFAULT_TIME_LIMIT);

        assertThat(runner.run(Program.HELM, dir, List.of("a b", "$(echo c)")).out())
                .isEqualTo("a b|$(echo c)|hunter|");
        assertThat(runner.isolated(dir).run(Program.HELM, dir, List.of("a")).out())
                .isEqualTo("a||");
    }

    @Test
    void aProgramIsStoppedAtEitherLimit() {
        assertThat(runner("exec sleep 600", Duration.ofSeconds(1)).run(Program.HELM, dir, List.of()))
                .isEqualTo(new ProcessRunner.Finished(false, "", "helm was stopped at the time limit of 1 s", true));
        assertThat(runner("exec yes", ProcessRunner.DEFAULT_TIME_LIMIT).run(Program.HELM, dir, List.of()))
                .isEqualTo(
                        new ProcessRunner.Finished(false, "", "helm was stopped at the output limit of 64 MiB", true));
    }

    @Test
    void aMissingProgramSaysWhatToInstall() {
        ProcessRunner runner = new ProcessRunner(Map.of("PATH", dir.toString()), ProcessRunner.DEFAULT_TIME_LIMIT);

        assertThatThrownBy(() -> runner.run(Program.HELM, dir, List.of()))
                .hasMessageContaining("install it: https://helm.sh");
    }
}
