package dev.swell.io.yaml;

import dev.swell.io.input.Position;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A scalar that keeps the text it was typed with. */
public record Scalar(String text, Kind kind, Position position) implements Node {
    public static final Scalar NULL = new Scalar("", Kind.NULL, Position.NONE);

    private static final Set<String> TRUE =
            Set.of("true", "True", "TRUE", "yes", "Yes", "YES", "on", "On", "ON", "y", "Y");
    private static final Set<String> FALSE =
            Set.of("false", "False", "FALSE", "no", "No", "NO", "off", "Off", "OFF", "n", "N");
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");
    private static final Pattern EXACT_NUMBER =
            Pattern.compile("0|-?[1-9][0-9]{0,14}|(?=.{3,16}$)-?(0|[1-9][0-9]*)\\.[0-9]*[1-9]");

    /** The four types that JSON has. */
    public enum Kind {
        STRING,
        NUMBER,
        BOOLEAN,
        NULL
    }

    public static Scalar of(String text) {
        return new Scalar(text, Kind.STRING, Position.NONE);
    }

    /**
     * An unquoted scalar. Booleans are YAML 1.1's, as in Helm. It is a number only if a reader would give the same
     * text back, so {@code 1.30} and {@code 0123} are strings.
     */
    public static Scalar plain(String text, Position position) {
        if (NULLS.contains(text)) {
            return new Scalar("", Kind.NULL, position);
        } else if (TRUE.contains(text) || FALSE.contains(text)) {
            return new Scalar(text, Kind.BOOLEAN, position);
        }
        boolean number = text.charAt(0) <= '9' && EXACT_NUMBER.matcher(text).matches();
        return new Scalar(text, number ? Kind.NUMBER : Kind.STRING, position);
    }

    @Override
    public boolean isSet() {
        return kind != Kind.NULL;
    }

    @Override
    public boolean truthy() {
        return switch (kind) {
            case STRING -> !text.isEmpty();
            case NUMBER -> (text.charAt(0) >= '1' && text.charAt(0) <= '9') || Double.parseDouble(text) != 0;
            case BOOLEAN -> TRUE.contains(text);
            case NULL -> false;
        };
    }

    /** The text as JSON spells it, without quotes: {@code yes} is {@code true}. */
    public String canonical() {
        return switch (kind) {
            case STRING, NUMBER -> text;
            case BOOLEAN -> Boolean.toString(truthy());
            case NULL -> "null";
        };
    }

    @Override
    public String describe() {
        return kind == Kind.NULL ? "nothing" : "'" + (text.length() > 60 ? text.substring(0, 60) + "..." : text) + "'";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Scalar that && kind == that.kind && canonical().equals(that.canonical());
    }

    @Override
    public int hashCode() {
        return canonical().hashCode();
    }

    @Override
    public String toString() {
        return Json.write(this);
    }
}
