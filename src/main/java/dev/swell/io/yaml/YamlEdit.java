package dev.swell.io.yaml;

import dev.swell.io.input.BadInput;
import dev.swell.io.input.Limits;
import dev.swell.io.input.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Sets scalars in a YAML text, and leaves every other character of it as it was. */
public final class YamlEdit {
    private static final Pattern LINE_END = Pattern.compile("\r\n|\n|\r");
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9][-+.\\w]*");

    private final String text;
    private final String lineEnd;
    private final int indent;
    private final List<Splice> splices = new ArrayList<>();

    private record Splice(int start, int end, String replacement) {}

    private YamlEdit(String text, SourceSpan root) {
        this.text = text;
        Matcher first = LINE_END.matcher(text);
        this.lineEnd = first.find() ? first.group() : "\n";
        this.indent = root.children().stream()
                .filter(child -> child.shape() == SourceSpan.Shape.BLOCK_MAPPING)
                .map(child -> child.children().get(0).column()
                        - root.children().get(0).column())
                .reduce((earlier, later) -> later)
                .orElse(2);
    }

    /**
     * The text with these values at these paths of its one document. Keys that are missing are added. The result is
     * read again, and refused unless those values are all that differs.
     */
    public static String set(String text, String file, Map<List<String>, String> values) {
        if (values.isEmpty()) {
            return text;
        }
        Mapping before = Yaml.read(text, file, Limits.SPEC).get(0).asMapping();
        Mapping wanted = Mapping.EMPTY;
        for (Map.Entry<List<String>, String> value : values.entrySet()) {
            wanted = wanted.with(value.getKey(), value.getValue());
        }
        SourceSpan root = SourceSpan.of(text);
        YamlEdit edit = new YamlEdit(text, root);
        edit.mapping(root, wanted);
        String edited = edit.spliced();
        prove(before, Yaml.read(edited, file, Limits.SPEC).get(0), values);
        return edited;
    }

    private static void prove(Mapping before, Node after, Map<List<String>, String> values) {
        Mapping expected = before;
        for (Map.Entry<List<String>, String> value : values.entrySet()) {
            Node written = after.at(value.getKey());
            // Whether 1.33 is a number or a string is up to the quoting, which stays.
            expected =
                    expected.with(value.getKey(), written.text().equals(value.getValue()) ? written : value.getValue());
        }
        List<String> path = new ArrayList<>();
        Node left = expected;
        Node right = after;
        while (left instanceof Mapping && right instanceof Mapping && !left.equals(right)) {
            String key = differing(left, right);
            path.add(key);
            left = left.get(key);
            right = right.get(key);
        }
        if (!left.equals(right)) {
            String changes = values.entrySet().stream()
                    .map(value -> String.join(".", value.getKey()) + " to " + value.getValue())
                    .collect(Collectors.joining(", "));
            Position at = before.position();
            for (int depth = 1; depth <= path.size(); depth++) {
                at = before.at(path.subList(0, depth)).position().or(at);
            }
            throw new BadInput(
                    at,
                    "cannot set " + changes + " and nothing else: " + String.join(".", path)
                            + " would change with it, as it does when an anchor is shared;"
                            + " give each its own value, or make this edit by hand");
        }
    }

    private static String differing(Node left, Node right) {
        Map<String, Node> both = new LinkedHashMap<>(left.entries());
        both.putAll(right.entries());
        return both.keySet().stream()
                .filter(key -> !left.get(key).equals(right.get(key)))
                .findFirst()
                .orElseThrow();
    }

    private void mapping(SourceSpan mapping, Node wanted) {
        boolean flow = mapping.shape() == SourceSpan.Shape.FLOW_MAPPING;
        List<SourceSpan> children = mapping.children();
        int column = children.isEmpty() ? 0 : children.get(0).column();
        boolean json = flow && (children.isEmpty() ? text.strip().startsWith("{") : isQuoted(children.get(0)));
        Mapping.Builder missing = Mapping.builder();
        wanted.entries().forEach((key, value) -> {
            SourceSpan written = mapping.get(key);
            if (written == null) {
                missing.put(key, value);
            } else if (!written.resolved().isScalar()) {
                mapping(written.resolved(), value);
            } else if (value instanceof Scalar) {
                scalar(written.resolved(), value.text());
            } else if (flow) {
                replace(written, "{" + inline(value, json) + "}");
            } else {
                int start = text.substring(0, written.start()).stripTrailing().length();
                splices.add(new Splice(start, Math.max(start, written.end()), ""));
                append(written.end(), lines(value, column + indent));
            }
        });
        Mapping added = missing.build();
        if (added.truthy() && flow) {
            int at = children.isEmpty()
                    ? mapping.end() - 1
                    : children.get(children.size() - 1).end();
            splices.add(new Splice(at, at, (children.isEmpty() ? "" : ", ") + inline(added, json)));
        } else if (added.truthy() && endsInOpenText(mapping)) {
            // A line break after it would become part of the text, so the new keys go first.
            int at = children.get(0).start();
            String lead = " ".repeat(column);
            splices.add(new Splice(
                    at, at, String.join(lineEnd, lines(added, column)).stripLeading() + lineEnd + lead));
        } else if (added.truthy()) {
            append(mapping.end(), lines(added, column));
        }
    }

    /** Whether its last value is a block scalar that ends the file, with no line break after it. */
    private boolean endsInOpenText(SourceSpan node) {
        return node.children().isEmpty()
                ? node.shape() == SourceSpan.Shape.BLOCK_SCALAR
                        && node.end() == text.length()
                        && !isLineStart(node.end())
                : endsInOpenText(node.children().get(node.children().size() - 1));
    }

    private boolean isLineStart(int offset) {
        return text.charAt(offset - 1) == '\n' || text.charAt(offset - 1) == '\r';
    }

    private boolean isQuoted(SourceSpan scalar) {
        return text.charAt(scalar.start()) == '"';
    }

    /** Only the value's own characters go, so its quotes, tag and anchor stay. */
    private void scalar(SourceSpan scalar, String value) {
        int inside = text.substring(scalar.start(), scalar.end()).lastIndexOf(scalar.value());
        if (scalar.value().isEmpty() || inside < 0 || !PLAIN.matcher(value).matches()) {
            replace(scalar, spelled(value, false));
        } else {
            int start = scalar.start() + inside;
            splices.add(new Splice(start, start + scalar.value().length(), value));
        }
    }

    private void replace(SourceSpan node, String replacement) {
        splices.add(new Splice(node.start(), node.end(), (node.start() == node.end() ? " " : "") + replacement));
    }

    /** After the line in which {@code offset} lies. A block scalar ends after its last line break already. */
    private void append(int offset, List<String> lines) {
        if (isLineStart(offset)) {
            splices.add(new Splice(offset, offset, String.join(lineEnd, lines) + lineEnd));
        } else {
            Matcher next = LINE_END.matcher(text);
            int at = next.find(offset) ? next.start() : text.length();
            splices.add(new Splice(at, at, lineEnd + String.join(lineEnd, lines)));
        }
    }

    private List<String> lines(Node mapping, int column) {
        List<String> lines = new ArrayList<>();
        mapping.entries().forEach((key, value) -> {
            String lead = " ".repeat(column) + spelled(key, false) + ":";
            lines.add(value instanceof Scalar ? lead + " " + spelled(value.text(), false) : lead);
            lines.addAll(lines(value, column + indent));
        });
        return lines;
    }

    private static String inline(Node mapping, boolean json) {
        return mapping.entries().entrySet().stream()
                .map(entry -> spelled(entry.getKey(), json) + ": "
                        + (entry.getValue() instanceof Scalar scalar
                                ? spelled(scalar.text(), json)
                                : "{" + inline(entry.getValue(), json) + "}"))
                .collect(Collectors.joining(", "));
    }

    private static String spelled(String value, boolean json) {
        boolean plain = !json
                && PLAIN.matcher(value).matches()
                && !value.matches("[0-9]+(\\.[0-9]+)?")
                && Scalar.plain(value, Position.NONE).kind() == Scalar.Kind.STRING;
        return plain || value.matches("[1-9]") ? value : Json.write(Scalar.of(value));
    }

    /** The sort is stable, so what joins an inner mapping comes before what joins the one around it. */
    private String spliced() {
        StringBuilder out = new StringBuilder();
        int done = 0;
        for (Splice splice : splices.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Splice::start))
                .toList()) {
            // Two values for one anchor overlap. The proof then names the one that was left out.
            if (splice.start() >= done) {
                out.append(text, done, splice.start()).append(splice.replacement());
                done = splice.end();
            }
        }
        return out.append(text, done, text.length()).toString();
    }
}
