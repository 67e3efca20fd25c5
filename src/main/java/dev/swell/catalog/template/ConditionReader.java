package dev.swell.catalog.template;

import dev.swell.io.input.Position;
import dev.swell.io.input.Problems;
import dev.swell.io.input.Suggestion;
import dev.swell.io.yaml.FieldReader;
import dev.swell.io.yaml.Mapping;
import dev.swell.io.yaml.Node;
import dev.swell.io.yaml.Scalar;
import dev.swell.io.yaml.Sequence;
import dev.swell.version.Range;
import dev.swell.version.Version;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads conditions. */
public final class ConditionReader {
    private static final List<String> WORDS =
            List.of("all", "any", "not", "version", "kubernetes", "edition", "syncOption", "skipCrds");
    private static final List<String> ROOTS = List.of("values", "inputs", "components", "each", "item");

    private final Problems problems;

    public ConditionReader(Problems problems) {
        this.problems = problems;
    }

    public Condition read(Node node) {
        if (node.isSet() && !(node instanceof Mapping)) {
            problems.add(node.position(), "a condition must be a mapping, not " + node.describe());
        }
        if (node.entries().isEmpty()) {
            return Condition.ALWAYS;
        }
        List<Condition> parts = new ArrayList<>();
        node.entries()
                .forEach((key, value) ->
                        parts.add(entry(key, value, node.asMapping().keyPosition(key))));
        return parts.size() == 1 ? parts.get(0) : new Condition.Joined(true, List.copyOf(parts));
    }

    private Condition entry(String key, Node value, Position at) {
        return switch (key) {
            case "all" -> new Condition.Joined(true, list(key, value, at));
            case "any" -> new Condition.Joined(false, list(key, value, at));
            case "not" -> new Condition.Not(read(value));
            case "version" -> range(key, Variables.VERSION, value, Truth.UNKNOWN);
            case "kubernetes" -> range(key, Variables.KUBERNETES, value, Truth.UNKNOWN);
            case "edition" -> range(key, List.of("edition"), value, Truth.UNKNOWN);
            case "syncOption" ->
                check(
                        List.of("syncOptions"),
                        found -> found.texts().contains(value.text()),
                        "sync option " + value.text());
            case "skipCrds" ->
                check(
                        List.of(key),
                        found -> found.truthy() == value.truthy(),
                        "helm.skipCrds is " + (value.truthy() ? "on" : "off"));
            default -> named(key, value, at);
        };
    }

    private List<Condition> list(String key, Node value, Position at) {
        if (!(value instanceof Sequence)) {
            problems.add(at, key + " must be a list of conditions, not " + value.describe());
        }
        return value.items().stream().map(this::read).toList();
    }

    private Condition range(String name, List<String> path, Node value, Truth ifUnset) {
        Range range = Range.tryParse(value.text());
        if (range == null) {
            problems.add(
                    value.position(), name + " needs a version range, such as \">=1.2.0\", not " + value.describe());
            return Condition.ALWAYS;
        }
        boolean ofKubernetes = path.equals(Variables.KUBERNETES);
        return new Condition.Check(
                path,
                (found, scope) -> {
                    Version version =
                            ofKubernetes ? Version.tryKubernetes(found.text()) : Version.tryParse(found.text());
                    return !found.isSet() ? ifUnset : version == null ? Truth.UNKNOWN : Truth.of(range.covers(version));
                },
                name + " " + range);
    }

    private Condition named(String key, Node test, Position at) {
        List<String> written = Variables.path(key);
        if (written.size() < 2 || !ROOTS.contains(written.get(0))) {
            List<String> valid = Stream.concat(WORDS.stream(), ROOTS.stream().map(root -> root + "." + key))
                    .toList();
            problems.add(at, "unknown condition '" + key + "'" + Suggestion.forName(key, valid));
            return Condition.ALWAYS;
        }
        List<String> path = written.get(0).equals("inputs") ? written.subList(1, written.size()) : written;
        if (test instanceof Scalar scalar && scalar.kind() == Scalar.Kind.BOOLEAN) {
            return check(path, found -> found.truthy() == test.truthy(), key + (test.truthy() ? " is on" : " is off"));
        } else if (written.get(0).equals("components")) {
            return range(key, path, test, Truth.NO);
        } else if (test instanceof Scalar) {
            return check(path, found -> found.text().equals(test.text()), key + " is " + test.text());
        }
        return tests(key, path, new FieldReader(test, key, problems, "set", "contains", "matches", "type", "equals"));
    }

    private Condition tests(String key, List<String> path, FieldReader test) {
        List<Condition> parts = new ArrayList<>();
        if (test.has("set")) {
            boolean set = test.flag("set");
            parts.add(check(path, found -> found.isSet() == set, key + (set ? " is set" : " is not set")));
        }
        if (test.has("contains")) {
            String part = test.text("contains");
            parts.add(check(path, found -> anyText(found, text -> text.contains(part)), key + " contains " + part));
        }
        Pattern pattern = test.parsed("matches", Pattern::compile);
        if (pattern != null) {
            parts.add(check(path, found -> anyText(found, pattern.asMatchPredicate()), key + " matches " + pattern));
        }
        if (test.has("type")) {
            String type = test.choice("type", "map", "list", "string", "number", "boolean");
            parts.add(check(path, found -> typeOf(found).equals(type), key + " is a " + type));
        }
        if (test.has("equals")) {
            Node other = test.node("equals");
            parts.add(new Condition.Check(
                    path,
                    (found, scope) -> Truth.of(found.equals(Template.fill(other, scope))),
                    key + " equals " + other,
                    Pattern.compile("\\$\\{\\s*([^}|\\s]+)")
                            .matcher(other instanceof Scalar ? other.text() : other.toString())
                            .results()
                            .map(name -> Variables.path(name.group(1)))
                            .toList()));
        }
        return new Condition.Joined(true, List.copyOf(parts));
    }

    private static Condition check(List<String> path, Predicate<Node> passes, String text) {
        return new Condition.Check(path, (found, scope) -> Truth.of(passes.test(found)), text);
    }

    private static boolean anyText(Node node, Predicate<String> passes) {
        if (node instanceof Scalar) {
            return passes.test(node.text());
        }
        return Stream.concat(node.items().stream(), node.entries().values().stream())
                .anyMatch(item -> anyText(item, passes));
    }

    private static String typeOf(Node node) {
        if (node instanceof Scalar scalar) {
            return scalar.kind().name().toLowerCase(Locale.ROOT);
        }
        return node instanceof Mapping ? "map" : node instanceof Sequence ? "list" : "";
    }
}
