package dev.swell.source.appset;

import dev.swell.io.input.Position;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Fills an ApplicationSet's templates. Of Go templates it knows look-ups and the common string functions. Text with
 * anything else is left as it was, which {@link #unfilled} then tells.
 *
 * @param parameters nested for Go templates, and else flat, with dotted keys
 */
record ApplicationSetTemplate(Mapping parameters, boolean go) {
    private static final Pattern ACTION = Pattern.compile("(?s)(?:\\s*\\{\\{-\\s|\\{\\{)(.*?)(?:\\s-}}\\s*|}})");
    private static final Pattern WORD = Pattern.compile("\"[^\"\\\\]*\"|`[^`]*`|[|()]|[^\\s|()]+");

    static boolean unfilled(Node node) {
        return node.text().contains("{{")
                || node.items().stream().anyMatch(ApplicationSetTemplate::unfilled)
                || node.entries().values().stream().anyMatch(ApplicationSetTemplate::unfilled);
    }

    /** As Argo CD makes a name from any text. */
    static String normalized(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^-a-z0-9.]", "-").replaceAll("^[-.]+|[-.]+$", "");
    }

    Node fill(Node node) {
        if (node instanceof Mapping mapping) {
            Mapping.Builder filled = Mapping.builder(node.position());
            node.entries()
                    .forEach((key, value) ->
                            filled.put(fill(Scalar.of(key)).text(), fill(value), mapping.keyPosition(key)));
            return filled.build();
        } else if (node instanceof Sequence) {
            return new Sequence(node.items().stream().map(this::fill).toList(), node.position());
        } else if (!node.text().contains("{{")) {
            return node;
        }
        StringBuilder text = new StringBuilder();
        Position at = node.position();
        Matcher action = ACTION.matcher(node.text());
        while (action.find()) {
            Node value = go
                    ? pipeline(words(action.group(1)), 0)
                    : parameters.get(action.group(1).strip());
            if (!(value instanceof Scalar scalar)) {
                return node;
            }
            action.appendReplacement(text, Matcher.quoteReplacement(scalar.canonical()));
            // A version that comes whole from a list is changed in that list.
            at = action.group().equals(node.text()) ? value.position().or(at) : at;
        }
        return new Scalar(action.appendTail(text).toString(), Scalar.Kind.STRING, at);
    }

    private static List<String> words(String action) {
        return new ArrayList<>(
                WORD.matcher(action).results().map(MatchResult::group).toList());
    }

    /** Consumes words up to a closing bracket. */
    private Node pipeline(List<String> words, int depth) {
        List<Node> piped = List.of();
        String function = "";
        List<Node> arguments = new ArrayList<>();
        while (true) {
            String word = words.isEmpty() || depth > 20 ? ")" : words.remove(0);
            if (word.equals("|") || word.equals(")")) {
                arguments.addAll(piped);
                Node result = call(function, arguments);
                if (word.equals(")")) {
                    return result;
                }
                piped = List.of(result);
                function = "";
                arguments = new ArrayList<>();
            } else if (word.equals("(")) {
                arguments.add(pipeline(words, depth + 1));
            } else if (word.startsWith(".") || word.startsWith("$.")) {
                String path = word.substring(word.indexOf('.') + 1);
                arguments.add(path.isEmpty() ? parameters : parameters.at(path.split("\\.", -1)));
            } else if (word.matches("(?s)\".*\"|`.*`")) {
                arguments.add(Scalar.of(word.substring(1, word.length() - 1)));
            } else if (word.matches("[0-9]{1,9}|true|false")) {
                arguments.add(Scalar.plain(word, Position.NONE));
            } else {
                function += word;
            }
        }
    }

    /** What cannot be worked out is a list, which no text takes, and which {@code default} does not replace. */
    private static Node call(String function, List<Node> arguments) {
        Node unknown = Node.of(List.of());
        if (arguments.isEmpty() || arguments.contains(unknown)) {
            return unknown;
        }
        Node first = arguments.get(0);
        Node last = arguments.get(arguments.size() - 1);
        String text = last.text();
        return switch (function) {
            case "", "toString" -> arguments.size() == 1 ? last : unknown;
            case "default" -> last.truthy() ? last : first;
            case "or", "coalesce" ->
                arguments.stream().filter(Node::truthy).findFirst().orElse(last);
            case "index" -> arguments.stream().skip(1).reduce(first, ApplicationSetTemplate::item);
            default -> last instanceof Scalar ? onText(function, arguments, text, unknown) : unknown;
        };
    }

    private static Node onText(String function, List<Node> arguments, String text, Node unknown) {
        String first = arguments.get(0).text();
        return switch (function + "/" + arguments.size()) {
            case "lower/1" -> Scalar.of(text.toLowerCase(Locale.ROOT));
            case "upper/1" -> Scalar.of(text.toUpperCase(Locale.ROOT));
            case "trim/1" -> Scalar.of(text.strip());
            case "normalize/1" -> Scalar.of(normalized(text));
            case "base/1" -> Scalar.of(text.substring(text.lastIndexOf('/') + 1));
            case "dir/1" -> Scalar.of(text.contains("/") ? text.substring(0, text.lastIndexOf('/')) : ".");
            case "trimPrefix/2" -> Scalar.of(text.startsWith(first) ? text.substring(first.length()) : text);
            case "trimSuffix/2" ->
                Scalar.of(text.endsWith(first) ? text.substring(0, text.length() - first.length()) : text);
            case "replace/3" -> Scalar.of(text.replace(first, arguments.get(1).text()));
            default -> unknown;
        };
    }

    private static Node item(Node holder, Node key) {
        int index = key.text().matches("[0-9]{1,9}") ? Integer.parseInt(key.text()) : Integer.MAX_VALUE;
        return index < holder.items().size() ? holder.items().get(index) : holder.get(key.text());
    }
}
