package dev.swell.io.input;

/** A place in a file. Lines and columns count from 1; line 0 means the file as a whole. */
public record Position(String file, int line, int column) implements Comparable<Position> {
    public static final Position NONE = new Position("", 0, 0);

    public static Position of(String file) {
        return new Position(file, 0, 0);
    }

    public boolean known() {
        return !file.isEmpty();
    }

    public Position or(Position fallback) {
        return known() ? this : fallback;
    }

    @Override
    public int compareTo(Position other) {
        int order = file.compareTo(other.file);
        return order != 0
                ? order
                : line != other.line ? Integer.compare(line, other.line) : Integer.compare(column, other.column);
    }

    @Override
    public String toString() {
        return line == 0 ? file : file + ":" + line;
    }
}
