package dev.swell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swell.Specs;
import dev.swell.io.yaml.Json;
import dev.swell.testing.Golden;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** What programs rely on: the flags, and the machine-readable forms. A release may add to these, and take nothing away. */
class InterfaceGoldenTest {
    private static final String INPUT = "src/test/resources/interface/";

    @Test
    void theFlagsAreAsRecorded() throws IOException {
        Golden.compare(
                "interface/flags.txt", flags(SwellCommand.commands()).collect(Collectors.joining("\n", "", "\n")));
    }

    private static Stream<String> flags(CommandLine command) {
        String name = command.getCommandSpec().qualifiedName();
        return Stream.concat(
                command.getCommandSpec().options().stream()
                        .filter(option -> !option.usageHelp() && !option.versionHelp())
                        .map(option -> name + " " + String.join(" ", option.names()))
                        .sorted(),
                command.getSubcommands().values().stream().flatMap(InterfaceGoldenTest::flags));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            check.json    | 1 | check @wrong --format json
            check.sarif   | 1 | check @wrong --format sarif
            check.github  | 1 | check @wrong --format github
            diff.json     | 1 | diff @old @new --format json
            diff.md       | 1 | diff @old @new --format markdown
            upgrade.json  | 0 | upgrade @old --to tide=1.2.0 --format json
            graph.mermaid | 0 | graph @old --format mermaid
            graph.dot     | 0 | graph @old --format dot
            """)
    void aFormatIsAsRecorded(String file, int exit, String line) throws IOException {
        Specs.Result result = Specs.run((Object[]) line.replace("@", INPUT).split(" "));

        assertThat(result.code()).as(result.err()).isEqualTo(exit);
        // A new rule or release adds to SARIF's description of the tool.
        Golden.compare(
                "interface/" + file,
                file.endsWith(".sarif")
                        ? Json.write(Json.read(result.out(), file)
                                        .get("runs")
                                        .items()
                                        .get(0)
                                        .get("results")) + "\n"
                        : result.out());
    }
}
