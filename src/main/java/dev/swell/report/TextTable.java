package dev.swell.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Rows of text under a header. A column that is empty in every row is left out. */
final class TextTable {
    private final List<List<String>> rows = new ArrayList<>();

    TextTable(String... header) {
        rows.add(List.of(header));
    }

    void add(String... cells) {
        rows.add(List.of(cells));
    }

    /** The header and then the rows; nothing if there are no rows. */
    List<List<String>> cells() {
        List<Integer> used = IntStream.range(0, rows.get(0).size())
                .filter(column ->
                        rows.stream().skip(1).anyMatch(row -> !row.get(column).isEmpty()))
                .boxed()
                .toList();
        return used.isEmpty()
                ? List.of()
                : rows.stream().map(row -> used.stream().map(row::get).toList()).toList();
    }

    List<String> lines() {
        List<List<String>> cells = cells();
        List<String> lines = new ArrayList<>();
        for (List<String> row : cells) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < row.size(); i++) {
                int column = i;
                line.append(Columns.padded(row.get(i), Columns.width(cells, other -> other.get(column))));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }
}
