package dev.swell.catalog.template;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Position;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.Json;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What stands between a template's braces: a name, and perhaps a filter. */
record Expression(String written, String name, List<String> path, @Nullable String filter, Position at) {
    /** JSON is HCL, but for two template openers and two escapes. */
    private static final Pattern NOT_HCL = Pattern.compile("\\\\.|[$%](?=\\{)");

    private static final Pattern PLAIN_FIELD = Pattern.compile("[^\\s\",#]*");

    static Expression of(String written, Position at) {
        int bar = written.indexOf('|');
        String name = bar < 0 ? written : written.substring(0, bar);
        return new Expression(
                written,
                name,
                Variables.path(name.trim()),
                bar < 0 ? null : written.substring(bar + 1).trim(),
                at);
    }

    /** A name alone. */
    static Expression name(String name, Position at) {
        return new Expression(name, name, Variables.path(name.trim()), null, at);
    }

    Node value(Variables scope) {
        Node value = scope.lookup(path);
        if (value == null) {
            throw new BadInput(
                    at,
                    "${" + name
                            + "} is not a declared input or a built-in name; write '$${' for the characters themselves");
        } else if (filter == null || !value.isSet()) {
            return value;
        }
        return Scalar.of(
                switch (filter) {
                    case "string" -> string(value);
                    case "json" -> Json.write(value);
                    case "hcl" -> hcl(value);
                    case "csv" -> csv(string(value), value.position().or(at));
                    default ->
                        throw new BadInput(
                                at,
                                "unknown filter '" + filter + "'"
                                        + Suggestion.forName(filter, List.of("string", "json", "hcl", "csv")));
                });
    }

    /** The value, as a part of a longer text. */
    String text(Variables scope) {
        Node value = value(scope);
        if (!(value instanceof Scalar scalar) || !value.isSet()) {
            throw new BadInput(at, "${" + written + "} must be a single value here, but is " + value.describe());
        }
        return scalar.canonical();
    }

    private static String string(Node value) {
        return value instanceof Scalar scalar ? scalar.canonical() : Json.write(value);
    }

    private static String hcl(Node value) {
        String json = Json.write(value);
        if (json.indexOf('\\') < 0 && !json.contains("${") && !json.contains("%{")) {
            return json;
        }
        return NOT_HCL.matcher(json)
                .replaceAll(found -> Matcher.quoteReplacement(
                        switch (found.group()) {
                            case "$" -> "\\u0024";
                            case "%" -> "\\u0025";
                            case "\\b" -> "\\u0008";
                            case "\\f" -> "\\u000C";
                            default -> found.group();
                        }));
    }

    private static String csv(String text, Position at) {
        if (text.contains("\n") || text.contains("\r")) {
            throw new BadInput(at, "this value goes into a policy line, so it cannot hold a line break");
        }
        return PLAIN_FIELD.matcher(text).matches() ? text : '"' + text.replace("\"", "\"\"") + '"';
    }
}
