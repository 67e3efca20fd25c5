package dev.swell.change.scaffold;

import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** YAML with comments. Every key and value goes through the YAML writer, so a user's text stays text. */
final class CommentedYaml {
    /** By the line of a root Application that each stands above. */
    private static final Map<String, String> REASONS = Map.of(
            "  annotations:",
            "If another Application manages this one, removing it waits for a person to confirm.",
            "  finalizers:",
            "Deleting this Application deletes its children, last wave first.",
            "    plugin:",
            "Renders the swell.yaml in that folder. It does not read this file.",
            "  syncPolicy:",
            "Do not add PruneLast=true, which deletes all waves at once, or ApplyOutOfSyncOnly=true,\n"
                    + "which lets a retry skip the wait for an earlier wave.",
            "      limit: -1",
            "Never give up: a sync that has used its retries stays failed until the next commit.",
            "      refresh: true",
            "Retry at the newest commit, so that a fix is picked up.");

    private final StringBuilder out = new StringBuilder();
    private final List<String> guessed = new ArrayList<>();

    static String root(Mapping application) {
        CommentedYaml text = new CommentedYaml();
        text.comment(0, "The cluster's root Application. Commit swell.yaml, then apply this once where Argo CD runs.");
        Yaml.write(application).lines().forEach(line -> {
            text.comment((line.length() - line.stripLeading().length()) / 2, REASONS.getOrDefault(line, ""));
            text.out.append(line).append('\n');
        });
        return text.text();
    }

    void comment(int depth, String words) {
        words.lines().forEach(line -> line(depth, "# " + line));
    }

    void guess(boolean is, int depth, String field) {
        if (is) {
            guessed.add(field);
            comment(depth, "CHANGE THIS: it is only an example.");
        }
    }

    void open(int depth, String key) {
        line(depth, key + ":");
    }

    void field(int depth, String key, Object value) {
        Yaml.write(Mapping.of(key, value)).lines().forEach(line -> line(depth, line));
    }

    private void line(int depth, String line) {
        out.append(line.isEmpty() ? "" : "  ".repeat(depth)).append(line).append('\n');
    }

    String text() {
        return out.toString();
    }

    List<String> guessed() {
        return List.copyOf(guessed);
    }
}
