package dev.swell.report;

import dev.swell.change.diff.ComponentDiff;
import dev.swell.change.diff.ContentDiff;
import dev.swell.change.diff.FieldDiff;
import dev.swell.change.diff.ObjectDiff;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** The values and the objects that change inside one component, as lines of text. Unless it is verbose, much is cut. */
record ContentLines(boolean verbose) {
    private static final int MOST_OBJECTS = 30;
    private static final int MOST_FIELDS = 12;
    private static final int MOST_LINES = 6;
    private static final int LONGEST = 160;

    /** One line for each. */
    List<String> values(ContentDiff content) {
        return content.values().stream().map(this::inOneLine).toList();
    }

    /** Each object, and indented beneath it its fields. Removals come first, so that they are never what is cut. */
    List<String> objects(ContentDiff content) {
        List<ObjectDiff> shown = content.objects().stream()
                .filter(object -> verbose || !object.onlyVersionLabels())
                .sorted(Comparator.comparing(object -> object.action() != ComponentDiff.ComponentAction.REMOVED))
                .toList();
        List<String> lines = new ArrayList<>();
        for (ObjectDiff object : first(shown, MOST_OBJECTS)) {
            lines.add(switch (object.action()) {
                        case ADDED -> "+ ";
                        case CHANGED -> "~ ";
                        case REMOVED -> "- ";
                    }
                    + object);
            List<FieldDiff> fields = object.fields().stream()
                    .filter(field -> verbose || !field.versionLabel())
                    .toList();
            first(fields, MOST_FIELDS).forEach(field -> field(field, lines));
            rest(fields, MOST_FIELDS, "    ", "more field", lines);
        }
        rest(shown, MOST_OBJECTS, "", "more object", lines);
        int labelled = content.objects().size() - shown.size();
        if (labelled > 0) {
            lines.add(TerminalStyle.count(labelled, "object") + (labelled == 1 ? " changes" : " change")
                    + " only in version labels");
        }
        return lines.stream().map(TerminalStyle::line).toList();
    }

    private void field(FieldDiff field, List<String> lines) {
        List<String> gone = Objects.toString(field.from(), "").lines().toList();
        List<String> come = Objects.toString(field.to(), "").lines().toList();
        if (gone.size() < 2 && come.size() < 2) {
            lines.add("    " + inOneLine(field));
            return;
        }
        lines.add("    " + field.path() + ":");
        first(gone, MOST_LINES).forEach(line -> lines.add("      - " + shortened(line)));
        rest(gone, MOST_LINES, "      - ", "more line", lines);
        first(come, MOST_LINES).forEach(line -> lines.add("      + " + shortened(line)));
        rest(come, MOST_LINES, "      + ", "more line", lines);
    }

    private String inOneLine(FieldDiff field) {
        String from = field.from();
        String to = field.to();
        return field.path() + ": "
                + (from == null ? "+ " : to == null ? "- " + shortened(from) : shortened(from) + " → ")
                + (to == null ? "" : shortened(to));
    }

    private String shortened(String text) {
        String line = text.replace("\n", ", ");
        return verbose || line.length() <= LONGEST
                ? line
                : line.substring(0, line.offsetByCodePoints(0, line.codePointCount(0, LONGEST) - 1)) + "…";
    }

    private <T> List<T> first(List<T> items, int most) {
        return verbose || items.size() <= most ? items : items.subList(0, most);
    }

    private void rest(List<?> items, int most, String indent, String noun, List<String> lines) {
        if (!verbose && items.size() > most) {
            lines.add(indent + "and " + TerminalStyle.count(items.size() - most, noun));
        }
    }
}
