package dev.swell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompletionTest {
    @Test
    void bashCompletesCommandsAndTheirFlags(@TempDir Path folder) throws IOException {
        Path script = Specs.file(
                folder.resolve("completion"), Specs.run("completion", "bash").out());
        assertThat(complete(script, "gen")).isEqualTo("generate");
        assertThat(complete(script, "check --kub")).isEqualTo("--kubernetes");
        assertThat(complete(script, "check --format sa")).isEqualTo("sarif");
    }

    private static String complete(Path script, String line) throws IOException {
        String program =
                "source \"$1\"; COMP_LINE=\"swell $2\"; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
                        + " _complete_swell; echo \"${COMPREPLY[@]}\"";
        Process bash = new ProcessBuilder("bash", "-c", program, "bash", script.toString(), line).start();
        return new String(bash.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
    }

    @Test
    void theVersionNamesTheCommitAndTheCatalogsDate() {
        assertThat(Specs.run("--version").out())
                .matches("swell \\S+\ncommit \\S+\ncatalog \\d{4}-\\d\\d-\\d\\d, edition 2\n");
    }
}
