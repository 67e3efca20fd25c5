package dev.swell.cli;

import static dev.swell.Specs.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.Specs.Result;
import dev.swell.catalog.Catalog;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine.Help.Ansi;

/** The command line as a whole. */
class UsageTest {
    @TempDir
    Path dir;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            chek                            | unknown command 'chek'; did you mean 'check'?
            check --stric                   | unknown option '--stric'; did you mean '--strict'?
            check --format markdown         | --format must be one of text, json, sarif, github, not 'markdown'
            diff a --format sarif           | --format must be one of text, json, markdown, not 'sarif'
            check --kubernetes soon         | is not a Kubernetes version
            diff                            | missing required parameter: 'OLD'
            generate a b                    | unexpected argument 'b'
            generate --out a --component b  | takes no --component
            generate --repo-path a          | --repo-path says where --out goes
            init --repo-path ../a           | is not a folder counted from the root
            init --input region             | NAME=VALUE
            help chek                       | error: unknown command 'chek'; did you mean 'check'?
            version                         | did you mean '--version'?
            validate                        | did you mean 'check'?
            check --output json             | did you mean '--format'?
            generate --output a             | did you mean '--out'?
            check -o yaml                   | --format must be one of text, json, sarif, github, not 'yaml'
            check --kubernetes              | error: --kubernetes needs a value: VERSION
            check --kubernetes --strict     | error: --kubernetes needs a value: VERSION
            check -o sarif -o text           | error: --format can be given only once
            init --input a                  | error: --input takes NAME=VALUE, not 'a'
            status --timeout soon           | error: --timeout: 'soon' is not a duration
            catalog refresh a --timeout 1w  | error: --timeout: '1w' is not a duration
            catalog refresh a --timeout 0s  | error: --timeout must be at least 1s
            webhook --port x                | error: --port: 'x' is not a whole number
            completion fish                 | error: SHELL must be one of bash, zsh, not 'fish'
            plugin                          | error: a command is missing; expected one of: generate
            """)
    void aWrongCommandLineGetsOneLineAndAPointer(String line, String message) {
        Result result = run((Object[]) line.split(" "));
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err().lines()).hasSize(2).first().asString().contains(message);
        assertThat(result.err()).endsWith("--help'\n");
    }

    @Test
    void helpIsAskedForInThreeWays() {
        assertThat(run().code()).isZero();
        assertThat(run().out())
                .contains("generate", "check", "diff")
                .isEqualTo(run("--help").out());
        assertThat(run("help", "diff").out())
                .contains("OLD")
                .isEqualTo(run("diff", "--help").out());
    }

    @Test
    void aNameThatIsMerelyTheLeastFarIsNotSuggested() {
        assertThat(run("frobnicate").err()).startsWith("error: unknown command 'frobnicate'\n");
    }

    @Test
    void everyCommandOfAUsersHasExamplesThatParse() {
        for (String command : SwellCommand.commands().getSubcommands().keySet()) {
            List<String> examples = run("help", command)
                    .out()
                    .lines()
                    .dropWhile(line -> !line.equals("Examples:"))
                    .skip(1)
                    .toList();
            assertThat(examples.isEmpty())
                    .as(command)
                    .isEqualTo(List.of("plugin", "help").contains(command));
            for (String example : examples) {
                String[] words = example.replaceFirst(".*?swell ", "")
                        .replaceFirst("\\).*| > .*", "")
                        .split(" ");
                assertThat(SwellCommand.commands(words)
                                .parseArgs(words)
                                .subcommand()
                                .commandSpec()
                                .name())
                        .isEqualTo(command);
            }
        }
    }

    @Test
    void aReaderThatHasLeftIsNotComplainedOfButAFullDiskIs() {
        for (String cause : List.of("Broken pipe", "No space left on device")) {
            BrokenPipeStream out = new BrokenPipeStream(new OutputStream() {
                @Override
                public void write(int b) throws IOException {
                    throw new IOException(cause);
                }
            });
            StringWriter err = new StringWriter();
            assertThat(SwellCommand.run(
                            new PrintWriter(out, false, StandardCharsets.UTF_8),
                            new PrintWriter(err),
                            Ansi.OFF,
                            out::unwanted,
                            "schema"))
                    .isEqualTo(2);
            assertThat(err).hasToString(cause.equals("Broken pipe") ? "" : "error: the output could not be written\n");
        }
    }

    @Test
    void theManualNamesEveryFlag() throws IOException {
        String manual = Files.readString(Path.of("docs/cli.md"));
        for (String command : List.of("init", "generate", "check", "diff", "schema")) {
            List<String> flags = List.of(run("help", command).out().split("[^-\\w]+"));
            assertThat(flags.stream().filter(flag -> flag.matches("--[a-z-]+")))
                    .isNotEmpty()
                    .allSatisfy(flag -> assertThat(manual).as(command).contains(flag));
        }
    }

    @Test
    void commandsLoadNoServerAndNoClient() throws IOException {
        for (String line : List.of("init c", "generate c --out o", "check c", "diff c c", "schema", "--help")) {
            Result result = process(Map.of(), "-Xlog:class+load:file=loaded.log:none:filecount=0", line);
            assertThat(result.code()).as(result.err()).isZero();
            List<String> loaded = Files.readAllLines(dir.resolve("loaded.log"));
            assertThat(loaded).anyMatch(name -> name.startsWith("dev.swell.cli.SwellCommand "));
            assertThat(loaded.stream()
                            .filter(name -> name.matches(
                                    "(io\\.(vertx|netty|fabric8|quarkus\\.arc)|jakarta\\.(enterprise|inject))\\..*")))
                    .as(line)
                    .isEmpty();
        }
    }

    @Test
    void colourFollowsTheEnvironment() throws IOException {
        Specs.write(dir, "components: {}");
        assertThat(process(Map.of(), "", "check").out())
                .isEqualTo("no findings in 1 cluster, by the catalog of "
                        + Catalog.builtIn().asOf().orElseThrow() + "\n");
        assertThat(process(Map.of("CLICOLOR_FORCE", "1"), "", "check").out()).startsWith("\033[32m");
        assertThat(process(Map.of("CLICOLOR_FORCE", "1", "NO_COLOR", "1"), "", "check")
                        .out())
                .isEqualTo("no findings in 1 cluster, by the catalog of "
                        + Catalog.builtIn().asOf().orElseThrow() + "\n");
    }

    @Test
    void aRefusingPluginSaysOnlyItsErrors() throws IOException {
        Specs.write(dir, Specs.AWS + "components: {cert-issuers: {wave: 1}}");
        Result result = process(Map.of("CLICOLOR_FORCE", "1"), "", "plugin generate");
        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("error[order]", "fix: ").doesNotContain("warning", "\033");
    }

    @Test
    void aRevisionNeedsGit() throws IOException {
        new ExampleRepository(dir).init().cluster("acme", "components: {}");
        Result result = process(Map.of("PATH", dir.toString()), "", "diff HEAD");
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err())
                .startsWith("error: git is needed and is not on the PATH")
                .hasLineCount(1);
    }

    private Result process(Map<String, String> environment, String option, String line) throws IOException {
        List<String> words = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-XX:TieredStopAtLevel=1"));
        words.addAll(option.isEmpty() ? List.of() : List.of(option));
        words.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        words.addAll(List.of(line.split(" ")));
        File out = dir.resolve("out.log").toFile();
        File err = dir.resolve("err.log").toFile();
        ProcessBuilder builder = new ProcessBuilder(words)
                .directory(dir.toFile())
                .redirectOutput(out)
                .redirectError(err);
        builder.environment().clear();
        builder.environment().putAll(environment);
        int code = builder.start().onExit().join().exitValue();
        return new Result(code, Files.readString(out.toPath()), Files.readString(err.toPath()));
    }
}
