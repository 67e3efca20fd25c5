package dev.swell.report;

import dev.swell.change.importer.ImportResult;
import java.io.PrintWriter;
import java.util.List;

/** What an import moved, changed and left, for a person. */
public final class ImportText {
    private ImportText() {}

    public static void write(ImportResult result, PrintWriter out) {
        int count = result.imported().size();
        out.println(
                "Imported " + TerminalStyle.count(count, "Application")
                        + ". Rendered again, each has the same name, project, destination, source, release, values, sync policy and wave.");
        section(
                "What is different",
                result.differences().entrySet().stream()
                        .map(one -> one.getKey() + ": "
                                + (one.getValue().size() == count ? "all" : String.join(", ", one.getValue())))
                        .toList(),
                out);
        section("What the spec adds", result.notes(), out);
        section(
                "What stays as it is",
                result.staying().stream()
                        .map(item -> item.position() + ": " + item.name() + ": " + item.reason())
                        .toList(),
                out);
        section(
                "What the spec replaces, to delete once the new root has synced",
                result.imported().stream()
                        .map(item -> item.position() + ": " + item.name())
                        .toList(),
                out);
        result.warnings().forEach(warning -> out.println("\n" + TerminalStyle.line("warning: " + warning)));
    }

    private static void section(String title, List<String> lines, PrintWriter out) {
        if (!lines.isEmpty()) {
            out.println("\n" + title + ":");
            lines.forEach(line -> out.println("  " + TerminalStyle.line(line)));
        }
    }
}
