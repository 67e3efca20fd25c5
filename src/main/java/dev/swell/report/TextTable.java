package dev.swell.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Rows of text under a header. A column that is empty in every row is left out. */
public final class TextTable {
    private final List<List<String>> rows = new ArrayList<>();

    public TextTable(String... header) {
        rows.add(List.of(header));
    }

    public void add(String... cells) {
        rows.add(List.of(cells));
    }

    /** The header and then the rows; nothing if there are no rows. */
    public List<List<String>> cells() {
        List<Integer> used = IntStream.range(0, rows.get(0).size())
                .filter(column ->
                        rows.stream().skip(1).anyMatch(row -> !row.get(column).isEmpty()))
                .boxed()
                .toList();
        return used.isEmpty()
                ? List.of()
                : rows.stream().map(row -> used.stream().map(row::get).toList()).toList();
    }

    public List<String> lines() {
        List<List<String>> cells = cells();
        int[] widths = IntStream.range(0, cells.isEmpty() ? 0 : cells.get(0).size())
                .map(column -> Columns.width(cells, row -> row.get(column)))
                .toArray();
        List<String> lines = new ArrayList<>();
        for (List<String> row : cells) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < row.size(); i++) {
                line.append(Columns.padded(row.get(i), widths[i]));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }
}
