package dev.swell.tools.render;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import dev.swell.tools.ProcessRunner;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * What one run of Helm or Kustomize printed.
 *
 * @param error empty if it rendered
 * @param stopped whether it was stopped at a limit, so that nothing is known
 */
record ProgramOutput(List<Document> documents, String error, boolean stopped) {
    private static final String SOURCE = "# Source: ";

    /** @param template the path in the chart that Helm names above it, or empty */
    record Document(String template, Node node) {}

    /** @param scratch the folder that it ran in, whose name means nothing to the user */
    static ProgramOutput of(ProcessRunner.Finished run, Path scratch) {
        if (!run.ok()) {
            String words = run.err()
                    .replace(scratch + "/", "")
                    .replaceFirst("(?s)^.*?(?m:^)Error: ", "")
                    .replace("Use --debug flag to render out invalid YAML", "")
                    .strip();
            return new ProgramOutput(List.of(), words.isEmpty() ? "it failed and said nothing" : words, run.stopped());
        }
        NavigableMap<Integer, String> templates = new TreeMap<>(Map.of(0, ""));
        int line = 0;
        for (Iterator<String> lines = run.out().lines().iterator(); lines.hasNext(); ) {
            String text = lines.next();
            line++;
            if (text.startsWith(SOURCE)) {
                templates.put(line, text.substring(text.indexOf('/') + 1));
            }
        }
        try {
            return new ProgramOutput(
                    Yaml.read(run.out(), "the output", Limits.MANIFESTS).stream()
                            .map(node -> new Document(
                                    templates.floorEntry(node.position().line()).getValue(), node))
                            .toList(),
                    "",
                    false);
        } catch (BadInput unreadable) {
            return new ProgramOutput(
                    List.of(),
                    "its output cannot be read: " + unreadable.problems().get(0).message(),
                    true);
        }
    }

    boolean ok() {
        return error.isEmpty();
    }

    List<Node> nodes() {
        return documents.stream().map(Document::node).toList();
    }

    Mapping json() {
        return Mapping.of(
                "error",
                error,
                "documents",
                documents.stream()
                        .map(d -> Mapping.of("template", d.template(), "object", d.node()))
                        .toList());
    }

    static ProgramOutput fromJson(Node json) {
        return new ProgramOutput(
                json.get("documents").items().stream()
                        .map(item -> new Document(item.get("template").text(), item.get("object")))
                        .toList(),
                json.get("error").text(),
                false);
    }
}
