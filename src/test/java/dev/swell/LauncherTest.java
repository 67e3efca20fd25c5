package dev.swell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.testing.Output;
import dev.swell.testing.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When {@code ./swell} builds and what it runs. Java and Maven are scripts here; .ci/try-installs uses the real ones. */
class LauncherTest {
    private static final String JAVA =
            """
            if [ "$1" = -version ]; then echo 'openjdk version "%s" 2025-04-15' >&2; exit; fi
            cat "$CHECKOUT/target/quarkus-app/libraries"
            """;
    private static final String MAVEN =
            """
            echo "build${GIT_INDEX_FILE:-}" >>builds
            mkdir -p target/quarkus-app
            touch target/quarkus-app/quarkus-run.jar
            %s
            echo jvm >target/quarkus-app/libraries
            """;

    @TempDir
    Path folder;

    private Path checkout;

    @BeforeEach
    void aCheckout() throws IOException {
        checkout = folder.resolve("a checkout");
        Text.write(checkout.resolve("pom.xml"), "");
        Text.write(checkout.resolve("src/main/Source.java"), "");
        Files.copy(Path.of("swell"), checkout.resolve("swell"));
        script("bin/java", JAVA.formatted("17.0.15"));
        script("bin/mvn", MAVEN.formatted(""));
        install("cat dirname find head mkdir mv rm sed sleep touch");
    }

    @Test
    void buildsOnceAndWithoutTheGitVariablesOfAHook() {
        assertThat(List.of(run().orThrow(), run().orThrow())).containsOnly("jvm\n");
        assertThat(builds()).containsExactly("build");
    }

    @Test
    void prefersTheNativeBinaryUntilTheSourceIsNewer() throws IOException {
        Path binary = script("a checkout/target/swell-runner", "echo native");
        assertThat(run().orThrow()).isEqualTo("native\n");
        Files.setLastModifiedTime(binary, FileTime.fromMillis(0));
        assertThat(run().orThrow()).isEqualTo("jvm\n");
    }

    @Test
    void buildsAgainWhatWasEditedDuringABuild() {
        script("bin/mvn", MAVEN.formatted("sleep 0.1; touch src/main/Source.java"));
        run().orThrow();
        run().orThrow();
        assertThat(builds()).hasSize(2);
    }

    @Test
    void doesNotRunWhatAFailedBuildLeft() {
        script("bin/mvn", MAVEN.formatted("exit 1"));
        assertRefused("the build failed");
        script("bin/mvn", MAVEN.formatted(""));
        assertThat(run().orThrow()).isEqualTo("jvm\n");
    }

    @Test
    void showsMavensLogOnlyAfterAFailureAndWithoutTerminalCodes() {
        script("bin/mvn", MAVEN.formatted("printf 'no compiler\\033[0m'; exit 1"));
        assertThat(run().err()).endsWith("no compiler\nswell: the build failed\n");
        script("bin/mvn", MAVEN.formatted("printf '\\033[0m'; printf '\\033[0m' >&2"));
        assertThat(run().err()).isEqualTo("swell: building; later runs start at once\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"flock perl", "perl"})
    void aSecondRunWaitsForTheBuildOfTheFirst(String locks) throws InterruptedException {
        install(locks);
        script("bin/mvn", MAVEN.formatted("sleep 0.5"));
        CompletableFuture<Output> first = CompletableFuture.supplyAsync(this::run);
        while (!first.isDone() && !Files.exists(checkout.resolve("target/quarkus-app/quarkus-run.jar"))) {
            Thread.sleep(10);
        }
        assertThat(List.of(run().orThrow(), first.join().orThrow())).containsOnly("jvm\n");
        assertThat(builds()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.8.0_452", "11.0.27"})
    void namesAJavaThatIsTooOld(String version) {
        script("bin/java", JAVA.formatted(version));
        assertRefused(version);
    }

    @ParameterizedTest
    @ValueSource(strings = {"java", "mvn"})
    void namesAMissingTool(String tool) throws IOException {
        Files.delete(folder.resolve("bin/" + tool));
        assertRefused("'" + tool + "' was not found");
    }

    private void assertRefused(String cause) {
        Output output = run();
        assertThat(output.exit()).isEqualTo(2);
        assertThat(output.out()).isEmpty();
        assertThat(output.err()).contains(cause);
    }

    private Stream<String> builds() {
        return Text.read(checkout.resolve("builds")).lines();
    }

    /** Puts those of these programs that this machine has on the launcher's PATH. */
    private void install(String programs) {
        for (String program : programs.split(" ")) {
            Output found = Output.of(new ProcessBuilder("sh", "-c", "command -v " + program));
            if (found.exit() == 0) {
                script("bin/" + program, "exec '" + found.out().strip() + "' \"$@\"");
            }
        }
    }

    private Path script(String name, String body) {
        Path file = Text.write(folder.resolve(name), "#!/bin/sh\n" + body);
        assertThat(file.toFile().setExecutable(true)).isTrue();
        return file;
    }

    private Output run() {
        ProcessBuilder builder = new ProcessBuilder("/bin/sh", checkout + "/swell", "check");
        builder.environment().clear();
        builder.environment().put("PATH", folder + "/bin");
        builder.environment().put("CHECKOUT", checkout.toString());
        builder.environment().put("GIT_INDEX_FILE", "index");
        return Output.of(builder);
    }
}
