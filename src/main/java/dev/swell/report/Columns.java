package dev.swell.report;

import java.util.List;
import java.util.function.Function;

/** Aligns text in columns that are two spaces apart. */
final class Columns {
    private Columns() {}

    static <T> int width(List<T> rows, Function<T, String> cell) {
        return rows.stream().map(cell).mapToInt(String::length).max().orElse(0);
    }

    static String padded(String text, int width) {
        String line = TerminalStyle.line(text);
        return line + " ".repeat(Math.max(0, width - line.length()) + 2);
    }
}
