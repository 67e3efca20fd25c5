package dev.swell.testing;

import java.nio.file.Path;
import java.util.List;

/** The examples in docs/rules.md. */
public final class Manual {
    private Manual() {}

    /** The first code block of a rule's section. */
    public static String example(String rule) {
        String section = Text.read(Path.of("docs/rules.md"))
                .split("\n## " + rule + "\n")[1]
                .split("\n## ")[0];
        return section.split("```[a-z]*\n")[1];
    }

    /** The words of each line of that block, without a command, a place or a rule's name. */
    public static List<String> quoted(String rule) {
        return example(rule)
                .lines()
                .filter(line -> !line.startsWith("$ "))
                .map(line -> line.replaceFirst("^.*" + rule + "]?: ", "").strip())
                .toList();
    }
}
