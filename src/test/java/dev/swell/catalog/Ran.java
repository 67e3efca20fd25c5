package dev.swell.catalog;

import dev.swell.cli.SwellCommand;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Yaml;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What one command line gave. */
public record Ran(int code, String out, String err) {
    public static Ran swell(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Stream.of(args).map(String::valueOf).toArray(String[]::new);
        return new Ran(
                SwellCommand.run(new PrintWriter(out), new PrintWriter(err), words), out.toString(), err.toString());
    }

    /** Writes a cluster with these fields into a folder, and gives the folder. */
    public static Path spec(Path folder, Mapping fields) throws IOException {
        Mapping spec = Mapping.of(
                        "kubernetes",
                        "1.35",
                        "gitops",
                        Mapping.of("repoURL", "https://git.example/gitops.git", "path", "acme"))
                .mergeKeepingNulls(fields);
        Files.writeString(
                Files.createDirectories(folder).resolve("swell.yaml"),
                Yaml.write(Mapping.of(
                        "apiVersion",
                        CatalogFile.API_VERSION,
                        "kind",
                        "Cluster",
                        "metadata",
                        Mapping.of("name", "acme"),
                        "spec",
                        spec)));
        return folder;
    }

    /** The findings of one severity, from {@code --format json}. */
    List<Node> findings(String severity) {
        return Json.read(out, "stdout").get("findings").items().stream()
                .filter(finding -> finding.get("severity").text().equals(severity))
                .toList();
    }

    public List<String> rules(String severity) {
        return findings(severity).stream()
                .map(finding -> finding.get("rule").text())
                .distinct()
                .toList();
    }
}
