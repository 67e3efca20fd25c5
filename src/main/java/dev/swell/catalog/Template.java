package dev.swell.catalog;

import dev.swell.yaml.BadInput;
import dev.swell.yaml.Json;
import dev.swell.yaml.Mapping;
import dev.swell.yaml.Node;
import dev.swell.yaml.Position;
import dev.swell.yaml.Problems;
import dev.swell.yaml.Scalar;
import dev.swell.yaml.Sequence;
import dev.swell.yaml.Suggestion;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Substitution in a parsed tree. A value is never parsed again, so it cannot become structure. */
public final class Template {
    /** What a {@code $file} becomes once it is read: a text in which nothing is replaced. */
    static final String LITERAL = "$literal";

    private static final Set<String> DIRECTIVES = Set.of("$when", "$each", "$value", "$merge", "$json");

    private Template() {}

    public static Node fill(Node template, Scope scope) {
        if (template instanceof Mapping mapping) {
            return mapping(mapping, scope);
        } else if (template instanceof Sequence) {
            return sequence(template, scope);
        } else if (template instanceof Scalar scalar && scalar.text().contains("${")) {
            return scalar(scalar.text(), scalar.position(), scope);
        }
        return template;
    }

    private static Node mapping(Mapping template, Scope scope) {
        if (template.get("$when").isSet() && !holds(template.get("$when"), scope)) {
            return Node.ABSENT;
        } else if (template.get(LITERAL).isSet()) {
            return template.get(LITERAL);
        } else if (template.entries().containsKey("$value")) {
            return fill(template.get("$value"), scope);
        } else if (template.entries().containsKey("$json")) {
            return Scalar.of(Json.write(fill(template.get("$json"), scope)));
        } else if (template.get("$each").isSet()) {
            throw new BadInput(template.keyPosition("$each"), "$each works only in an item of a list");
        }
        Mapping.Builder result = Mapping.builder(template.position());
        Node merged = fill(template.get("$merge"), scope);
        for (Node source : merged instanceof Sequence ? merged.items() : List.of(merged)) {
            source.entries().forEach(result::put);
        }
        template.entries().forEach((key, value) -> {
            Node filled = DIRECTIVES.contains(key) ? Node.ABSENT : fill(value, scope);
            if (!filled.equals(Node.ABSENT)) {
                Position at = template.keyPosition(key);
                result.put(key.contains("${") ? text(key, at, scope) : key, filled, at);
            }
        });
        return result.build();
    }

    private static boolean holds(Node when, Scope scope) {
        Problems problems = new Problems();
        Condition condition = new ConditionReader(problems).read(when);
        problems.throwIfAny();
        return condition.holds(scope);
    }

    private static Node sequence(Node template, Scope scope) {
        List<Node> items = new ArrayList<>();
        for (Node item : template.items()) {
            Node each = item.get("$each");
            if (each.isSet()) {
                Mapping body = item.asMapping().with("$each", Node.ABSENT);
                for (Node entry : entries(lookup(each.text(), each.position(), scope))) {
                    items.add(fill(body, scope.with("item", entry)));
                }
            } else {
                items.add(fill(item, scope));
            }
        }
        items.removeIf(Node.ABSENT::equals);
        return new Sequence(items, template.position());
    }

    /** The {@code key} and {@code value} of each entry of a map or a list. */
    public static List<Node> entries(Node collection) {
        List<Node> entries = new ArrayList<>();
        collection.entries().forEach((key, value) -> entries.add(Mapping.of("key", key, "value", value)));
        collection.items().forEach(value -> entries.add(Mapping.of("key", entries.size(), "value", value)));
        return entries;
    }

    private static Node scalar(String template, Position at, Scope scope) {
        if (template.startsWith("${") && template.indexOf('}') == template.length() - 1) {
            return evaluate(template.substring(2, template.length() - 1), at, scope);
        }
        return new Scalar(text(template, at, scope), Scalar.Kind.STRING, at);
    }

    /** A template that must come to a text. */
    public static String text(String template, Position at, Scope scope) {
        StringBuilder out = new StringBuilder();
        int done = 0;
        for (int open = template.indexOf("${"); open >= 0; open = template.indexOf("${", done)) {
            if (open > done && template.charAt(open - 1) == '$') {
                out.append(template, done, open).append('{');
                done = open + 2;
                continue;
            }
            int close = template.indexOf('}', open);
            if (close < 0) {
                throw new BadInput(at, "'${' is never closed; write '$${' for the characters themselves");
            }
            String expression = template.substring(open + 2, close);
            Node value = evaluate(expression, at, scope);
            if (!(value instanceof Scalar scalar) || !value.isSet()) {
                throw new BadInput(at, "${" + expression + "} must be a single value here, but is " + value.describe());
            }
            out.append(template, done, open).append(scalar.canonical());
            done = close + 1;
        }
        return out.append(template, done, template.length()).toString();
    }

    private static Node evaluate(String expression, Position at, Scope scope) {
        int bar = expression.indexOf('|');
        Node value = lookup(bar < 0 ? expression : expression.substring(0, bar), at, scope);
        if (bar < 0 || !value.isSet()) {
            return value;
        }
        String filter = expression.substring(bar + 1).trim();
        String text = value instanceof Scalar scalar ? scalar.canonical() : Json.write(value);
        return Scalar.of(
                switch (filter) {
                    case "string" -> text;
                    case "json" -> Json.write(value);
                    case "hcl" -> hcl(value);
                    case "csv" -> csv(text, value.position().or(at));
                    default ->
                        throw new BadInput(
                                at,
                                "unknown filter '" + filter + "'"
                                        + Suggestion.forName(filter, List.of("string", "json", "hcl", "csv")));
                });
    }

    /** JSON is HCL, but for two template openers and two escapes. */
    private static String hcl(Node value) {
        return Pattern.compile("\\\\.|[$%](?=\\{)")
                .matcher(Json.write(value))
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
        return text.matches("[^\\s\",#]*") ? text : '"' + text.replace("\"", "\"\"") + '"';
    }

    private static Node lookup(String name, Position at, Scope scope) {
        Node value = scope.lookup(Scope.path(name.trim()));
        if (value == null) {
            throw new BadInput(
                    at,
                    "${" + name
                            + "} is not a declared input or a built-in name; write '$${' for the characters themselves");
        }
        return value;
    }
}
