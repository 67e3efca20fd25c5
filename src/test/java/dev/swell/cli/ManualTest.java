package dev.swell.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/** The README and the pages under docs/, as far as a program can read them. */
class ManualTest {
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");
    private static final Pattern COMMAND =
            Pattern.compile("(?m)(?:^|`|\\$ |\\| |run: |&& |\\./)swell ([a-z]+)([^`#|>\n]*)");
    private static final Pattern FLAG = Pattern.compile("(?<= )--?[A-Za-z][a-z-]*");

    private static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("docs"))) {
            return Stream.concat(Stream.of(Path.of("README.md")), files.filter(file -> file.toString()
                            .endsWith(".md")))
                    .toList();
        }
    }

    private static List<MatchResult> all(Pattern pattern, String text) {
        return pattern.matcher(text).results().toList();
    }

    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.matches("#+ .*"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("[^a-z0-9 -]", "")
                        .strip()
                        .replace(' ', '-'))
                .toList();
    }

    @Test
    void everyLinkLeadsSomewhere() throws IOException {
        List<Path> reached = new ArrayList<>(List.of(Path.of("README.md")));
        for (Path page : pages()) {
            for (MatchResult link : all(LINK, Files.readString(page))) {
                Path target = link.group(1).isEmpty()
                        ? page
                        : page.resolveSibling(link.group(1)).normalize();
                assertThat(target).as("from %s", page).exists();
                if (link.group(2) != null) {
                    assertThat(anchors(target)).as("%s, from %s", target, page).contains(link.group(2));
                }
                reached.add(target);
            }
        }
        assertThat(reached).containsAll(pages());
    }

    @Test
    void everyCommandAndFlagExists() throws IOException {
        CommandLine root = SwellCommand.commands();
        int seen = 0;
        for (Path page : pages()) {
            for (MatchResult line : all(COMMAND, Files.readString(page))) {
                assertThat(root.getSubcommands())
                        .as("%s: %s", page, line.group())
                        .containsKey(line.group(1));
                CommandLine command = root.getSubcommands().get(line.group(1));
                String next = line.group(2).strip().split(" ")[0];
                assertThat(command.getSubcommands()
                                .getOrDefault(next, command)
                                .getCommandSpec()
                                .optionsMap()
                                .keySet())
                        .as("%s: %s", page, line.group())
                        .containsAll(all(FLAG, line.group(2)).stream()
                                .map(MatchResult::group)
                                .toList());
                seen++;
            }
        }
        assertThat(seen).isPositive();
    }
}
