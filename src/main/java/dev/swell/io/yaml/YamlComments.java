package dev.swell.io.yaml;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.scanner.Scanner;
import org.yaml.snakeyaml.scanner.ScannerImpl;
import org.yaml.snakeyaml.tokens.Token;

/** The comments of a valid YAML text, by line. Lines count from 1, as in a {@link Position}. */
public final class YamlComments {
    private final List<String> lines;
    private final Map<Integer, Integer> columns = new HashMap<>();

    public YamlComments(String text) {
        lines = text.lines().toList();
        // Whatever no token covers is blank or a comment, so a # inside a string is never taken for one.
        int[] covered = new int[lines.size() + 2];
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        Scanner scanner = new ScannerImpl(new StreamReader(text), options);
        while (!scanner.checkToken(Token.ID.StreamEnd)) {
            Token token = scanner.getToken();
            Mark start = token.getStartMark();
            Mark end = token.getEndMark();
            if (end.getIndex() > start.getIndex() && end.getLine() < covered.length) {
                Arrays.fill(covered, start.getLine(), end.getLine(), Integer.MAX_VALUE);
                covered[end.getLine()] = Math.max(covered[end.getLine()], end.getColumn());
            }
        }
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            int hash = covered[i] < line.codePointCount(0, line.length())
                    ? line.indexOf('#', line.offsetByCodePoints(0, covered[i]))
                    : -1;
            if (hash >= 0) {
                columns.put(i + 1, hash);
            }
        }
    }

    /** The comment that ends a line, with its {@code #}; else empty. */
    public String on(int line) {
        Integer column = columns.get(line);
        return column == null ? "" : lines.get(line - 1).substring(column).stripTrailing();
    }

    /** The comments between a line and the last before it that holds anything else. */
    public List<String> above(int line) {
        int first = Math.min(line, lines.size() + 1);
        while (first > 1 && (lines.get(first - 2).isBlank() || standsAlone(first - 1))) {
            first--;
        }
        return IntStream.range(first, line)
                .mapToObj(this::on)
                .filter(comment -> !comment.isEmpty())
                .toList();
    }

    /** The comments that close the block whose key is on a line: those after its last value, and indented further than the key. */
    public List<String> closing(int line) {
        int end = endOfBlock(line);
        return end == line ? List.of() : above(end + 1);
    }

    /** The last line of the block whose key is on a line. */
    public int endOfBlock(int line) {
        int end = line;
        for (int next = line + 1; next <= lines.size(); next++) {
            if (!lines.get(next - 1).isBlank() && indent(next) > indent(line)) {
                end = next;
            } else if (!lines.get(next - 1).isBlank() && !standsAlone(next)) {
                break;
            }
        }
        return end;
    }

    public int indent(int line) {
        String text = lines.get(line - 1);
        return text.length() - text.stripLeading().length();
    }

    public int lineCount() {
        return lines.size();
    }

    private boolean standsAlone(int line) {
        return columns.getOrDefault(line, -1) == indent(line);
    }
}
